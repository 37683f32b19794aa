//! What a review of Memory Grid says.

use crate::{
    english::{count, duration, ordinal},
    memory::{Memory, Mode},
    review::{Conclusion, Figure, Findings},
};

pub(super) const LINE: &str = "Time for each tap";
pub(super) const NEIGHBOUR: &str = "neighbour";
pub(super) const SKIP: &str = "skip";

pub(super) fn miss(kind: &str, wanted: u8, tapped: u8, numbers: u8) -> String {
    let how = match kind {
        NEIGHBOUR => "The two tiles are neighbours.".into(),
        SKIP => "That was just one number early.".into(),
        _ if wanted == 1 => "It was the first tap of the round.".into(),
        _ => format!("You had {} of the {numbers} by then.", wanted - 1),
    };
    format!("You tapped {tapped} when {wanted} was next. {how}")
}

/// `tapped` is 0 for a square that was never lit.
pub(super) fn sequence_miss(kind: &str, wanted: u8, tapped: u8, squares: u8) -> String {
    let which = match tapped {
        0 => "a square that never lit".into(),
        _ => format!("the {} square", ordinal(tapped.into())),
    };
    let how = match kind {
        NEIGHBOUR => " The two are neighbours.",
        SKIP => " That was just one step early.",
        _ => "",
    };
    format!("You tapped {which} when the {} of {squares} was next.{how}", ordinal(wanted.into()))
}

pub(super) fn pattern_miss(kind: &str, found: u8, squares: u8) -> String {
    let near = if kind == NEIGHBOUR { "next to one" } else { "not near any" };
    format!(
        "You tapped a dark square, {near} that you still had to find. You had {found} of the {squares}."
    )
}

pub(super) fn conclusion(
    game: &Memory,
    taps_ms: &[u32],
    voided: usize,
    findings: &Findings<Memory>,
) -> Conclusion {
    let (misses, beside) = (findings.moments.len(), findings.count(NEIGHBOUR));
    let summary = match (misses, beside) {
        (0, _) => "Not one tap was wrong.".into(),
        (1, 1) => "Your miss was next to the right tile.".into(),
        (1, _) if findings.count(SKIP) == 1 => {
            let step = if game.mode.has_lights() { "step" } else { "number" };
            format!("Your miss was just one {step} early.")
        }
        (1, _) => "Your miss was not near the right tile.".into(),
        (_, 0) => format!("{}, none next to the right tile.", count(misses, "miss")),
        _ => format!("{}, {beside} next to the right tile.", count(misses, "miss")),
    };
    let total_ms: u64 = taps_ms.iter().copied().map(u64::from).sum();
    let mean_ms = total_ms.checked_div(taps_ms.len() as u64).map(|mean| mean as u32);
    let slowest_ms = taps_ms.iter().copied().max();
    let figures = [
        Some(Figure::count("span", "Span", game.span().into())),
        Some(Figure::count("misses", "Misses", misses)),
        (voided > 0).then(|| Figure::count("voided", "Looked away", voided)),
        mean_ms.map(|ms| Figure::new("tap_ms", ms, "A tap", duration(ms))),
        slowest_ms.map(|ms| Figure::new("taps_ms", taps_ms, "Slowest tap", duration(ms))),
    ];
    let published = match game.mode {
        Mode::Flash { .. } => {
            "With five numbers shown for 210 ms, the best chimpanzee was right about 80% of the time \
             (Inoue and Matsuzawa, 2007)."
        }
        Mode::Pattern => "They may be tapped in any order, so a mistake is a tap on a dark square.",
        Mode::Classic { .. } | Mode::Ladder | Mode::Sequence => {
            "Young adults average 7.1 on the Corsi block test, which shows its squares one by one \
             (Farrell Pagulayan and others, 2006)."
        }
    };
    let things = if game.mode.has_lights() { "squares" } else { "numbers" };
    let method =
        format!("Your span is the most {things} that you recalled in one round. {published}");
    Conclusion { summary, method, figures: figures.into_iter().flatten().collect() }
}
