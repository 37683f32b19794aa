//! All that is said about a game. Only the worker links the words for hints and reviews.

use std::cmp::Ordering;

use games_core::{
    Game, Outcome,
    words::{Advice, Mark, Merit, Mode, Proof, Review, Row, Setup, Turn, Word, Words},
};

use super::bindings::MODE;
use crate::shell::{format, table::Ending};

pub(super) const EMPTY: &str = "empty";
pub(super) const TOO_SHORT: &str = "A guess needs five letters.";
pub(super) const MODE_IS_FIXED: &str =
    "A word keeps the mode of its first guess. Choose again on a new word.";
pub(super) const CHALLENGE: &str = "Challenge";
pub(super) const INVITATION: &str = "Five Letters: can you find my word?";
pub(super) const NO_HINT: &str = "No hint could be found.";
pub(super) const REVIEWING: &str = "Looking it over…";
pub(super) const NO_REVIEW: &str = "This game took too long to look over.";

pub(super) fn proof(proof: &Proof) -> String {
    match *proof {
        Proof::Counted { .. } => "Repeated letters get the right colours.".into(),
        Proof::Uncounted { .. } => "Repeated letters may get the wrong colours.".into(),
        Proof::Miscounted { guess, letter, coloured, in_answer } => {
            format!(
                "{guess} colours {letter} {}. The word has it {}.",
                times(coloured),
                times(in_answer)
            )
        }
    }
}

/// What to do now, with so many guesses made and letters typed.
pub(super) fn guide(
    guesses: usize,
    typed: usize,
    is_newcomer: bool,
    is_rare: bool,
) -> &'static str {
    match (guesses, is_newcomer) {
        (0, true) if typed == Word::LENGTH => "Now press Enter, to see which letters are right.",
        (1, true) => "Green is in the right place. Amber belongs elsewhere. Grey is out.",
        _ if guesses + 1 == Words::GUESSES => "Last guess. Make it fit every colour.",
        _ if is_rare => "Your friend chose a tricky word. It may be rare, or end in S or ED.",
        (0, _) => "Find the hidden word. Type any five-letter word to begin.",
        _ => "Use the colours to narrow it down.",
    }
}

/// A mark as it is spoken, and as the style sheet knows it.
pub(super) fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::InPlace => "in place",
        Mark::Elsewhere => "elsewhere",
        Mark::Absent => "absent",
    }
}

pub(super) fn tile(letter: char, marked: Mark) -> String {
    format!("{letter}, {}", mark(marked))
}

pub(super) fn row(row: Row) -> String {
    let mut text = format!("{}:", row.guess());
    for (letter, mark) in row.tiles() {
        text += &format!(" {}.", tile(letter, mark));
    }
    text
}

pub(super) fn deleted(letter: char) -> String {
    format!("{letter} deleted.")
}

fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

/// Why a letter is both coloured and grey. It tells no more than the marks do.
pub(super) fn surplus(row: Row) -> Option<String> {
    let letter = row.surplus()?;
    let times = times(row.coloured(letter));
    Some(format!("{letter} is in the word only {times}, so any extra {letter} is grey."))
}

pub(super) fn ending(game: &Words, setup: &Setup) -> Ending {
    let answer = setup.answer();
    let (title, detail) = if game.outcome() == Outcome::Won {
        ("Found it", format!("{answer} in {}.", format::count(game.rows().len(), "guess")))
    } else {
        ("Out of guesses", format!("The word was {answer}."))
    };
    Ending { title: title.into(), detail, to_share: result_to_share(game, setup.mode), next: None }
}

