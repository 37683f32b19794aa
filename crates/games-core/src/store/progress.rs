use serde::{Deserialize, Serialize};

use super::{
    Origin,
    origin::{SECOND_DAILY, SECOND_DAILY_ID, home_of},
};
use crate::Date;

/// What is known about a game beyond its record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// Tells this game from every other, so that its result is counted once.
    pub id: u64,
    /// The puzzle's date for a daily; otherwise the day on which the game began.
    pub date: Date,
    /// Whether it is the puzzle of that date.
    pub daily: bool,
    /// Whether a hint or a take-back was used.
    pub helped: bool,
    /// Time spent playing.
    pub elapsed_ms: u32,
    /// Whether the player has made a move.
    pub begun: bool,
    /// Whether it is over.
    pub finished: bool,
    /// The day on which it was last open, if that is not its `date`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) opened: Option<Date>,
    /// Its [`Origin`], as text, so that one from a later release is carried along unread.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) origin: Option<String>,
    /// When a move was last made or taken back, in milliseconds since 1970. Release 1 kept none.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) played_at: u64,
    /// Lines of play that were given up, in a game that counts them.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) retries: u64,
    /// Whether its board was new to the player, and no move has been taken back. Release 1 did
    /// not note that, so its games are never taken for first tries.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) first_try: bool,
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

impl Progress {
    /// A game that has not been begun, and is no daily.
    pub fn new(id: u64, date: Date) -> Self {
        let (daily, helped, elapsed_ms, begun, finished, opened, origin, played_at, retries) =
            Default::default();
        Self {
            id,
            date,
            daily,
            helped,
            elapsed_ms,
            begun,
            finished,
            opened,
            origin,
            played_at,
            retries,
            first_try: false,
        }
    }

    /// Where the game came from. A save of release 1 does not say, so the name of its slot does.
    pub fn origin(&self, slot: &str) -> Origin {
        match &self.origin {
            _ if self.daily => Origin::Daily(self.date),
            Some(name) => Origin::named(name),
            None => Origin::named(home_of(slot)),
        }
    }

    pub(crate) fn set_origin(&mut self, origin: &Origin) {
        if let Some(date) = origin.date() {
            (self.date, self.daily) = (date, *origin == Origin::Daily(date));
        }
        self.origin = Some(origin.name());
    }

    /// The ID in its result. A daily has none: its date names it.
    pub(super) fn result_id(&self) -> Option<u64> {
        (!self.daily).then_some(if self.is_second_daily() { SECOND_DAILY_ID } else { self.id })
    }

    fn is_second_daily(&self) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.starts_with(SECOND_DAILY))
    }

    /// Whether it is either of its date's puzzles.
    pub(crate) fn is_any_daily(&self) -> bool {
        self.daily || self.is_second_daily()
    }

    /// Notes a change of position. The time never goes back, whatever the device's clock does.
    pub(crate) fn play_at(&mut self, unix_ms: u64) {
        self.played_at = unix_ms.max(self.played_at.saturating_add(1));
    }

    /// Sorts the most recently played last.
    pub fn recency(&self) -> (u64, Date) {
        (self.played_at, self.last_opened())
    }

    /// Whether the two share one result: they are one game, or the same daily on any device.
    pub(crate) fn counts_as(&self, other: &Self) -> bool {
        self.id == other.id || (self.date, self.result_id()) == (other.date, other.result_id())
    }

    /// Help, tries and time spent in another copy of the same game were spent in this one too.
    pub(crate) fn absorb(&mut self, other: &Self) {
        self.helped |= other.helped && self.counts_as(other);
        self.first_try &= other.first_try || !other.begun || self.id != other.id;
        // The clock of a finished game says when it ended.
        if self.id == other.id && !self.finished {
            self.begun |= other.begun;
            self.elapsed_ms = self.elapsed_ms.max(other.elapsed_ms);
        }
    }

    /// The day on which it was last open.
    pub fn last_opened(&self) -> Date {
        self.opened.unwrap_or(self.date)
    }

    /// Notes that it is open today.
    pub fn open_on(&mut self, today: Date) {
        self.opened = (today != self.date).then_some(today);
    }

    /// Whether it has been begun and not finished.
    pub fn is_under_way(&self) -> bool {
        self.begun && !self.finished
    }

    /// Whether it is unfinished, and has a move or a hint to remember.
    pub(super) fn is_wanted(&self) -> bool {
        !self.finished && (self.begun || self.helped)
    }
}
