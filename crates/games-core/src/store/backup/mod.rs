//! Everything a player has stored, as one JSON file.
//!
//! Importing is a union: in any order and any number of times it comes to the same, and loses no
//! move of either side. It believes nothing that the rules have not replayed.

mod bin;
mod check;
mod export;
mod file;
mod games;
mod import;
#[doc(hidden)]
pub mod reminder;
#[doc(hidden)]
pub mod settings;

#[doc(hidden)]
pub use bin::Removal;
#[doc(hidden)]
pub use check::{Fault, Item};
pub use export::{export, set_aside_count};
#[doc(hidden)]
pub use file::check_beginning;
pub use file::{BackupError, MAX_BYTES};
#[doc(hidden)]
pub use import::Report;
pub use import::{Imported, import};
