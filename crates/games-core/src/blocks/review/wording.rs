//! What a review of Falling Blocks says, and a hint.

use crate::{
    blocks::{Action, Blocks, Piece, Shape},
    english::{count, exact_duration, list},
    review::{Conclusion, Figure, Findings},
};

pub(super) const LINE: &str = "Height of the stack";
pub(super) const HOLE: &str = "hole";
pub(super) const FINESSE: &str = "finesse";

pub(super) enum Fault {
    ToppedOut,
    /// With what the better place does.
    Holes(u32, Merit),
    Bumps(u32),
    Keys {
        pressed: usize,
        fewest: Vec<Action>,
    },
}

/// What a placement does for the stack.
#[derive(Clone, Copy)]
pub(super) enum Merit {
    Clears(u32),
    Flattens,
    Buries(u32),
}

#[derive(Default)]
pub(super) struct Tally {
    pub(super) pieces: usize,
    pub(super) keys: usize,
    pub(super) finesse_faults: usize,
    /// The clock at every tenth line of a sprint.
    pub(super) splits_ms: Vec<u32>,
}

fn merit(merit: Merit) -> String {
    match merit {
        Merit::Clears(lines) => format!("clears {}", count(lines, "line")),
        Merit::Flattens => "flattens the stack, and buries no hole".into(),
        Merit::Buries(0) => "buries no hole".into(),
        Merit::Buries(holes) => format!("buries only {}", count(holes, "hole")),
    }
}

pub(super) fn nudge(landed: Piece, holds: bool) -> String {
    // Four squares, so this is four times the middle column.
    let part = match landed.squares().iter().map(|&(x, _)| x).sum::<i8>() {
        ..12 => "on the left",
        12..=24 => "near the middle",
        _ => "on the right",
    };
    match holds {
        true => format!("Hold this piece. The {} has a place {part}.", landed.shape().letter()),
        false => format!("Look for a place {part}."),
    }
}

pub(super) fn reason(shape: Shape, good: Merit) -> String {
    format!("There the {} {}.", shape.letter(), merit(good))
}

/// What follows a hint's reason.
pub(super) fn entry(is_tuck: bool, is_spin: bool) -> &'static str {
    match (is_tuck, is_spin) {
        (_, true) => " It gets there by a T-spin.",
        (true, false) => " It has to be tucked in, after a soft drop.",
        (false, false) => "",
    }
}

/// `holds` is whether the better way uses the hold.
pub(super) fn fault(fault: &Fault, played: Shape, better: Shape, holds: bool) -> String {
    let piece = played.letter();
    let instead = match (better == played, holds) {
        (true, _) => "The ticked place".into(),
        (false, true) => format!("With Hold, the ticked {}", better.letter()),
        (false, false) => format!("Without Hold, the ticked {}", better.letter()),
    };
    match fault {
        Fault::ToppedOut => {
            format!("This {piece} filled the well. {instead} keeps the game going.")
        }
        Fault::Holes(holes, good) => {
            format!("This {piece} buried {}. {instead} {}.", count(*holes, "hole"), merit(*good))
        }
        Fault::Bumps(_) => {
            format!("This {piece} left the stack jagged. {instead} keeps it flatter.")
        }
        Fault::Keys { pressed, fewest } if fewest.is_empty() => {
            format!("You steered this {piece} {pressed} times, but it came in over its place.")
        }
        Fault::Keys { pressed, fewest } => {
            let keys = list(fewest.iter().map(|&action| key(action)));
            format!("You steered this {piece} {pressed} times. A shorter way: {keys}.")
        }
    }
}

/// Said in play, where there is little room.
pub(super) fn spare_keys(pressed: usize, fewest: &[Action]) -> String {
    let mut words = format!("That piece took {}, but needed ", count(pressed, "press"));
    if fewest.is_empty() {
        return words + "only a drop.";
    }
    words += &format!("{}: ", fewest.len());
    for &action in fewest {
        words += key(action);
        words += ", ";
    }
    words + "then drop."
}

pub(in crate::blocks) fn key(action: Action) -> &'static str {
    match action {
        Action::Clockwise => "turn right",
        Action::Anticlockwise => "turn left",
        Action::Left => "one left",
        Action::Right => "one right",
        Action::FarLeft => "all the way left",
        _ => "all the way right",
    }
}

pub(super) fn conclusion(
    tally: &Tally,
    elapsed_ms: u32,
    findings: &Findings<Blocks>,
) -> Conclusion {
    let summary = match (findings.count(HOLE), findings.moments.len() - findings.count(FINESSE)) {
        (0, 0) => "No needless holes.".into(),
        (0, others) => format!("No needless holes, but {}.", count(others, "poor place")),
        (holes, _) => format!("{} buried a needless hole.", count(holes, "piece")),
    };
    let finesse = ((tally.pieces - tally.finesse_faults) * 100).checked_div(tally.pieces);
    let splits =
        tally.splits_ms.iter().map(|&ms| exact_duration(ms)).collect::<Vec<_>>().join(", ");
    let figures = [
        Some(Figure::count("pieces", "Pieces", tally.pieces)),
        Figure::rate("pieces_per_second", "Pieces a second", tally.pieces, Some(elapsed_ms)),
        Figure::ratio("keys_per_piece", "Keys a piece", tally.keys, tally.pieces),
        finesse.map(|share| Figure::new("finesse", share, "Finesse", format!("{share}%"))),
        (!splits.is_empty())
            .then(|| Figure::new("splits_ms", &tally.splits_ms[..], "Every ten lines", splits)),
    ];
    let method = "Each piece is held against where a hint would have put it, which is an estimate. \
        Finesse is the share of pieces that took no more keys than they needed. A slide one way \
        counts as one key, whether it was tapped, held or dragged.";
    Conclusion { summary, method: method.into(), figures: figures.into_iter().flatten().collect() }
}
