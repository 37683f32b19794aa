//! Numbers, times and lists as players read them.
//!
//! This module is shared with the site, and is no part of the crate's stable interface.
#![allow(missing_docs)]

use std::fmt::Display;

use crate::store::Score;

/// `1234567` as "1,234,567".
pub fn number(value: impl TryInto<u64>) -> String {
    match value.try_into().unwrap_or_default() {
        small @ ..1_000 => small.to_string(),
        large => format!("{},{:03}", number(large / 1_000), large % 1_000),
    }
}

/// `725` as "7.25".
pub fn hundredths(value: impl Into<u64>) -> String {
    let value = value.into();
    format!("{}.{:02}", value / 100, value % 100)
}

/// One number over another, to the nearest hundredth. `None` if the other is 0.
pub fn ratio_in_hundredths(over: u64, under: u64) -> Option<u64> {
    (over * 100 + under / 2).checked_div(under)
}

/// So many in this time, as a rate a second: "2.67". It reads as a review's figure does.
pub fn per_second(count: u32, ms: u32) -> String {
    hundredths(ratio_in_hundredths(u64::from(count) * 1_000, ms.into()).unwrap_or_default())
}

/// "1 move" or "2 moves".
pub fn count(value: impl TryInto<u64>, noun: &str) -> String {
    let value = value.try_into().unwrap_or_default();
    let ending = match value {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", number(value))
}

/// "1st", "12th" or "1,203rd".
pub fn ordinal(value: u64) -> String {
    let ending = match (value % 10, value % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{}{ending}", number(value))
}

/// A running clock: "0:07" or "1:02:03".
pub fn clock(ms: u32) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1_000 % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// A finished time, to the hundredth while that matters: "7.25 s" or "2:03".
pub fn duration(ms: u32) -> String {
    if ms < 100_000 { format!("{} s", hundredths(ms / 10)) } else { clock(ms) }
}

/// The same, but always to the hundredth: "7.25 s" or "2:03.40".
pub fn exact_duration(ms: u32) -> String {
    if ms < 100_000 { duration(ms) } else { clock(ms) + &past_the_second(ms) }
}

/// What a stopwatch adds to a [`clock`]: ".25".
pub fn past_the_second(ms: u32) -> String {
    format!(".{:02}", ms / 10 % 100)
}

pub fn score(score: Score) -> String {
    match score {
        Score::Millis(ms) => duration(ms),
        Score::Moves(moves) => count(moves, "move"),
        Score::Guesses(guesses) => count(guesses, "guess"),
        points => count(points.value(), "point"),
    }
}

/// "a", "a and b" or "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let (mut items, mut text) = (items.into_iter().peekable(), String::new());
    while let Some(item) = items.next() {
        let separator = match items.peek() {
            _ if text.is_empty() => "",
            Some(_) => ", ",
            None => " and ",
        };
        text += &format!("{separator}{item}");
    }
    text
}

/// An error's message as a sentence of its own.
pub fn sentence(message: impl Display) -> String {
    capitalised(format!("{message}."))
}

/// "vanguard" as "Vanguard".
pub fn capitalised(text: impl Into<String>) -> String {
    let mut text = text.into();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_english() {
        assert_eq!([1_002_003, 999].map(number), ["1,002,003", "999"]);
        assert_eq!([1, 12, 1_203, 111].map(ordinal), ["1st", "12th", "1,203rd", "111th"]);
        assert_eq!([1, 2].map(|n| count(n, "guess")), ["1 guess", "2 guesses"]);
        assert_eq!([7_259, 123_000, 3_723_000].map(duration), ["7.25 s", "2:03", "1:02:03"]);
        assert_eq!([7_259, 123_059].map(exact_duration), ["7.25 s", "2:03.05"]);
        assert_eq!([list([1]), list([1, 2, 3])], ["1", "1, 2 and 3"]);
    }
}
