//! What a review of Minefield says, and a hint.

use super::clicks::Clicks;
use crate::{
    Attempt,
    english::count,
    minefield::{Chance, Minefield, Reason, Square, Step, pattern::Pattern},
    review::{Conclusion, Figure, Findings},
};

pub(super) const LINE: &str = "Squares opened";

pub(in crate::minefield) struct Dig {
    /// Of the riskiest square that it opened.
    pub(in crate::minefield) risk: Chance,
    pub(in crate::minefield) has_exploded: bool,
    pub(in crate::minefield) is_chord: bool,
}

fn percent(per_ten_thousand: u32) -> u32 {
    ((per_ten_thousand + 50) / 100).clamp(1, 99)
}

pub(in crate::minefield) fn guess(dig: &Dig, step: Option<&Step>, game: &Minefield) -> String {
    let risk = percent(dig.risk.per_ten_thousand().into());
    let what = match (dig.risk, dig.is_chord, dig.has_exploded) {
        (Chance::MINE, true, _) => "A wrong flag led you to dig a mine.".into(),
        (Chance::MINE, false, _) if step.is_some() => {
            "That had to be a mine, and there was a safe dig.".into()
        }
        (Chance::MINE, false, _) => "That had to be a mine.".into(),
        (_, true, _) => format!("You trusted an unproved flag, at {risk}% risk."),
        (_, false, true) => format!("A guess, at {risk}% risk."),
        (_, false, false) => format!("A lucky guess, at {risk}% risk."),
    };
    let Some(step) = step else { return format!("{what} No square could be proved safe.") };
    let safe = ticked(step);
    match (pattern(step, game), step.reason) {
        (Some(pattern), _) => format!("{what} By the {pattern}, {safe}."),
        (None, Reason::Count(_)) => format!("{what} By the count of mines left, {safe}."),
        (None, _) => format!("{what} {}, so {safe}.", cause(step, game)),
    }
}

/// A deduction in words, which speak of the marks of its [`Sketch`](super::Sketch).
pub struct Explanation {
    /// Where to look.
    pub nudge: String,
    /// What is there to be seen.
    pub reason: String,
    /// What follows from it.
    pub outcome: String,
}

impl Explanation {
    /// Three sentences, for a step that can be taken in this game.
    pub fn of(step: &Step, game: &Minefield) -> Self {
        let [boxed, circled] = numbers(step, game);
        let nudge = match step.reason {
            Reason::Satisfied | Reason::Filled if boxed == 0 => "Look at the boxed square.".into(),
            Reason::Satisfied | Reason::Filled => format!("Look at the boxed {boxed}."),
            Reason::Overlap => format!("Compare the boxed {boxed} with the circled {circled}."),
            Reason::Arrangements => "Look at the boxed numbers together.".into(),
            Reason::Count(_) => "Think of how many mines are left.".into(),
        };
        let reason = match pattern(step, game) {
            Some(pattern) => format!("{}: the {pattern}.", cause(step, game)),
            None => cause(step, game) + ".",
        };
        let mines = if step.mines.len() == 1 { "square is a mine" } else { "squares are mines" };
        let outcome = match (step.safe.is_empty(), step.mines.is_empty()) {
            (false, true) => format!("So {}.", ticked(step)),
            (true, _) => format!("So the marked {mines}."),
            (false, false) => format!("So the marked {mines}, and {}.", ticked(step)),
        };
        Self { nudge, reason, outcome }
    }
}

fn ticked(step: &Step) -> &'static str {
    if step.safe.len() == 1 { "the ticked square is safe" } else { "the ticked squares are safe" }
}

fn pattern(step: &Step, game: &Minefield) -> Option<String> {
    let Pattern { name, is_reduced } = Pattern::of(step, game.field(), game.squares())?;
    Some(format!("{name} pattern{}", if is_reduced { " (leaving out known mines)" } else { "" }))
}

/// What the boxed number and the circled one read.
fn numbers(step: &Step, game: &Minefield) -> [u8; 2] {
    [0, 1].map(|index| match step.numbers.get(index).map(|&at| game.squares()[at]) {
        Some(Square::Open(number)) => number,
        _ => 0,
    })
}

fn cause(step: &Step, game: &Minefield) -> String {
    let [boxed, circled] = numbers(step, game);
    match step.reason {
        Reason::Satisfied if boxed == 0 => "No mine touches the boxed square".into(),
        Reason::Satisfied if boxed == 1 => "The boxed 1 already touches its mine".into(),
        Reason::Satisfied => format!("The boxed {boxed} already touches {boxed} mines"),
        Reason::Filled => {
            format!("The boxed {boxed} touches only {}", count(boxed, "hidden square"))
        }
        Reason::Overlap if step.mines.is_empty() => {
            format!("What the boxed {boxed} still needs also fills the circled {circled}")
        }
        Reason::Overlap => {
            format!("The boxed {boxed} needs more than it can share with the circled {circled}")
        }
        Reason::Count(left) => count_of_mines(left, &step.known, game),
        Reason::Arrangements => {
            format!("Every way to fill the {} boxed numbers agrees", step.numbers.len())
        }
    }
}

/// The counter goes by flags and the solver by proof, so any difference is accounted for.
pub(super) fn count_of_mines(left: usize, known: &[usize], game: &Minefield) -> String {
    let unproved = game.flagged().iter().filter(|flag| !known.contains(flag)).count();
    let unflagged = known.len() + unproved - game.flags();
    let counter = game.field().mines() as i32 - game.flags() as i32;
    let mut sum = format!("The counter says {counter}");
    if unflagged > 0 {
        sum += &format!(", less {} marked here", count(unflagged, "mine"));
    }
    if unproved > 0 {
        sum += &format!(", plus {} not yet proved", count(unproved, "flag"));
    }
    match left {
        0 => sum + ": no mine is left",
        _ => format!("{sum}: exactly {left} more must fit"),
    }
}

pub(super) fn conclusion(
    attempt: &Attempt<Minefield>,
    findings: &Findings<Minefield>,
    clicks: Clicks,
    is_flag_to_blame: bool,
) -> Conclusion {
    let (guesses, moves) = (findings.moments.len(), attempt.record.moves.len());
    let summary = match findings.moments.iter().map(|moment| moment.cost).max() {
        _ if is_flag_to_blame => "A wrong flag led to the mine.".into(),
        Some(10_000) if guesses == 1 => "The numbers showed that mine.".into(),
        Some(10_000) => format!("{}, and then a certain mine.", count(guesses - 1, "guess")),
        Some(risk) if guesses == 1 => format!("1 guess, at {}% risk.", percent(risk)),
        Some(risk) => format!("{guesses} guesses, the worst at {}% risk.", percent(risk)),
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
