//! What a player keeps: games in progress, results, settings and backups.
//!
//! All of it goes through the small [`Storage`] trait, under these keys:
//!
//! | Key | Value |
//! | --- | --- |
//! | `setting:SCOPE:NAME` | plain text |
//! | `save:GAME:SLOT` | a game's setup, progress and latest moves |
//! | `moves:GAME:SLOT:ID:N` | an earlier run of its moves |
//! | `moves:GAME:SLOT:ID:N:times` | when each of those was made |
//! | `results:GAME:YYYY-MM` | a month of results |
//! | `aside:HASH:KEY` | what was found damaged under `KEY`, untouched |
//!
//! Damaged data is set aside and never deleted. Data from a newer version is never overwritten.

pub mod backup;
mod origin;
mod progress;
mod results;
mod saves;
mod stats;
mod storage;
mod times;

pub use origin::Origin;
pub use progress::Progress;
pub(crate) use results::result_of;
pub use results::{GameResult, Score, add_result, results};
pub(crate) use saves::SavedGame;
pub use saves::{Slot, list_saves, prune_saves};
pub use stats::{Streak, Totals};
pub use storage::{MemoryStorage, Storage, StoreError, setting_key};
pub(crate) use times::MoveTimes;
