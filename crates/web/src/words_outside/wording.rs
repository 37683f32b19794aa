//! What the page says of a sheet. The reasons for a fault come from the engine.

use games_core::words::outside::{Game, Sheet, WordsLeft};

use crate::shell::format;

pub(super) const THINKING: &str = "Thinking…";
pub(super) const CLEARED: &str = "Cleared. It can be brought back.";
pub(super) const BROUGHT_BACK: &str = "Brought back.";

/// What there is to say of a sheet that has no fault.
pub(super) fn verdict(sheet: &Sheet, game: &Game) -> String {
    let rows = game.rows().len();
    match rows {
        _ if rows < sheet.rows() => format!("Row {} is waiting for its five letters.", rows + 1),
        0 => "Type your guesses, or paste a grid of squares.".into(),
        _ if game.is_over() => "These colours agree. The game is over, and ready to review.".into(),
        _ => "These colours agree.".into(),
    }
}

pub(super) fn words_left(WordsLeft { everyday, rarer }: &WordsLeft) -> String {
    let fit = |words: usize, kind| {
        format!("{} {}.", format::count(words, kind), if words == 1 { "fits" } else { "fit" })
    };
    match (everyday.len(), rarer.len()) {
        (0, 0) => "No word that we know fits.".into(),
        (0, rarer) => fit(rarer, "rarer word"),
        (everyday, _) => fit(everyday, "everyday word"),
    }
}

pub(super) fn rarer_words(count: usize) -> String {
    format!("And {}, which another site might use", format::count(count, "rarer word"))
}
