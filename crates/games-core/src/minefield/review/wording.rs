//! What a review of Minefield says.

use super::{clicks::Clicks, pattern::Pattern};
use crate::{
    Attempt,
    english::count,
    minefield::{Chance, Minefield, Reason, Step},
    review::{Conclusion, Figure, Findings},
};

pub(super) const LINE: &str = "Squares opened";

pub(super) struct Dig {
    /// Of the riskiest square that it opened.
    pub(super) risk: Chance,
    pub(super) has_exploded: bool,
    pub(super) is_chord: bool,
}

fn percent(per_ten_thousand: u32) -> u32 {
    ((per_ten_thousand + 50) / 100).clamp(1, 99)
}

pub(super) fn guess(dig: &Dig, step: Option<&Step>, game: &Minefield) -> String {
    let risk = percent(dig.risk.per_ten_thousand().into());
    let what = match (dig.risk, dig.is_chord, dig.has_exploded) {
        (Chance::MINE, true, _) => "A flag was wrong, so that cleared a certain mine.".into(),
        (Chance::MINE, false, _) => "That had to be a mine.".into(),
        (_, true, _) => format!("That trusted an unproved flag: a {risk}% risk."),
        (_, false, true) => format!("A guess, with a {risk}% risk."),
        (_, false, false) => format!("A lucky guess, with a {risk}% risk."),
    };
    match step {
        Some(step) => format!("{what} The ticked square was safe, {}.", cause(step, game)),
        None => format!("{what} No square could be proved safe."),
    }
}

fn cause(step: &Step, game: &Minefield) -> String {
    match (Pattern::of(step, game), step.reason) {
        (Some(Pattern { name, is_reduced: false }), _) => format!("by the {name} pattern"),
        (Some(Pattern { name, .. }), _) => format!("by the {name} pattern, less the known mines"),
        (None, Reason::Satisfied | Reason::Filled) => {
            "as the boxed number had all its mines".into()
        }
        (None, Reason::Overlap) => "by what the two marked numbers share".into(),
        (None, Reason::Arrangements) => "however the marked numbers are filled".into(),
        (None, Reason::Count(_)) => "by the count of the mines left".into(),
    }
}

pub(super) fn conclusion(
    attempt: &Attempt<Minefield>,
    findings: &Findings<Minefield>,
    clicks: Clicks,
) -> Conclusion {
    let (guesses, moves) = (findings.moments.len(), attempt.record.moves.len());
    let summary = match findings.moments.iter().map(|moment| moment.cost).max() {
        Some(10_000) if guesses == 1 => "One dig was on a certain mine.".into(),
        Some(10_000) => format!("{}, and then a certain mine.", count(guesses - 1, "guess")),
        Some(risk) if guesses == 1 => format!("1 guess, with a {}% risk.", percent(risk)),
        Some(risk) => format!("{guesses} guesses; the worst was a {}% risk.", percent(risk)),
        None if findings.has_gaps => "Some digs were too tangled to judge.".into(),
        None => "Every dig was proved safe.".into(),
    };
    let efficiency = (clicks.done * 100).checked_div(moves);
    let figures = [
        Some(Figure::count("guesses", "Guesses", guesses)),
        Some(Figure::count("bv", "3BV", clicks.needed)),
        Figure::rate("bv_per_second", "3BV a second", clicks.done, attempt.duration_ms()),
        efficiency.map(|share| Figure::new("efficiency", share, "Efficiency", format!("{share}%"))),
    ];
    let method = "A guess is a dig that the numbers on show did not prove safe, even if it was lucky. \
        Risks are exact. 3BV is the fewest digs that clear the board, and efficiency holds that \
        against your taps.";
    Conclusion { summary, method: method.into(), figures: figures.into_iter().flatten().collect() }
}
