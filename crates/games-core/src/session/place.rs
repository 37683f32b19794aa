//! Where a game is kept. Each place has its own save, so opening one never overwrites another.

use crate::{
    Date, Game, Random, Record,
    store::{Origin, Slot, Storage, games_in_progress},
};

/// Where a game is kept, as opposed to its [`Origin`], which is where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// The game's own page.
    Free,
    /// The puzzle of a date.
    Daily(Date),
    /// The other puzzle of a date, in a game that has two rule sets.
    SecondDaily(Date),
    /// One of the game's named puzzles.
    Puzzle(String),
    /// Any other save, by the name of its slot: a shared board, a best, an imported game.
    Saved(String),
    /// A game from a link, being watched. Nothing is kept.
    Replay,
    /// The board on an explainer. Nothing is kept.
    Demo,
    /// A position to practise. Nothing is kept.
    Drill,
}

impl Place {
    /// The place whose save is in a slot.
    pub fn of_slot(slot: &str) -> Self {
        match Self::of_named_board(&Origin::named(slot)) {
            Some(place) => place,
            None if slot == Slot::FREE => Self::Free,
            None => Self::Saved(slot.into()),
        }
    }

    /// The date of either daily.
    pub fn date(&self) -> Option<Date> {
        match *self {
            Self::Daily(date) | Self::SecondDaily(date) => Some(date),
            _ => None,
        }
    }

    /// The place of a board that is the same for everyone, and so has an address.
    pub fn of_named_board(origin: &Origin) -> Option<Self> {
        match origin {
            Origin::Daily(date) => Some(Self::Daily(*date)),
            Origin::SecondDaily(date) => Some(Self::SecondDaily(*date)),
            Origin::Puzzle(name) => Some(Self::Puzzle(name.clone())),
            Origin::Dealt | Origin::Link | Origin::Review => None,
        }
    }

    /// The place of the best game of a mode, given the mode's key.
    pub fn of_best(mode: &str) -> Self {
        Self::Saved(format!("{}{:x}", Slot::BEST, Random::named(mode).seed()))
    }

    /// The place of a board that came from elsewhere. The same board always has the same one.
    pub(super) fn of_board<G: Game>(setup: &G::Setup) -> Self {
        let json = Record::<G>::new(setup.clone()).to_json();
        Self::Saved(format!("{}-{:x}", Origin::Link.name(), Random::named(&json).seed()))
    }

    /// The place of a game that is played on from a review, given its ID.
    pub(super) fn of_second_chance(id: u64) -> Self {
        Self::Saved(format!("{}-{id:x}", Origin::Review.name()))
    }

    /// The daily to open when no date is asked for: today's, unless the one `last_open` in this
    /// tab is still under way, having run past midnight.
    pub fn of_daily(
        daily: fn(Date) -> Self,
        storage: &dyn Storage,
        game: &str,
        last_open: Option<Date>,
        today: Date,
    ) -> Self {
        let is_under_way = |place: &Self| {
            let progress = place.slot(game).and_then(|slot| slot.progress(storage));
            progress.is_some_and(|progress| progress.is_under_way())
        };
        last_open.map(daily).filter(is_under_way).unwrap_or(daily(today))
    }

    /// The game under way that was played last. Old dailies and shared boards are passed over
    /// after a day, or they would for ever stand in the way of a new game.
    pub fn to_continue(storage: &dyn Storage, game: &str, today: Date) -> Option<Self> {
        let candidates =
            games_in_progress(storage, game).into_iter().filter_map(|(slot, progress)| {
                let place = Self::of_slot(&slot);
                let is_current = match place {
                    Self::Free | Self::Puzzle(_) => true,
                    _ if place.date() == Some(today) => true,
                    _ => progress.last_opened() == today,
                };
                let rank = (progress.recency(), place == Self::Free);
                is_current.then_some((rank, place))
            });
        candidates.max_by_key(|&(rank, _)| rank).map(|(_, place)| place)
    }

    /// Whether its game may be in the archive, so that the place should not be opened until that
    /// has been asked.
    pub fn may_be_archived(&self, storage: &dyn Storage, game: &str, today: Date) -> bool {
        let can_be_old =
            matches!(self, Self::Saved(_)) || self.date().is_some_and(|it| it != today);
        // A finished board that is still on the desk may be pruned as the page opens.
        let on_desk = self.slot(game).and_then(|slot| slot.progress(storage));
        can_be_old && on_desk.is_none_or(|progress| progress.finished)
    }

    /// Whether it holds the best game of a mode, which can only be watched.
    pub fn is_best(&self) -> bool {
        matches!(self, Self::Saved(slot) if slot.starts_with(Slot::BEST))
    }

    /// The name of its slot, if anything is kept there.
    pub fn slot_name(&self) -> Option<String> {
        match self {
            Self::Free => Some(Slot::FREE.into()),
            Self::Daily(date) => Some(Origin::Daily(*date).name()),
            Self::SecondDaily(date) => Some(Origin::SecondDaily(*date).name()),
            Self::Puzzle(name) => Some(Origin::Puzzle(name.clone()).name()),
            Self::Saved(slot) => Some(slot.clone()),
            Self::Replay | Self::Demo | Self::Drill => None,
        }
    }

    pub(super) fn slot(&self, game: &str) -> Option<Slot> {
        self.slot_name().map(|name| Slot::new(game, &name))
    }

    /// The origin of a game that begins here.
    pub(super) fn origin(&self) -> Origin {
        match self {
            Self::Replay => Origin::Link,
            place => Origin::named(&place.slot_name().unwrap_or_default()),
        }
    }
}
