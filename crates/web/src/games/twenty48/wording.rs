//! All that is said about a game. Only the worker links the words for hints.

use std::fmt::Display;

use games_core::{
    Direction,
    store::Score,
    twenty48::{Advice, Board, Proof, Reason, Turn, Twenty48, wording::drawback},
};

use crate::shell::{format, table::Ending};

pub(super) const EMPTY: &str = "empty";
pub(super) const AUTOPLAYING: &str = "Autoplay is on. Make a move to take over.";

/// With no more free squares than this, the guide says so.
const CROWDED: usize = 1;

pub(super) fn proof(proof: &Proof) -> String {
    match *proof {
        Proof::MergedOnce { .. } => "No tile merges twice in one move.".into(),
        Proof::MayMergeTwice { .. } => "A tile could merge twice in one move.".into(),
        Proof::MergedTwice { repeats, .. } => {
            format!("Tiles merged twice in one move: {} so far.", format::count(repeats, "time"))
        }
    }
}

/// What to do now. A newcomer learns the rules one at a time, as the tiles grow.
pub(super) fn guide(game: &Twenty48, goal: u32, is_newcomer: bool, moves: usize) -> String {
    let advice = match game.board().best_tile() {
        _ if game.has_reached_goal() => "That is a win. Play on for a higher score.",
        _ if game.board().blanks().count() <= CROWDED => "Nearly full. Merge to make room.",
        _ if !is_newcomer => "",
        _ if moves == 0 => "Swipe, or press an arrow key, to slide all the tiles.",
        _ if game.merges() == 0 => "Slide two equal tiles together, and they merge.",
        ..16 => "Merging doubles a tile. Every move adds a new one.",
        16..128 => "Tip: keep your biggest tile in a corner.",
        _ => "",
    };
    if advice.is_empty() { format!("Slide and merge your way to {goal}.") } else { advice.into() }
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
    let (direction, square, side) = (turn.direction.name(), turn.new_square, board.size().side());
    let (tile, row, column) = (board.tile(square), square / side + 1, square % side + 1);
    format!("Moved {direction}{made}. New {tile}, row {row}, column {column}.")
}

pub(super) fn ending(game: &Twenty48) -> Ending {
    let (points, tile) = (format::count(game.score(), "point"), game.board().best_tile());
    let (title, detail) = match game.has_reached_goal() {
        true => (format!("You made {tile}"), format!("{points}, and no moves left.")),
        false => ("No moves left".into(), format!("{points}, and your best tile was {tile}.")),
    };
    Ending { title, detail, to_share: format!("{points}, best tile {tile}"), next: None }
}

pub(super) fn result_so_far(score: Score, is_helped: bool) -> String {
    format!("{} so far{}", format::score(score), if is_helped { ", with help" } else { "" })
}

pub(super) fn record_full(cause: impl Display) -> String {
    format!("That is as far as it goes: {cause}.")
}

/// The three steps of a hint. `reason` is what the best move has over a rival.
pub(super) fn hint(
    best: Direction,
    advice: &Advice,
    reason: Option<(Direction, Reason)>,
) -> [String; 3] {
    let (nudge, why) = match (reason, advice.losses().nth(1)) {
        (Some((rival, reason)), _) => (nudge(reason), drawback(rival, Some(reason))),
        (None, None) => (
            "There is only one move.".into(),
            "Look for a gap, or for two equal tiles side by side.".into(),
        ),
        (None, Some((rival, ..=0.0))) => (
            "There is more than one best move.".into(),
            format!("Going {} is as good as any.", rival.name()),
        ),
        (None, Some((rival, _))) => ("Think a few moves ahead.".into(), drawback(rival, None)),
    };
    [nudge, why, format!("Go {}.", best.name())]
}

fn nudge(reason: Reason) -> String {
    match reason {
        Reason::Survives => "Careful: a wrong move here could end the game.".into(),
        Reason::KeepsCorner(_) | Reason::ReachesCorner(_) => {
            "Think about your biggest tile.".into()
        }
        Reason::Traps(_) => "Think about where your small tiles will end up.".into(),
        Reason::Makes(_) | Reason::Frees(_) => "Look for a merge.".into(),
        Reason::LinesUp(_) => "Look for a way to set up a merge.".into(),
    }
}