/// The result without its letters. The marks differ in shape here too.
fn result_to_share(game: &Words, mode: Mode) -> String {
    let mut text = match game.outcome() {
        Outcome::Won => format!("{} of {}", game.rows().len(), Words::GUESSES),
        _ => format!("Not found in {}", Words::GUESSES),
    };
    if let Some(name) = MODE.value_of(mode).filter(|_| mode != Mode::Normal) {
        text += &format!(", {name} mode");
    }
    for row in game.rows() {
        text.push('\n');
        for mark in row.marks() {
            text.push(match mark {
                Mark::InPlace => '🟩',
                Mark::Elsewhere => '🟠',
                Mark::Absent => '➖',
            });
        }
    }
    text
}

pub(super) fn hint(Advice { guess, answers_left, is_gamble, .. }: Advice, game: &Words) -> String {
    let left = format::count(answers_left, "word");
    match (game.rows().len(), answers_left) {
        (0, _) => format!("Try {guess}. It is a good start, with five common letters."),
        (_, 1) => format!("Only one word fits. Try {guess}."),
        _ if is_gamble => format!("{left} fit, so you may need some luck. Try {guess}."),
        _ => format!("{left} fit. Try {guess}, to tell them apart."),
    }
}

pub(super) const TEXTS_A_TURN: usize = 4;
/// The review names no more of the words that a guess left.
const MOST_NAMED: usize = 60;

/// A guess in the review: the word and the verdict, and then what a tap opens, which is the words
/// that it left and how it compares with the hint.
pub(super) fn turn(turn: &Turn, answer: Word) -> [String; TEXTS_A_TURN] {
    let luck = match turn.fortune() {
        Ordering::Greater => " That was lucky.",
        Ordering::Less => " That was unlucky.",
        Ordering::Equal => "",
    };
    let (verdict, left) = match turn.before {
        1 if turn.guess == answer => ("The only word left.".into(), String::new()),
        before if turn.guess == answer => {
            (format!("Found, out of {}.{luck}", format::count(before, "word")), String::new())
        }
        1 => (format!("Only {answer} still fitted."), String::new()),
        _ => (format!("{}: {}.{luck}", merit(turn.merit()), narrowing(turn)), named(&turn.left)),
    };
    [turn.guess.to_string(), verdict, left, comparison(turn)]
}

fn merit(merit: Merit) -> &'static str {
    match merit {
        Merit::Great => "A great guess",
        Merit::Good => "A good guess",
        Merit::Fair => "A fair guess",
        Merit::Weak => "A weak guess",
    }
}

fn narrowing(turn: &Turn) -> String {
    if turn.after == turn.before {
        return "it ruled nothing out".into();
    }
    format!("it left {} of {}", format::number(turn.after), format::number(turn.before))
}

fn named(words: &[Word]) -> String {
    let (first, rest) = words.split_at(words.len().min(MOST_NAMED));
    let more = (!rest.is_empty()).then(|| format!("{} more", format::number(rest.len())));
    format::list(first.iter().map(Word::to_string).chain(more))
}

fn comparison(&Turn { guess, advice, skill, .. }: &Turn) -> String {
    let amount = format::hundredths(skill.unsigned_abs());
    let how = match skill {
        _ if guess == advice => return "A hint would have said the same.".into(),
        0 => "Yours is just as good".into(),
        1.. => format!("On average, yours saves {amount} of a guess"),
        -99..0 => format!("On average, that saves {amount} of a guess"),
        _ => format!("On average, that saves {amount} guesses"),
    };
    format!("A hint would have said {advice}. {how}.")
}

/// One thing to take from a game: the guess that did most, before the word was found.
pub(super) fn summary(review: &Review, answer: Word) -> String {
    let telling = review.turns.iter().filter(|turn| turn.guess != answer && turn.after > 0);
    let most =
        telling.max_by(|one, other| (one.before * other.after).cmp(&(other.before * one.after)));
    match (most, review.turns.first()) {
        (Some(turn), _) => format!("{} told you most: {}.", turn.guess, narrowing(turn)),
        (None, Some(turn)) => format!("First try, out of {}!", format::count(turn.before, "word")),
        (None, None) => String::new(),
    }
}
