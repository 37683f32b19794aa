//! How far a search looks, on a board of any size.

/// A line of play less likely than this is judged as it stands.
pub(super) const LEAST_CHANCE: f32 = 0.000_2;
pub(super) const DEEPEST: u8 = 12;
/// A round is not begun unless this many times the last one's cost is left.
pub(super) const GROWTH: u64 = 5;
