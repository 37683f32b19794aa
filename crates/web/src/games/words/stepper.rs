//! The explainer's small case: any guess against any answer, a letter at a time.

use games_core::words::{Error, Mark, Scoring, Step, Word};

use super::wording;
use crate::shell::{Detail, Host, Hud, Node, Widget, bindings, format};

bindings! {
    root "#passes";
    actions {
        Step = "step",
        Back = "back",
        Finish = "finish",
        TypeGuess = "guess",
        TypeAnswer = "answer",
    }
    fields {
        ANSWER_TILES = "answer",
        SPARE_LETTERS = "spare",
        TWO_PASSES = "two-passes",
        ONE_PASS = "one-pass",
        ACCOUNT = "account",
    }
    controls {
        GUESS = "guess",
        ANSWER = "answer",
    }
}

const STEPS: usize = 2 * Word::LENGTH;

struct Stepper {
    host: Host<Self>,
    /// How many steps have been taken.
    taken: usize,
}

pub fn mount() {
    Host::mount(ROOT, |host| Stepper { host, taken: 0 });
}

impl Stepper {
    fn words(&self) -> Result<(Word, Word), Error> {
        let read = |control| self.host.controls().text(control).trim().parse();
        Ok((read(GUESS)?, read(ANSWER)?))
    }
}

impl Widget for Stepper {
    type Action = Action;

    fn act(&mut self, action: Action, _: &Detail) {
        self.taken = match action {
            Action::Step => STEPS.min(self.taken + 1),
            Action::Back => self.taken.saturating_sub(1),
            Action::Finish => STEPS,
            Action::TypeGuess | Action::TypeAnswer => 0,
        };
    }

    fn show(&self, hud: &mut Hud) {
        let words = self.words();
        hud.enable(Action::Back, self.taken > 0);
        for action in [Action::Step, Action::Finish] {
            hud.enable(action, self.taken < STEPS && words.is_ok());
        }
        let (guess, answer) = match words {
            Ok(words) => words,
            Err(error) => return hud.text(ACCOUNT, format::sentence(error)),
        };
        let steps = Step::all(guess, answer);
        let last = self.taken.checked_sub(1);
        let (step, cursor) = (last.map(|n| &steps[n]), last.map(|n| n % Word::LENGTH));

        // A letter is grey only once the second pass has been by.
        let settled = |place| {
            let mark = step?.marks[place];
            (mark != Mark::Absent || self.taken > Word::LENGTH + place).then_some(mark)
        };
        let one_pass = Scoring::OnePass.row(guess, answer).marks();
        let in_first_pass = self.taken <= Word::LENGTH;
        hud.nodes(ANSWER_TILES, tiles(answer, |_| None, cursor.filter(|_| in_first_pass)));
        hud.nodes(TWO_PASSES, tiles(guess, settled, cursor));
        hud.nodes(ONE_PASS, tiles(guess, |place| Some(one_pass[place]), None));

        // A letter stays on show after its count has run down to nothing.
        let counted = last.map_or(&[][..], |n| &steps[n.min(Word::LENGTH - 1)].spare);
        let count = |&(letter, _): &(char, u8)| {
            let mut spare = step.into_iter().flat_map(|step| &step.spare);
            let left = spare.find_map(|&(own, left)| (own == letter).then_some(left)).unwrap_or(0);
            Node::new("span").with("data-left", left).text(format!("{letter}×{left} "))
        };
        hud.nodes(SPARE_LETTERS, counted.iter().map(count).collect());
        hud.text(
            ACCOUNT,
            last.map_or("Press Step to begin.".into(), |n| account(n, &steps[n], guess, answer)),
        );
    }
}

fn tiles(word: Word, mark: impl Fn(usize) -> Option<Mark>, cursor: Option<usize>) -> Vec<Node> {
    let tile = |(place, letter)| {
        let tile = Node::new("b").class(if cursor == Some(place) { "at" } else { "" }).text(letter);
        match mark(place) {
            Some(mark) => tile
                .with("role", "img")
                .with("aria-label", wording::tile(letter, mark))
                .with("data-mark", wording::mark(mark)),
            None => tile,
        }
    };
    word.letters().into_iter().enumerate().map(tile).collect()
}

fn account(number: usize, step: &Step, guess: Word, answer: Word) -> String {
    let (pass, place) = (1 + number / Word::LENGTH, number % Word::LENGTH);
    let (letter, wanted) = (guess.letters()[place], answer.letters()[place]);
    let what = match (pass, step.marks[place]) {
        (1, Mark::InPlace) => format!("{letter} matches, so it is green."),
        (1, _) => format!("{letter} is not {wanted}, so the answer’s {wanted} is spare."),
        (_, Mark::InPlace) => format!("{letter} is green already."),
        (_, Mark::Elsewhere) => format!("{letter} takes a spare {letter}, and turns amber."),
        (_, Mark::Absent) => format!("there is no spare {letter}, so it is grey."),
    };
    format!("Pass {pass}: {what}")
}
