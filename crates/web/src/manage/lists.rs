//! What the archive has to show, read in one turn.

use games_core::store::{
    Progress, StoreError,
    archive::{Holdings, PastGame},
    backup::Removal,
};

use crate::history::with_store;

/// How many more rows each press of a "more" button shows.
pub(super) const PAGE: usize = 10;

#[derive(Default)]
pub(super) struct Lists {
    pub(super) has_archive: bool,
    pub(super) holdings: Holdings,
    pub(super) removals: Vec<Removal>,
    /// The game that the next two are of.
    pub(super) game: String,
    pub(super) in_progress: Vec<(String, Progress)>,
    /// One more than is shown, if there is one more.
    pub(super) past: Vec<PastGame>,
}

impl Lists {
    pub(super) async fn read(game: String, results: usize) -> Result<Self, StoreError> {
        with_store(async |store| {
            if store.is_cut_off() {
                return Err(StoreError::Unavailable);
            }
            let _ = store.file().await;
            Ok(Self {
                has_archive: store.has_archive(),
                holdings: store.holdings().await?,
                removals: store.removals().await?,
                in_progress: store.in_progress(&game).await?,
                past: store.past_games(&game, results + 1).await?,
                game,
            })
        })
        .await
    }
}
