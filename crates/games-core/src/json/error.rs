use std::fmt::Display;

use serde::de::{self, Expected, Unexpected};

/// A cause may quote the text, which may be any length.
const MAX_CAUSE_CHARS: usize = 160;

/// Why text is not the JSON that was expected.
///
/// It is one pointer wide, which makes each of a page's many `?`s shorter.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(Box<Box<str>>);

impl Error {
    pub(super) fn new(cause: &str) -> Self {
        let end = cause.char_indices().nth(MAX_CAUSE_CHARS).map_or(cause.len(), |(end, _)| end);
        Self(Box::new(cause.get(..end).unwrap_or_default().into()))
    }

    fn naming(cause: &str, name: &str) -> Self {
        Self::new(&format!("{cause} “{name}”"))
    }
}

/// Serde's own wording prints the value that was found, and so links float formatting.
impl de::Error for Error {
    fn custom<T: Display>(cause: T) -> Self {
        Self::new(&cause.to_string())
    }

    #[inline(always)]
    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self::new("a value is of the wrong kind")
    }

    #[inline(always)]
    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self::new("a value is out of range")
    }

    #[inline(always)]
    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self::new("a list is too short")
    }

    fn unknown_variant(variant: &str, _: &'static [&'static str]) -> Self {
        Self::naming("there is no choice called", variant)
    }

    fn unknown_field(field: &str, _: &'static [&'static str]) -> Self {
        Self::naming("there is no field called", field)
    }

    fn missing_field(field: &'static str) -> Self {
        Self::naming("it lacks the field", field)
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::naming("it repeats the field", field)
    }
}
