//! Words as people type them.

use std::str::FromStr;

use super::{Error, Word};

impl FromStr for Word {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Some(stranger) = text.chars().find(|letter| !letter.is_ascii_alphabetic()) {
            return Err(Error::NotALetter(stranger));
        }
        let letters: [u8; Self::LENGTH] =
            text.as_bytes().try_into().map_err(|_| Error::Length(text.len()))?;
        Ok(Self(letters.map(|letter| letter.to_ascii_uppercase() - b'A')))
    }
}

impl TryFrom<String> for Word {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}
