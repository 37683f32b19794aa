//! Everything a player has stored, as one JSON file.
//!
//! Importing merges: nothing already here is lost, twice is the same as once, and a file that
//! cannot be taken whole changes nothing.

mod export;
mod file;
mod merge;

pub use export::{export, set_aside_count};
pub use file::{BackupError, MAX_BYTES};
pub use merge::{Imported, import};

#[cfg(test)]
mod tests;
