//! All that is said about a game. Only the worker links the words for hints and mistakes.

use games_core::{
    Direction,
    twenty48::{Advice, Board, Mistake, Proof, Turn, Twenty48},
};

use crate::{
    figures::percent,
    shell::{format, table::Ending},
};

pub(super) const EMPTY: &str = "empty";
pub(super) const REVIEWING: &str = "Going through the game…";
pub(super) const NO_MISTAKES: &str = "The advisor would have played just as you did.";

pub(super) fn proof(proof: &Proof) -> String {
    let count = |merges: u32| format::count(merges, "merge");
    match *proof {
        Proof::MergedOnce { merges: 0 } => "No tile will merge twice in one move.".into(),
        Proof::MergedOnce { merges } => {
            format!("{}, and no tile merged twice in a move.", count(merges))
        }
        Proof::MayMergeTwice { merges } => {
            format!("A tile may merge twice. In {}, none has yet.", count(merges))
        }
        Proof::MergedTwice { merges, repeats } => {
            format!("{repeats} of {} took a tile that had just been made.", count(merges))
        }
    }
}

/// "Make 2048", and then "2048 made".
pub(super) fn goal(game: &Twenty48, goal: u32) -> String {
    if game.has_reached_goal() { format!("{goal} made") } else { format!("Make {goal}") }
}

pub(super) fn goal_reached(goal: u32) -> String {
    format!("You made {goal}! That is a win. Play on for a higher score.")
}

/// What a screen reader hears. `made` holds the tiles that merging made.
pub(super) fn turn(turn: &Turn, made: &[u32], board: Board) -> String {
    let made = match made {
        [] => String::new(),
        _ => format!(", made {}", format::list(made)),
    };
    let (direction, square) = (turn.direction.name(), turn.new_square);
    let (tile, row, column) = (board.tile(square), square / 4 + 1, square % 4 + 1);
    format!("Moved {direction}{made}. New {tile}, row {row}, column {column}.")
}

pub(super) fn ending(game: &Twenty48) -> Ending {
    let points = format::count(game.score(), "point");
    Ending {
        title: "No moves left".into(),
        detail: format!("{points}."),
        to_share: format!("{points}, best tile {}", game.board().best_tile()),
        next: None,
    }
}

/// The moves in order, each with what it gives up.
pub(super) fn hint(best: Direction, advice: &Advice) -> String {
    let with_loss =
        |(way, loss): (Direction, f32)| format!("{} (−{})", way.name(), percent(loss.into()));
    let (best, others) = (best.name(), format::list(advice.losses().skip(1).map(with_loss)));
    if others.is_empty() {
        format!("Go {best}: it is the only move.")
    } else {
        format!("Go {best}. Next best: {others}.")
    }
}

/// The name of the move that comes after so many.
pub(super) fn move_after(played: usize) -> String {
    format!("Move {}", format::number(played + 1))
}

pub(super) fn mistake(mistake: &Mistake) -> String {
    let (played, better) = (mistake.played.name(), mistake.better.name());
    let loss = percent(mistake.loss.into());
    format!("You went {played}. The advisor prefers {better}, and rates your move {loss} lower.")
}
