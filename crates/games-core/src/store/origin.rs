use crate::Date;

const DAILY: &str = "daily-";
pub(super) const SECOND_DAILY: &str = "second-daily-";
const PUZZLE: &str = "puzzle-";
const LINK: &str = "link";
const REVIEW: &str = "review";
const SPARE: &str = "imported-";

/// Stands in the result of a second daily in place of its game's ID, so that a date has one such
/// result too. No game is given this ID, and release 1 reads it as any other.
pub(super) const SECOND_DAILY_ID: u64 = u64::MAX;

/// Where a game came from, which decides how it is counted. It is stored with the game, and so
/// goes with it to any slot or device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Dealt at random, by the player's options.
    Dealt,
    /// The puzzle of a date.
    Daily(Date),
    /// The other puzzle of a date, in a game that has two rule sets.
    SecondDaily(Date),
    /// One of the game's named puzzles.
    Puzzle(String),
    /// A board that was linked or typed in, and so may be of any difficulty at all.
    Link,
    /// A position in another game, played on from its review.
    Review,
}

impl Origin {
    /// The date of either daily.
    pub fn date(&self) -> Option<Date> {
        match *self {
            Self::Daily(date) | Self::SecondDaily(date) => Some(date),
            Self::Dealt | Self::Puzzle(_) | Self::Link | Self::Review => None,
        }
    }

    /// How it is stored. A daily's and a puzzle's slot have the same name, and that of a link
    /// or a review begins with it.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Dealt => "dealt".into(),
            Self::Daily(date) => format!("{DAILY}{date}"),
            Self::SecondDaily(date) => format!("{SECOND_DAILY}{date}"),
            Self::Puzzle(name) => format!("{PUZZLE}{name}"),
            Self::Link => LINK.into(),
            Self::Review => REVIEW.into(),
        }
    }

    /// Reads a stored origin, or the name of a slot.
    pub(crate) fn named(name: &str) -> Self {
        let date_after = |prefix| name.strip_prefix(prefix)?.parse().ok();
        if let Some(date) = date_after(DAILY) {
            Self::Daily(date)
        } else if let Some(date) = date_after(SECOND_DAILY) {
            Self::SecondDaily(date)
        } else if let Some(puzzle) = name.strip_prefix(PUZZLE) {
            Self::Puzzle(puzzle.into())
        } else if name.starts_with(LINK) {
            Self::Link
        } else if name.starts_with(REVIEW) {
            Self::Review
        } else {
            Self::Dealt
        }
    }
}

/// Names the slot of a game whose own slot, its home, holds another. `copy` counts from 0.
pub(super) fn spare_slot(home: &str, id: u64, copy: usize) -> String {
    match copy {
        0 => format!("{SPARE}{id:x}-{home}"),
        _ => format!("{SPARE}{id:x}x{copy}-{home}"),
    }
}

/// The slot that the game in this one would be in, if that were vacant.
pub(super) fn home_of(slot: &str) -> &str {
    let mut rest = slot.strip_prefix(SPARE).unwrap_or_default().chars();
    // Release 1 wrote only the ID, so its spare slots are their own homes.
    if rest.any(|letter| letter == '-') { rest.as_str() } else { slot }
}
