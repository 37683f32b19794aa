//! The review, for any game. The table puts a finished game in `data-attempt`, and the game's worker
//! judges it. To show a moment, this stops the table's replay there and hands it the sketch.

mod line;
mod widget;
mod wording;

pub(super) use widget::mount;
