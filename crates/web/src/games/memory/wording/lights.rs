//! What is said of a sequence and of a pattern.

use games_core::memory::{Memory, Mode, Phase};

use super::places::place;
use crate::shell::format;

pub(super) fn guide(game: &Memory, mode: Mode, is_untimed: bool) -> String {
    let (squares, found, goal) = (game.numbers(), game.found(), mode.goal());
    let sentence = match (game.phase(), mode == Mode::Sequence) {
        (Phase::Waiting, true) => {
            &format!("Squares light up in turn. Tap them in that order. Reach {goal} to win.")
        }
        (Phase::Waiting, false) => {
            &format!("Squares light up together. Tap them in any order. Reach {goal} to win.")
        }
        (Phase::Showing, true) if is_untimed => "Untimed: the numbers give the order.",
        (Phase::Showing, false) if is_untimed => "Untimed: look for as long as you like.",
        (Phase::Showing, true) => &format!("Watch the order of these {squares}."),
        (Phase::Showing, false) => &format!("Remember these {squares} squares."),
        (Phase::Recalling, true) if found == 0 => "Your turn. Tap them in the same order.",
        (Phase::Recalling, false) if found == 0 => "Your turn. Tap them in any order.",
        (Phase::Recalling, _) => &format!("{} to go.", squares - found),
        (Phase::Cleared, _) => &format!("All {squares}! Now for one more."),
        (Phase::Missed(square), _) => &miss(square, game),
    };
    sentence.into()
}

fn miss(square: u8, game: &Memory) -> String {
    let nth = |number: u8| format::ordinal(number.into());
    match game.number_on(square) {
        Some(number) => format!("That one was {}, not {}.", nth(number), nth(game.found() + 1)),
        None => "That square did not light up.".into(),
    }
}

/// What to call the square that is to be tapped next.
pub(super) fn wanted(number: u8, mode: Mode) -> String {
    match mode {
        Mode::Sequence => format!("The {} square", format::ordinal(number.into())),
        _ => "One of the squares".into(),
    }
}

/// A title and a detail.
pub(super) fn ending(game: &Memory, mode: Mode) -> (String, String) {
    let feat = if mode == Mode::Sequence { "Repeated in order" } else { "Recalled as a pattern" };
    let detail = match game.has_won() {
        true => format!("{feat}: a win."),
        false => format!("{feat}. It takes {} to win.", mode.goal()),
    };
    (format::count(game.span(), "square"), detail)
}

pub(super) fn narration(game: &Memory, mode: Mode) -> String {
    let (found, squares) = (game.found(), game.numbers());
    match game.phase() {
        Phase::Showing if mode == Mode::Sequence => {
            let step = |(number, &square)| format!("{number}: {}. ", place(square, mode));
            (1_u8..).zip(game.layout()).map(step).collect()
        }
        // In reading order, which is the easiest to follow.
        Phase::Showing => {
            let lit = (0..mode.squares() as u8).filter(|square| game.layout().contains(square));
            lit.fold(format!("{squares} are lit:"), |said, at| {
                format!("{said} {}.", place(at, mode))
            })
        }
        Phase::Recalling if found == 0 => format!("Dark. {}", guide(game, mode, false)),
        Phase::Recalling => format!("{found} of {squares}."),
        Phase::Cleared => format!("All {found}."),
        Phase::Missed(square) => {
            let right = place(game.layout()[usize::from(found)], mode);
            format!("{} {} was at {right}.", miss(square, game), wanted(found + 1, mode))
        }
        Phase::Waiting => String::new(),
    }
}

/// During recall, a square that was lit reads like any other.
pub(super) fn label(game: &Memory, mode: Mode, square: u8, sees_through: bool) -> String {
    let name = |number: u8| if mode == Mode::Sequence { number.to_string() } else { "lit".into() };
    match game.number_on(square) {
        Some(number) if number <= game.found() => format!("{}, found", name(number)),
        Some(number) if game.is_face_up(number) => name(number),
        Some(number) if sees_through => format!("{}, hidden", name(number)),
        _ => "dark".into(),
    }
}
