//! What a review of 2048 says, and the reasons that hints share with it.

use crate::{
    Direction,
    english::{capitalised, count, number},
    review::{Conclusion, Figure, Findings, Severity},
    twenty48::{Reason, Twenty48},
};

pub(super) const LINE: &str = "How healthy the board was";
pub(super) const TURNING_POINT: &str = "The turning point. ";

/// What is wrong with going one way. It does not say which way is better.
pub fn drawback(way: Direction, reason: Option<Reason>) -> String {
    let harm = match reason {
        Some(Reason::Survives) => "lets the next tile end the game".into(),
        Some(Reason::KeepsCorner(tile)) => format!("pulls your {tile} out of its corner"),
        Some(Reason::ReachesCorner(tile)) => format!("misses a corner for your {tile}"),
        Some(Reason::Traps(tile)) => format!("leaves your {tile} trapped among bigger tiles"),
        Some(Reason::Makes(tile)) => format!("passes up merging two {}s", tile / 2),
        Some(Reason::LinesUp(tile)) => format!("passes up putting two {tile}s side by side"),
        Some(Reason::Frees(1)) => "passes up an extra merge".into(),
        Some(Reason::Frees(squares)) => format!("passes up {squares} extra merges"),
        None => "tends to leave the tiles harder to merge, a few moves on".into(),
    };
    format!("Going {} {harm}.", way.name())
}

pub(super) fn kind(reason: Option<Reason>) -> &'static str {
    match reason {
        Some(Reason::Survives) => "risk",
        Some(Reason::KeepsCorner(_) | Reason::ReachesCorner(_)) => "corner",
        Some(Reason::Traps(_)) => "trapped-tile",
        Some(Reason::Makes(_) | Reason::LinesUp(_) | Reason::Frees(_)) => "lost-merge",
        None => "disorder",
    }
}

pub(super) fn mistake(played: Direction, better: Direction, reason: Option<Reason>) -> String {
    format!("{} {} was better.", drawback(played, reason), capitalised(better.name()))
}

pub(super) fn conclusion(
    accuracy: Option<usize>,
    moves: usize,
    findings: &Findings<Twenty48>,
) -> Conclusion {
    let turning_point = findings.moments.iter().find(|moment| moment.severity == Severity::Blunder);
    let summary = match (turning_point, findings.moments.len()) {
        (Some(moment), _) if moment.index + 1 == moves => {
            "The last move lost a game that could have gone on.".into()
        }
        (Some(moment), _) => {
            format!("The game turned at move {} of {}.", number(moment.index + 1), number(moves))
        }
        (None, 0) => "No move gave much away.".into(),
        (None, mistakes) => format!("{} gave something away.", count(mistakes, "move")),
    };
    let figures = [
        accuracy.map(|share| Figure::new("accuracy", share, "Accuracy", format!("{share}%"))),
        Some(Figure::count("moves", "Moves", moves)),
        Some(Figure::count("mistakes", "Mistakes", findings.moments.len())),
    ];
    let method = "Each move is held against the hint's, which looks a few moves ahead and cannot see \
        the next tile, so this is an estimate. Accuracy is the share of moves that were about as \
        good. Moves in a game that was already lost are left out.";
    Conclusion { summary, method: method.into(), figures: figures.into_iter().flatten().collect() }
}
