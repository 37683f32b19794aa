//! The pieces of a JSON text, in order. Nothing here is generic, so a bundle holds it once.

use std::borrow::Cow;

use hifijson::{Read, SliceLexer, num::Lex as _, str::LexAlloc, token::Lex};

use super::error::Error;

/// Lists and objects are read by recursion, which must not overflow the stack.
const MAX_DEPTH: u8 = 64;

pub(super) struct Tokens<'a> {
    lexer: SliceLexer<'a>,
    text: &'a str,
    depth: u8,
    /// Whether a list or an object has just been opened, so that no comma is due.
    at_first_item: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let lexer = SliceLexer::new(text.as_bytes());
        Self { lexer, text, depth: 0, at_first_item: false }
    }

    /// The first byte of the next token.
    pub(super) fn peek(&mut self) -> Option<u8> {
        self.lexer.ws_peek()
    }

    pub(super) fn expected(&self, what: &str) -> Error {
        match self.position() {
            end if end == self.text.len() => Error::new("it ends too soon"),
            read => Error::new(&format!("{what} is expected at byte {}", read + 1)),
        }
    }

    /// How many bytes have been read.
    fn position(&self) -> usize {
        self.text.len() - self.lexer.as_slice().len()
    }

    fn take(&mut self, byte: u8, what: &str) -> Result<(), Error> {
        if self.peek() != Some(byte) {
            return Err(self.expected(what));
        }
        self.lexer.take_next();
        Ok(())
    }

    pub(super) fn end(&mut self) -> Result<(), Error> {
        self.peek().map_or(Ok(()), |_| Err(self.expected("the end")))
    }

    /// `None` is `null`.
    pub(super) fn keyword(&mut self) -> Result<Option<bool>, Error> {
        self.peek();
        self.lexer.null_or_bool().ok_or_else(|| self.expected("a value"))
    }

    pub(super) fn text(&mut self) -> Result<Cow<'a, str>, Error> {
        self.take(b'"', "text")?;
        self.lexer.str_string().map_err(|_| self.expected("valid text"))
    }

    /// A number as it is written.
    pub(super) fn numeral(&mut self) -> Result<&'a str, Error> {
        self.peek();
        let start = self.position();
        let is_valid = self.lexer.num_ignore().validate().is_ok();
        let numeral = self.text.get(start..self.position()).filter(|_| is_valid);
        numeral.ok_or_else(|| self.expected("a number"))
    }

    pub(super) fn unsigned(&mut self) -> Result<u64, Error> {
        self.numeral()?.parse().map_err(|_| self.expected("a whole number, from 0 up,"))
    }

    pub(super) fn signed(&mut self) -> Result<i64, Error> {
        self.numeral()?.parse().map_err(|_| self.expected("a whole number"))
    }

    /// Opens a list with `[`, or an object with `{`.
    pub(super) fn open(&mut self, bracket: u8) -> Result<(), Error> {
        if self.depth == MAX_DEPTH {
            return Err(Error::new("it is nested too deeply"));
        }
        self.take(bracket, if bracket == b'[' { "a list" } else { "an object" })?;
        (self.depth, self.at_first_item) = (self.depth + 1, true);
        Ok(())
    }

    /// Moves on to the next item of the open list or object, if there is one.
    pub(super) fn has_item(&mut self) -> Result<bool, Error> {
        let is_first = std::mem::take(&mut self.at_first_item);
        match self.peek() {
            Some(b']' | b'}') => Ok(false),
            _ if is_first => Ok(true),
            _ => self.take(b',', "a comma").map(|()| true),
        }
    }

    pub(super) fn colon(&mut self) -> Result<(), Error> {
        self.take(b':', "a colon")
    }

    pub(super) fn close(&mut self, bracket: u8) -> Result<(), Error> {
        (self.depth, self.at_first_item) = (self.depth - 1, false);
        self.take(bracket, "a closing bracket")
    }

    /// Passes over a value, and gives its text.
    pub(super) fn unread(&mut self) -> Result<&'a str, Error> {
        self.peek();
        let start = self.position();
        self.skip()?;
        self.text.get(start..self.position()).ok_or_else(|| self.expected("a value"))
    }

    /// Passes over a value of any kind.
    pub(super) fn skip(&mut self) -> Result<(), Error> {
        match self.peek() {
            Some(b'"') => self.text().map(drop),
            Some(b'-' | b'0'..=b'9') => self.numeral().map(drop),
            Some(bracket @ (b'[' | b'{')) => {
                self.open(bracket)?;
                while self.has_item()? {
                    if bracket == b'{' {
                        self.text()?;
                        self.colon()?;
                    }
                    self.skip()?;
                }
                self.close(if bracket == b'[' { b']' } else { b'}' })
            }
            _ => self.keyword().map(drop),
        }
    }
}

/// The value of a numeral, to within rounding. Nothing stored has fractions; they are figures
/// that the worker sends to be shown.
pub(super) fn fraction(numeral: &str) -> f64 {
    let (mut digits, mut exponent, mut past_point) = (0.0, 0_i32, false);
    for (index, byte) in numeral.bytes().enumerate() {
        match byte {
            b'-' => {}
            b'.' => past_point = true,
            b'e' | b'E' => {
                let written = numeral.get(index + 1..).and_then(|text| text.parse().ok());
                exponent = exponent.saturating_add(written.unwrap_or(0));
                break;
            }
            digit => {
                digits = digits * 10.0 + f64::from(digit - b'0');
                exponent -= i32::from(past_point);
            }
        }
    }
    let scale = 10_f64.powi(exponent.saturating_abs());
    let size = if exponent < 0 { digits / scale } else { digits * scale };
    if numeral.starts_with('-') { -size } else { size }
}
