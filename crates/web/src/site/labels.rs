//! What a mode is called in the results.
//!
//! A result holds its mode's key, which can never change. A label can.

/// Most keys were release 1's labels, and still read well enough to serve as their own.
pub(super) fn mode<'a>(game: &str, key: &'a str) -> &'a str {
    match (game, key) {
        ("blocks", "Two minutes") => "2 minutes",
        ("2048" | "dice", "Daily") => "Dailies",
        _ => key,
    }
}
