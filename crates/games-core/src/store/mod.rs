//! What a player keeps: games in progress, results, settings and backups.
//!
//! A game reads and writes only the small, quick [`Storage`], so a move is stored before the next
//! can be made. The site then files what is finished in a large, slow archive, which leaves a
//! [`Summary`] in its place. Without an archive, results simply stay where they were written.
//!
//! Damaged data is set aside and never deleted. Data from a newer version is never overwritten.
//! `docs/formats.md` lists the keys.

#[doc(hidden)]
pub mod archive;
pub mod backup;
mod dailies;
mod details;
mod entry;
mod forms;
mod keys;
mod medals;
mod origin;
mod progress;
mod result;
mod results;
mod save;
mod saves;
mod stats;
mod storage;
mod summary;
mod times;
mod union;
mod waiting;

#[doc(hidden)]
pub use dailies::Dailies;
pub(crate) use dailies::archived_outcome;
#[doc(hidden)]
pub use details::Details;
pub(crate) use entry::Entry;
#[doc(hidden)]
pub use forms::{Average, Form, Measure};
pub(crate) use keys::device_key;
pub(crate) use keys::jotting_key;
pub use keys::setting_key;
pub(crate) use keys::spoilers_key;
pub use medals::Medals;
pub use origin::Origin;
pub use progress::Progress;
pub use result::{GameResult, Score};
pub(crate) use result::{OUTSIDE_BOARDS, SECOND_CHANCES};
pub(crate) use results::{add_detailed_entry, add_entry, entry_of, known_results, result_of};
pub use results::{add_result, results};
#[doc(hidden)]
pub use save::attempt_in;
pub(crate) use saves::SavedGame;
pub use saves::{Slot, list_saves, prune_saves};
pub use stats::{Streak, Totals};
pub(crate) use storage::set_aside;
pub use storage::{MemoryStorage, Storage, StoreError};
#[doc(hidden)]
pub use summary::{Counts, Summary};
pub(crate) use times::MoveTimes;
#[doc(hidden)]
pub use waiting::games_in_progress;
