//! Text as people save it and read it.

mod tidy;

pub(crate) use tidy::{is_comment, plain_line, without_tags};

/// The text of a file, however it was saved: UTF-8 or UTF-16, with or without a byte-order mark,
/// with any line ending. Lines end in `\n`; bytes that are not text become U+FFFD.
///
/// ```
/// assert_eq!(games_core::text::decode(b"\xEF\xBB\xBFone\r\ntwo"), "one\ntwo");
/// assert_eq!(games_core::text::decode(b"\xFF\xFEo\0k\0"), "ok");
/// ```
pub fn decode(file: &[u8]) -> String {
    let wide = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = file.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match file {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => wide(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => wide(u16::from_be_bytes),
        // The strict check is many times faster.
        _ => str::from_utf8(file).map_or_else(|_| String::from_utf8_lossy(file).into(), Into::into),
    };
    if text.starts_with('\u{FEFF}') || text.contains('\r') {
        return text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    }
    text
}

/// A number and a noun that agrees with it.
///
/// ```
/// assert_eq!([1, 2].map(|n| games_core::text::count(n, "mine")), ["1 mine", "2 mines"]);
/// ```
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
