//! All that is said about a game. Only the worker links the words for hints.

use games_core::{
    Game, Outcome,
    words::{Advice, Lead, Mark, Mode, Proof, Row, Setup, Word, Words},
};

use super::bindings::MODE;
use crate::shell::{format, table::Ending};

pub(super) const EMPTY: &str = "empty";
pub(super) const BETTER: &str = ", better guess";
pub(super) const TOO_SHORT: &str = "A guess needs five letters.";
pub(super) const MODE_IS_FIXED: &str =
    "A word keeps the mode of its first guess. Choose again on a new word.";
pub(super) const CHALLENGE: &str = "Challenge";
pub(super) const INVITATION: &str = "Five Letters: can you find my word?";
pub(crate) const NO_HINT: &str = "No hint could be found.";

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
pub(crate) fn mark(mark: Mark) -> &'static str {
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

/// The three steps of a hint: how many words fit, a letter to use, and the word.
pub(super) fn hint(advice: Advice, lead: Lead, game: &Words) -> [String; 3] {
    let Advice { guess, answers_left, is_gamble, .. } = advice;
    let left = format::count(answers_left, "word");
    let nudge = match (game.rows().len(), answers_left) {
        (0, _) => format!("It is one of {left}. Start with five different, common letters."),
        (_, 1) => "Only one word fits.".into(),
        _ if is_gamble => format!("{left} fit, so you may need some luck."),
        _ => format!("{left} fit."),
    };
    let nth = |place: usize| format::ordinal(place as u64 + 1);
    let reason = match lead {
        Lead::Letter(letter, words) => {
            format!(
                "{letter} is in {} of the {left}, so it is worth testing.",
                format::number(words)
            )
        }
        Lead::Place(letter, place) if answers_left == 1 => {
            format!("Its {} letter is {letter}.", nth(place))
        }
        Lead::Place(letter, place) => format!("Test {letter} as the {} letter.", nth(place)),
    };
    [nudge, reason, format!("Try {guess}.")]
}
