//! The board, its squares and its moves.

use games_core::{
    Game, Outcome,
    minefield::{Chance, Effect, Field, Logic, Minefield, Square},
};

use crate::shell::format;

pub(crate) const DIG_ANYWHERE: &str = "Dig anywhere to begin.";
pub(crate) const NOTHING_TO_FLAG: &str = "Dig first. There are no mines to flag until you do.";
pub(crate) const NOT_WHOLE_NUMBERS: &str =
    "Give a whole number for the width, the height and the mines.";

pub(crate) fn logic(logic: Logic) -> &'static str {
    match logic {
        Logic::Simple => "Simple",
        Logic::Pairs => "Pairs",
        Logic::Full => "Full",
    }
}

pub(crate) fn field(field: Field) -> String {
    format!("{} × {}, {}", field.width(), field.height(), format::count(field.mines(), "mine"))
}

/// The counter. A win flags every mine that is left.
pub(crate) fn mines_left(game: &Minefield) -> i32 {
    let unflagged = game.field().mines() as i32 - game.flags() as i32;
    if game.outcome() == Outcome::Won { 0 } else { unflagged }
}

pub(super) fn chance(chance: Chance) -> String {
    match chance.per_ten_thousand() {
        whole if whole % 100 == 0 => format!("{}%", whole / 100),
        part => format!("{}%", format::hundredths(part)),
    }
}

/// Both are counted from 0.
pub(crate) fn place(row: usize, column: usize) -> String {
    format!("row {}, column {}", row + 1, column + 1)
}

pub(crate) fn start_at(place: &str) -> String {
    format!("Start at the marked square: {place}.")
}

/// What to do with the first square of a hint.
pub(crate) fn instruction(is_safe: bool, place: &str) -> String {
    format!("{} {place}.", if is_safe { "Dig" } else { "Flag" })
}

pub(crate) fn effect(effect: &Effect, game: &Minefield) -> String {
    match *effect {
        Effect::Exploded(_) => "A mine.".into(),
        Effect::Flagged(square) if game.squares()[square] == Square::Flagged => "Flagged.".into(),
        Effect::Flagged(_) => "Flag removed.".into(),
        Effect::Opened(ref opened) => match (opened.len(), game.squares()[opened[0]]) {
            (1, Square::Open(number)) => format!("{number}."),
            (count, _) => format!("Opened {count} squares."),
        },
    }
}

/// What a square's label may add to its name.
pub(crate) enum Note {
    Start,
    Safe,
    Mine,
    Clue,
    Chance(Chance),
}

pub(crate) fn square(square: usize, game: &Minefield, note: Option<Note>) -> String {
    const NUMBERS: [&str; 9] = ["blank", "1", "2", "3", "4", "5", "6", "7", "8"];
    let is_mine = game.shows_mine(square);
    let name = match game.squares()[square] {
        _ if game.exploded() == Some(square) => "exploded mine",
        Square::Open(number) => NUMBERS[usize::from(number)],
        Square::Flagged if game.outcome() == Outcome::Lost && !is_mine => "wrong flag",
        Square::Flagged => "flag",
        Square::Hidden if is_mine => "mine",
        Square::Hidden => "hidden",
    };
    let note = match note {
        None => return name.into(),
        Some(Note::Start) => "start here",
        Some(Note::Safe | Note::Chance(Chance::SAFE)) => "safe",
        Some(Note::Mine) => "a mine",
        Some(Note::Clue) => "clue",
        Some(Note::Chance(odds)) => &chance(odds),
    };
    format!("{name}, {note}")
}
