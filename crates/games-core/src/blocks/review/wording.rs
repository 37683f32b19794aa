//! What a review of Falling Blocks says.

use crate::{
    blocks::{Action, Blocks, Shape},
    english::{count, duration, list},
    review::{Conclusion, Figure, Findings},
};

pub(super) const LINE: &str = "Height of the stack";
pub(super) const HOLE: &str = "hole";

pub(super) enum Fault {
    ToppedOut,
    Holes(u32),
    Bumps(u32),
    Keys { pressed: usize, fewest: Vec<Action> },
}

#[derive(Default)]
pub(super) struct Tally {
    pub(super) pieces: usize,
    pub(super) keys: usize,
    pub(super) finesse_faults: usize,
    pub(super) elapsed_ms: u32,
    /// The clock at every tenth line of a sprint.
    pub(super) splits_ms: Vec<u32>,
}

pub(super) fn fault(fault: &Fault, played: Shape, better: Shape) -> String {
    let (piece, instead) = (
        played.letter(),
        match better == played {
            true => "The outlined place".into(),
            false => format!("Holding it for the {}, as outlined,", better.letter()),
        },
    );
    match fault {
        Fault::ToppedOut => {
            format!("This {piece} reached the top. {instead} would have kept the game going.")
        }
        Fault::Holes(holes) => format!(
            "This {piece} buried {}. {instead} would have avoided that.",
            count(*holes, "hole")
        ),
        Fault::Bumps(_) => {
            format!("This {piece} left the stack jagged. {instead} would have kept it flat.")
        }
        Fault::Keys { pressed, fewest } if fewest.is_empty() => {
            format!("This {piece} took {pressed} keys, and came in right over its place.")
        }
        Fault::Keys { pressed, fewest } => {
            let keys = list(fewest.iter().map(|&action| key(action)));
            format!("This {piece} took {pressed} keys, where {} would do: {keys}.", fewest.len())
        }
    }
}

fn key(action: Action) -> &'static str {
    match action {
        Action::Clockwise => "turn right",
        Action::Anticlockwise => "turn left",
        Action::Left => "tap left",
        Action::Right => "tap right",
        Action::FarLeft => "hold left",
        _ => "hold right",
    }
}

pub(super) fn conclusion(tally: &Tally, findings: &Findings<Blocks>) -> Conclusion {
    let summary = match (findings.count(HOLE), findings.moments.len()) {
        (0, 0) => "No needless holes, and few wasted keys.".into(),
        (0, slips) => format!("No needless holes, but {}.", count(slips, "slip")),
        (holes, _) => format!("{} buried a needless hole.", count(holes, "piece")),
    };
    let finesse = ((tally.pieces - tally.finesse_faults) * 100).checked_div(tally.pieces);
    let splits = tally.splits_ms.iter().map(|&ms| duration(ms)).collect::<Vec<_>>().join(", ");
    let figures = [
        Some(Figure::count("pieces", "Pieces", tally.pieces)),
        Figure::rate("pieces_per_second", "Pieces a second", tally.pieces, Some(tally.elapsed_ms)),
        Figure::ratio("keys_per_piece", "Keys a piece", tally.keys, tally.pieces),
        finesse.map(|share| Figure::new("finesse", share, "Finesse", format!("{share}%"))),
        (!splits.is_empty())
            .then(|| Figure::new("splits_ms", &tally.splits_ms[..], "Every ten lines", splits)),
    ];
    let method = "Each piece is held against where a hint would have put it, which is an estimate. \
        Finesse is the share of pieces that took no more keys than they needed.";
    Conclusion { summary, method: method.into(), figures: figures.into_iter().flatten().collect() }
}
