//! What any page asks of the archive.

use std::cell::Cell;

use games_core::store::Storage;

use super::with_store;
use crate::shell::{notice, storage};

const NO_ARCHIVE: &str = "This browser is not letting Fairground keep a history. Results and games \
    in progress are still saved while there is room, but finished games cannot be watched later.";
const ARCHIVE_FAILED: &str = "Your result is saved, but could not be added to your history. This \
    device may be out of room. To be safe, export a backup from Results.";

thread_local!(static HAS_SEEN_A_GAME: Cell<bool> = const { Cell::new(false) });

/// Files all that is due. After the page's first game, the player has something to lose: the
/// browser is asked to keep it, and the player is told of anything that is not being kept.
pub async fn file(is_after_game: bool) {
    let (has_archive, filed) =
        with_store(async |store| (store.has_archive(), store.file().await)).await;
    storage::announce_change();
    // A demo or an unfair game leaves nothing to keep.
    let has_stored = || !storage::local().keys("").is_empty();
    if is_after_game && has_stored() && !HAS_SEEN_A_GAME.replace(true) {
        storage::request_persistence(drop);
        match filed {
            _ if storage::is_failing() => {}
            Err(_) => notice::show(ARCHIVE_FAILED),
            Ok(()) if !has_archive => notice::show(NO_ARCHIVE),
            Ok(()) => {}
        }
    }
}

/// Brings back whatever the archive has for a slot.
pub async fn recall(game: &str, slot: &str) {
    if let Err(error) = with_store(async |store| store.recall(game, slot).await).await {
        notice::show(&format!("Your earlier game could not be opened, because {error}."));
    }
    storage::announce_change();
}
