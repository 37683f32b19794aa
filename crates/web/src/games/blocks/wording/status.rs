//! What stands around the well: the figures, the card, the proof line and the ending.

use games_core::{
    Game, Outcome,
    blocks::{Blocks, LONGEST_WAIT, Mode, Proof},
    store::Score,
};

use crate::shell::{format, table::Ending};

pub(crate) fn lines(game: &Blocks) -> String {
    match game.mode().goal().filter(|_| game.mode() == Mode::Sprint) {
        Some(goal) => format!("{}/{goal}", game.lines()),
        None => game.lines().to_string(),
    }
}

/// The time played or, where there is a limit, the time left.
pub(crate) fn time(game: &Blocks) -> String {
    match game.mode().limit_ms() {
        // Rounded up, so that it reads 0:00 only at the end.
        Some(limit) => format::clock(limit - game.elapsed_ms() + 999),
        None if game.mode().has_gravity() => format::clock(game.elapsed_ms()),
        None => "–".into(),
    }
}

/// How a game that is waiting asks to be set going.
pub(crate) struct Prompt {
    pub(crate) title: &'static str,
    /// It follows "Tap to".
    pub(crate) verb: &'static str,
    pub(crate) button: &'static str,
}

pub(crate) fn prompt(has_begun: bool) -> Prompt {
    match has_begun {
        true => Prompt { title: "Paused", verb: "go on", button: "Resume" },
        false => Prompt { title: "Ready?", verb: "start", button: "Start" },
    }
}

pub(crate) fn aim(mode: Mode) -> &'static str {
    match mode {
        Mode::Marathon => "Fill rows to clear them. Can you reach 150?",
        Mode::Sprint => "Clear 40 lines, as fast as you can.",
        Mode::Attack => "Score all you can in two minutes.",
        Mode::Practice => "Nothing falls until you drop it.",
        _ => "",
    }
}

pub(crate) fn best(best: Option<Score>) -> String {
    best.map(|best| format!("Best: {}", format::score(best))).unwrap_or_default()
}

pub(crate) fn proof(proof: &Proof) -> String {
    let (longest_wait, limit) = match *proof {
        Proof::Limited { longest_wait } => {
            (longest_wait, format!("The bag allows {LONGEST_WAIT} at most."))
        }
        Proof::Unlimited { longest_wait } => {
            (longest_wait, "With no bag, there is no limit.".into())
        }
    };
    format!("Longest wait for a shape: {longest_wait}. {limit}")
}

pub(crate) fn ending(game: &Blocks) -> Ending {
    let (lines, points) =
        (format::count(game.lines(), "line"), format::count(game.score(), "point"));
    let tally = format!("{points}, {lines}.");
    let (title, detail) = match (game.outcome(), game.mode()) {
        (Outcome::Won, Mode::Sprint) => {
            let hundredths =
                u64::from(game.placed()) * 100_000 / u64::from(game.elapsed_ms().max(1));
            let pace = format::hundredths(hundredths);
            (format::duration(game.elapsed_ms()), format!("{lines}, at {pace} pieces a second."))
        }
        (Outcome::Won, Mode::Attack) => ("Time’s up".into(), tally),
        (Outcome::Won, _) => ("You made it".into(), tally),
        (Outcome::Lost | Outcome::Playing, _) => ("The well is full".into(), tally),
    };
    Ending { to_share: format!("{title}. {detail}"), title, detail, next: None }
}
