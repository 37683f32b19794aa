//! A game that was played somewhere else, of which only the guesses and their colours are known.
//!
//! A [`Sheet`] holds what was entered, right or wrong. Checking it gives a [`Game`], or a [`Fault`]
//! that points at tiles. Any five letters will do as a guess or as the answer, since other sites
//! have other lists.
//!
//! ```
//! use games_core::words::outside::Sheet;
//!
//! let mut sheet = Sheet::default();
//! sheet.guesses = "error tower".into();
//! sheet.paste("🟨⬛⬛🟨🟩\n🟨🟨⬛🟩🟩")?;
//! assert_eq!(sheet.check().unwrap().words_left().everyday[0], "other".parse()?);
//!
//! sheet.paste("🟨⬛⬛🟨🟩\n🟨🟨⬛🟩⬛")?;
//! assert_eq!(sheet.check().unwrap_err().tiles, [4, 9]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This module is shared with the site, and is no part of the crate's stable interface.

mod fault;
mod game;
mod help;
mod paste;
mod review;
mod sheet;
#[cfg(test)]
mod tests;

pub use fault::{Fault, colour};
pub use game::{Game, WordsLeft};
pub use paste::{PasteError, has_squares};
pub use review::Reviewed;
pub use sheet::Sheet;
