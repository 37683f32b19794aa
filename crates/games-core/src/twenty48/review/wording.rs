//! What a review of 2048 says.

use crate::{
    Direction,
    english::{capitalised, count, number},
    review::{Conclusion, Figure, Findings, Severity},
    twenty48::{Board, Reason, Twenty48},
};

pub(super) const LINE: &str = "How healthy the board was";
pub(super) const TURNING_POINT: &str = "The turning point. ";

/// Its kind, and its text.
pub(super) fn mistake(
    board: Board,
    played: Direction,
    better: Direction,
) -> (&'static str, String) {
    let (way, other) = (capitalised(played.name()), better.name());
    let (kind, harm) = match Reason::between(board, better, played) {
        Some(Reason::Survives) => ("risk", "let the next tile end the game".into()),
        Some(Reason::KeepsCorner(tile)) => {
            ("corner", format!("pulled your {tile} out of its corner"))
        }
        Some(Reason::ReachesCorner(tile)) => {
            ("corner", format!("left your {tile} away from a corner"))
        }
        Some(Reason::Makes(tile)) => ("lost-merge", format!("passed up merging two {}s", tile / 2)),
        Some(Reason::LinesUp(tile)) => ("lost-merge", format!("kept two {tile}s apart")),
        Some(Reason::Frees(squares)) => {
            ("lost-merge", format!("made {} fewer", count(squares, "merge")))
        }
        None => ("disorder", "left the tiles harder to merge, a few moves on".into()),
    };
    (kind, format!("{way} {harm}. Going {other} was better."))
}

pub(super) fn conclusion(
    accuracy: Option<usize>,
    moves: usize,
    findings: &Findings<Twenty48>,
) -> Conclusion {
    let turning_point = findings.moments.iter().find(|moment| moment.severity == Severity::Blunder);
    let summary = match (turning_point, findings.moments.len()) {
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
