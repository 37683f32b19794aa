/// A square as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// Not dug.
    Hidden,
    /// Not dug, and marked by the player.
    Flagged,
    /// Dug, with this many mines around it.
    Open(u8),
}
