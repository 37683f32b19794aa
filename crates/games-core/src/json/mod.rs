//! JSON, as everything stored or sent to the worker is read and written.
//!
//! `serde_json` writes it. Its reader would be a tenth of a game's page, mostly for exact floats
//! and for quoting them in errors, so reading goes through a small adapter over `hifijson`.
//!
//! This module is shared with the site, and is no part of the crate's stable interface.

mod error;
mod parts;
mod reader;
mod tokens;

pub use error::Error;
pub(crate) use parts::{items, members};
use serde::{Serialize, de::DeserializeOwned};

use self::tokens::Tokens;

/// Reads one value, with nothing but white space after it.
pub fn from_str<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let mut tokens = Tokens::new(text);
    let value = T::deserialize(&mut tokens)?;
    tokens.end()?;
    Ok(value)
}

/// Writes a value on one line.
pub fn to_string(value: &impl Serialize) -> String {
    // Not `expect`, which would link the code that describes the error.
    let Ok(text) = serde_json::to_string(value) else { panic!("a key is not a string") };
    text
}

/// One object with the members of two, as this module wrote them. Neither may be empty.
pub(crate) fn joined(mut first: String, second: &str) -> String {
    first.pop();
    first.push(',');
    first.extend(second.chars().skip(1));
    first
}

#[cfg(test)]
mod tests;
