//! Drills: the one word that fits, and the guess that tells the rest apart.

mod task;
#[cfg(test)]
mod tests;

use self::task::{Guess, fitting};
use super::{Mark, Mode, Scoring, Setup, Word, Words, answers, lists::guesses, random_answer};
use crate::{
    Game, History, Random, Record,
    practice::{Drill, Drilled, Topic},
    review::Judged,
};

const ONE_WORD: &str = "one-word";
const MOST_ROWS: usize = 4;
/// With more letters in place, there is nothing to work out.
const MOST_IN_PLACE: u32 = 2;
/// With fewer letters known, it is a matter of luck.
const FEWEST_LETTERS_KNOWN: usize = 4;
const MOST_TO_TELL_APART: usize = 5;
/// So that a player is likely to know one.
const FEWEST_EVERYDAY_SPLITS: usize = 20;

impl Drilled for Words {
    type Task = Guess;

    #[rustfmt::skip]
    const TOPICS: &'static [Topic] = &[
        Topic::new(Self::ID, ONE_WORD, 2, "Only one word fits", "Every tile is a clue. A green letter stays, an amber one must move, and a grey one is out, or has no more copies."),
        Topic::new(Self::ID, "tell-apart", 4, "Tell the rest apart", "When several words are alike, trying them in turn can use up your guesses. One word made of their differences finds which it is."),
    ];

    fn pose(topic: &Topic, random: &mut Random) -> Option<Drill<Self>> {
        let mut history = History::<Self>::start(plain_setup(random_answer(random))).ok()?;
        // Too few single guesses make a drill for them not to repeat.
        history.play(random_answer(random)).ok()?;
        for _ in 1..MOST_ROWS {
            history.play(random_answer(random)).ok()?;
            let game = history.game();
            let task = if topic.key == ONE_WORD { one_word(game) } else { tell_apart(game) };
            if let Some(task) = task.filter(|_| !game.outcome().is_over()) {
                return Some(Drill { record: history.record().clone(), task });
            }
        }
        None
    }

    fn of_moment(before: &History<Self>, better: Word) -> Option<Drill<Self>> {
        let (game, moves) = (before.game(), before.record().moves.clone());
        // A good guess is its own better one, and a friend's rare word is in no list.
        (before.undone().next() != Some(&better) && !game.setup.has_rare_answer()).then_some(())?;
        let task = match fitting(game, answers()) {
            left if left.len() == 1 => Guess::ThatFits,
            left if left.len() <= MOST_TO_TELL_APART && moves.len() + 1 < Self::GUESSES => {
                Guess::ThatTellsApart(left)
            }
            _ => return None,
        };
        Some(Drill { record: Record { setup: plain_setup(game.setup.answer()), moves }, task })
    }
}

fn plain_setup(answer: Word) -> Setup {
    Setup::new(answer, Mode::Normal, Scoring::TwoPasses)
}

fn one_word(game: &Words) -> Option<Guess> {
    let is_known = |&letter: &char| {
        game.rows()
            .iter()
            .flat_map(|row| row.tiles())
            .any(|(own, mark)| own == letter && mark != Mark::Absent)
    };
    let known = game.setup.answer().letters().into_iter().filter(is_known).count();
    let is_fair = game.headway() <= MOST_IN_PLACE && known >= FEWEST_LETTERS_KNOWN;
    (is_fair && fitting(game, guesses()).len() == 1).then_some(Guess::ThatFits)
}

/// None of the words that are left may do it, or there would be nothing to learn.
fn tell_apart(game: &Words) -> Option<Guess> {
    let left = fitting(game, answers());
    let splits =
        |list: &[Word]| list.iter().filter(|&&guess| task::twins(guess, &left).is_none()).count();
    let is_fair = (3..=MOST_TO_TELL_APART).contains(&left.len())
        && splits(&left) == 0
        && splits(answers()) >= FEWEST_EVERYDAY_SPLITS;
    is_fair.then_some(Guess::ThatTellsApart(left))
}
