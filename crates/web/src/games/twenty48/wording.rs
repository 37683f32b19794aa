//! All that is said about a game. Only the worker links the words for hints and mistakes.

use games_core::{
    Direction,
    twenty48::{Advice, Board, Mistake, Proof, Reason, Turn, Twenty48},
};

use crate::shell::{format, table::Ending};

pub(super) const EMPTY: &str = "empty";
pub(super) const REVIEWING: &str = "Going through the game…";
pub(super) const NO_MISTAKES: &str = "No slips: a hint would have said just what you played.";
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
    let (direction, square) = (turn.direction.name(), turn.new_square);
    let (tile, row, column) = (board.tile(square), square / 4 + 1, square % 4 + 1);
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

pub(super) fn hint(best: Direction, advice: &Advice, board: Board) -> String {
    let why = match (advice.reason(board), advice.losses().nth(1)) {
        (Some((rival, reason)), _) => advantage(reason, "It", rival),
        (None, None) => "It is the only move.".into(),
        (None, Some((rival, ..=0.0))) => format!("{} is just as good.", way(rival)),
        (None, Some((rival, _))) => looking_ahead("it", rival),
    };
    format!("Go {}. {why}", best.name())
}

fn way(direction: Direction) -> String {
    format::capitalised(direction.name())
}

/// What a move, called `better`, has over its rival.
fn advantage(reason: Reason, better: &str, rival: Direction) -> String {
    let (name, capital) = (rival.name(), way(rival));
    match reason {
        Reason::Survives => format!("After {name}, the next tile could end the game."),
        Reason::KeepsCorner(tile) => format!("{capital} would pull your {tile} out of its corner."),
        Reason::Makes(tile) => format!("{better} merges two {}s, and {name} does not.", tile / 2),
        Reason::ReachesCorner(tile) => format!("{better} takes your {tile} into a corner."),
        Reason::LinesUp(tile) => format!("{better} puts two {tile}s side by side, ready to merge."),
        Reason::Frees(squares) => {
            format!("{better} frees {} than {name}.", format::count(squares, "more square"))
        }
    }
}

fn looking_ahead(better: &str, rival: Direction) -> String {
    format!("A few moves on, {better} tends to leave a better board than {}.", rival.name())
}

/// The name of the move that comes after so many.
pub(super) fn move_after(played: usize) -> String {
    format!("Move {}", format::number(played + 1))
}

pub(super) fn mistake(&Mistake { board, played, better, .. }: &Mistake) -> String {
    let why = match Reason::between(board, better, played) {
        Some(reason) => advantage(reason, "That", played),
        None => looking_ahead("that", played),
    };
    format!("You went {}, but {} was better. {why}", played.name(), better.name())
}
