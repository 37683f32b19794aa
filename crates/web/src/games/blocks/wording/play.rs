//! What happens in the well, mostly for a screen reader.

use games_core::{
    Game,
    blocks::{Action, Blocks, Event, Piece, Shape, Spin, Well},
};

use crate::shell::format;

pub(crate) const PAUSED: &str = "Paused.";
pub(crate) const NOT_POSSIBLE: &str = "Not possible.";
/// The feat of clearing one line.
pub(crate) const SINGLE: &str = "Single";

/// What a move achieved, a phrase at a time.
pub(crate) fn feats(event: &Event, new_level: Option<u32>) -> Vec<String> {
    const LINES: [Option<&str>; 5] =
        [None, Some(SINGLE), Some("Double"), Some("Triple"), Some("Four lines")];
    let mut feats = Vec::new();
    let Some(landing) = event.landing else { return feats };
    let chain = landing.back_to_back.then_some("Back to back");
    let spin = landing.spin.map(|spin| match spin {
        Spin::Mini => "Mini T-spin",
        Spin::Full => "T-spin",
    });
    let all_clear = landing.perfect.then_some("All clear");
    for feat in [chain, spin, LINES[landing.lines() as usize], all_clear].into_iter().flatten() {
        feats.push(feat.into());
    }
    if landing.combo > 0 {
        feats.push(format!("Combo {}", landing.combo));
    }
    if let Some(level) = new_level {
        feats.push(format!("Level {level}"));
    }
    feats
}

/// What a move did, if there is time to hear it.
pub(crate) fn event(event: &Event, feats: &[String], game: &Blocks) -> Option<String> {
    match event.action {
        _ if event.landing.is_some() => {
            let mut words = String::new();
            for feat in feats {
                words += feat;
                words += ". ";
            }
            Some(if game.outcome().is_over() { words } else { words + &piece(game) })
        }
        Action::Hold => Some(format!("Held. {}", piece(game))),
        Action::Wait | Action::Down => None,
        _ => (!game.mode().has_gravity()).then(|| position(game)),
    }
}

/// The piece in play. Without gravity there is time to hear where it is, too.
pub(crate) fn piece(game: &Blocks) -> String {
    let letter = game.piece().shape().letter();
    match game.mode().has_gravity() {
        true => format!("{letter} piece."),
        false => {
            format!("{letter} piece, {} Next {}.", position(game), game.previews()[0].letter())
        }
    }
}

fn position(game: &Blocks) -> String {
    let landed = game.well().dropped(game.piece());
    let facing =
        ["flat", "turned right", "upside down", "turned left"][usize::from(landed.facing())];
    let squares = landed.squares();
    let is_over_gap = |&(x, y): &(i8, i8)| {
        y > 0 && game.well().at(x, y - 1).is_none() && !squares.contains(&(x, y - 1))
    };
    let gap = if squares.iter().any(is_over_gap) { ", over a gap" } else { "" };
    format!("{facing}, {}, lands on row {}{gap}.", columns(landed), landed.bottom() as u32 + 1)
}

fn columns(piece: Piece) -> String {
    let (mut first, mut last) = (u32::MAX, 0);
    for (x, _) in piece.squares() {
        let column = x as u32 + 1;
        (first, last) = (first.min(column), last.max(column));
    }
    if first == last { format!("column {first}") } else { format!("columns {first} to {last}") }
}

/// The whole position, on request.
pub(crate) fn survey(game: &Blocks) -> String {
    let heights = format::list((0..Well::COLUMNS).map(|x| game.well().height(x) as u32));
    let next = format::list(game.previews().iter().map(|shape| shape.letter()));
    let held = game.held().map(Shape::letter).map_or("nothing".into(), String::from);
    let letter = game.piece().shape().letter();
    format!("Heights {heights}. {letter} piece, {} Holding {held}. Next {next}.", position(game))
}
