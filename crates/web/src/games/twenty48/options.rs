//! What the player can choose. Every game is dealt alike, so that is only autoplay's speed.

use super::{bindings::AUTOPLAY_WAIT, jobs::Table};

pub(super) fn autoplay_wait_ms(table: &Table) -> u32 {
    table.controls().parse(AUTOPLAY_WAIT).unwrap_or_default()
}
