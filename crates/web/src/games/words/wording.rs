//! All that is said about a game. Only the worker links the words for hints and reviews.

use games_core::{
    Game, Outcome,
    words::{Advice, Mark, Mode, Proof, Review, Row, Setup, Turn, Words},
};

use super::bindings::MODE;
use crate::shell::{format, table::Ending};

pub(super) const EMPTY: &str = "empty";
pub(super) const TOO_SHORT: &str = "A guess needs five letters.";
pub(super) const MODE_IS_FIXED: &str = "This word keeps the mode of its first guess.";
pub(super) const CHALLENGE: &str = "Challenge";
pub(super) const INVITATION: &str = "Five Letters: can you find my word?";
pub(super) const NO_HINT: &str = "The solver could not find a hint.";
pub(super) const REVIEWING: &str = "Looking it over…";
pub(super) const NO_REVIEW: &str = "The solver ran out of steps on this game.";

pub(super) fn proof(proof: &Proof) -> String {
    match *proof {
        Proof::Counted { marks: 0 } => "Every repeated letter will be counted.".into(),
        Proof::Counted { marks } => {
            format!("Every letter counted. {} checked.", format::count(marks, "mark"))
        }
        Proof::Uncounted { marks: 0 } => "One pass: repeated letters are not counted.".into(),
        Proof::Uncounted { .. } => "One pass: right so far, but only by luck.".into(),
        Proof::Miscounted { guess, letter, coloured, in_answer } => {
            format!(
                "{guess} colours {letter} {}. The word has it {}.",
                times(coloured),
                times(in_answer)
            )
        }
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

pub(super) fn hint(Advice { guess, answers_left, .. }: Advice) -> String {
    match answers_left {
        0 => format!("None of the usual answers fits. Try {guess}."),
        1 => format!("One answer fits. Try {guess}."),
        many => format!("{} answers fit. Try {guess}.", format::number(many)),
    }
}

pub(super) const CELLS_A_TURN: usize = 5;

/// A row of the review's table.
pub(super) fn turn(turn: &Turn) -> [String; CELLS_A_TURN] {
    let signed = |amount: i32| match amount {
        ..0 => format!("−{}", guesses(amount)),
        0 => guesses(amount),
        1.. => format!("+{}", guesses(amount)),
    };
    [
        turn.guess.to_string(),
        format!("{} → {}", format::number(turn.before), format::number(turn.after)),
        turn.advice.to_string(),
        signed(turn.skill),
        signed(turn.luck),
    ]
}

pub(super) fn summary(review: &Review, game: &Words) -> String {
    let effect = |of: fn(&Turn) -> i32| match review.turns.iter().map(of).sum() {
        0 => "made no difference".into(),
        saved @ 1.. => format!("saved {}", guesses(saved)),
        lost => format!("cost {}", guesses(lost)),
    };
    let result = match game.outcome() {
        Outcome::Won => format!("You took {}", review.turns.len()),
        _ => "You ran out".into(),
    };
    let (skill, luck) = (effect(|turn| turn.skill), effect(|turn| turn.luck));
    format!(
        "Par is {} guesses. {result}: your choices {skill}, and luck {luck}.",
        guesses(review.par)
    )
}

/// A number of guesses, without its sign.
fn guesses(hundredths: i32) -> String {
    format::hundredths(hundredths.unsigned_abs())
}
