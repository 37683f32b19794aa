//! All that is said about a game. A mode that is not known here gets no words, not another's.

use games_core::{
    memory::{Memory, Mode, Phase, Proof, Speed},
    store::Score,
};

use crate::shell::{format, table::Ending};

pub(super) const HOW_TO_HIDE: &str = "Press S to hide them.";
pub(super) const VOIDED: &str = "You were away for that showing, so it does not count.";

pub(super) fn proof(proof: &Proof) -> String {
    match *proof {
        Proof::Fair { layouts } => {
            format!("One of {} layouts, each as likely as any other.", large_number(layouts))
        }
        Proof::Unchecked { layouts } => format!(
            "One of {} layouts. It came in a link, so its shuffle is unchecked.",
            large_number(layouts)
        ),
        Proof::Biased { dealt, unmoved } => {
            let unmoved = format::count(unmoved, "number");
            format!("Not a fair shuffle. In {dealt} layouts, {unmoved} stayed in place.")
        }
    }
}

fn large_number(value: u128) -> String {
    match u32::try_from(value) {
        Ok(value) => format::number(value),
        // The browser's logarithm, since `ilog10` would add 128-bit division to the page.
        Err(_) => format!("more than 10^{}", js_sys::Math::log10(value as f64) as u32),
    }
}

/// The number above the board that says how the game is going.
#[derive(Default)]
pub(super) struct Figure {
    pub(super) name: &'static str,
    pub(super) value: String,
}

pub(super) fn figure(game: &Memory, mode: Mode) -> Figure {
    let (name, value) = match mode {
        Mode::Classic { .. } => ("Recall", format::duration(game.recall_ms())),
        Mode::Flash { .. } => ("Right", format!("{}/{}", game.cleared(), rounds_played(game))),
        Mode::Ladder => ("Strikes", format!("{}/3", game.missed())),
        _ => return Figure::default(),
    };
    Figure { name, value }
}

fn rounds_played(game: &Memory) -> u8 {
    game.cleared() + game.missed()
}

/// A time has its unit. A count of numbers or of rounds stands alone.
pub(super) fn best(best: Option<Score>) -> String {
    match best {
        None => "–".into(),
        Some(Score::Millis(ms)) => format::duration(ms),
        Some(count) => count.value().to_string(),
    }
}

/// The label of the main button, if there is one.
pub(super) fn advance_label(phase: Phase, mode: Mode, is_untimed: bool) -> Option<&'static str> {
    match (phase, mode) {
        (Phase::Waiting, _) => Some("Start"),
        (Phase::Missed(_), _) => Some("Next round"),
        (Phase::Showing, Mode::Classic { .. }) => Some("I’m ready"),
        (Phase::Showing, Mode::Flash { .. }) if is_untimed => Some("I’m ready"),
        (Phase::Showing | Phase::Recalling | Phase::Cleared, _) => None,
    }
}

pub(super) fn prompt(phase: Phase, mode: Mode) -> &'static str {
    match phase {
        Phase::Showing if mode == Mode::Ladder => "Tap 1 when you are ready.",
        Phase::Recalling => "Tap them in order.",
        _ => "",
    }
}

pub(super) fn hint(number: u8, square: u8, mode: Mode) -> String {
    format!("{number} is at {}.", place(square, mode))
}

pub(super) fn ending(game: &Memory, mode: Mode) -> Ending {
    let (title, detail) = match mode {
        _ if game.phase() == Phase::Waiting => {
            ("Called off".into(), "Too many showings were missed.".into())
        }
        Mode::Classic { tiles, .. } if game.has_won() => {
            let title = speed(Speed::of(tiles, game.recall_ms()));
            (title.into(), format!("All {tiles} in {}.", format::duration(game.recall_ms())))
        }
        Mode::Classic { tiles, .. } => {
            ("Not that one".into(), format!("You had {} of {tiles}.", game.found()))
        }
        Mode::Flash { show_ms } => {
            let title = format!("{} of {}", game.cleared(), rounds_played(game));
            (title, format!("Right at {show_ms} ms."))
        }
        Mode::Ladder => (format::count(game.span(), "number"), "The most you recalled.".into()),
        _ => return Ending::default(),
    };
    Ending { to_share: format!("{title}. {detail}"), title, detail, next: None }
}

fn speed(speed: Speed) -> &'static str {
    match speed {
        Speed::Lightning => "Lightning",
        Speed::Swift => "Swift",
        Speed::Steady => "Steady",
        Speed::Careful => "Careful",
    }
}

/// Where a square is, for a screen reader.
fn place(square: u8, mode: Mode) -> String {
    let (row, column) =
        (usize::from(square) / mode.columns(), usize::from(square) % mode.columns());
    format!("row {}, column {}", row + 1, column + 1)
}

/// What a screen reader hears after a move. A hidden number is never in it.
pub(super) fn narration(game: &Memory, mode: Mode) -> String {
    match game.phase() {
        Phase::Showing => {
            let places = (1..)
                .zip(game.layout())
                .map(|(n, &square)| format!("{n}: {}. ", place(square, mode)));
            places.collect()
        }
        Phase::Recalling if game.found() == 0 => "Hidden. Find 1.".into(),
        Phase::Recalling => format!("{}.", game.found()),
        Phase::Cleared => format!("All {}.", game.found()),
        Phase::Missed(square) => {
            let (tapped, next) = (game.number_on(square).unwrap_or_default(), game.found());
            format!(
                "That was {tapped}. {} was at {}.",
                next + 1,
                place(game.layout()[usize::from(next)], mode)
            )
        }
        Phase::Waiting => String::new(),
    }
}

pub(super) fn label(game: &Memory, square: u8) -> String {
    match game.number_on(square) {
        None => "empty".into(),
        Some(number) if number <= game.found() => format!("{number}, found"),
        Some(number) if game.is_face_up(number) => number.to_string(),
        Some(_) => "hidden".into(),
    }
}
