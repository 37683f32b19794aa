//! Today's dailies, across all the games.

use crate::{
    Date,
    store::{Dailies, GameResult, Storage, Streak, Summary, games_in_progress, setting_key},
};

/// The setting of a game that the player has pinned.
const PINNED: &str = "pinned";

/// How one game's daily stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The game's ID.
    pub game: String,
    /// How far it has got.
    pub state: DailyState,
    /// How it went.
    pub result: Option<GameResult>,
    /// Whether the player has made it one of their games.
    pub is_pinned: bool,
    /// Whether they have ever won at this game.
    pub has_won_before: bool,
}

/// How far a daily has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyState {
    /// No move has been made.
    New,
    /// It is under way.
    Begun,
    /// It is over, and was not won.
    Lost,
    /// It has been won.
    Won,
}

/// A player's day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    /// The pinned games first, and otherwise in the order given.
    pub dailies: Vec<Daily>,
    /// The runs of days on which any daily was won.
    pub streak: Streak,
}

impl Daily {
    /// How it stands.
    pub fn of(storage: &dyn Storage, game: &str, today: Date) -> Self {
        Self::summed_up_in(&Summary::of(storage, game), storage, game, today)
    }

    fn summed_up_in(summary: &Summary, storage: &dyn Storage, game: &str, today: Date) -> Self {
        let is_begun = games_in_progress(storage, game)
            .iter()
            .any(|(_, progress)| progress.daily && progress.date == today);
        let state = match summary.dailies().won_on(today) {
            Some(true) => DailyState::Won,
            _ if is_begun => DailyState::Begun,
            Some(false) => DailyState::Lost,
            None => DailyState::New,
        };
        Self {
            game: game.into(),
            state,
            result: summary.daily(today).cloned(),
            is_pinned: storage.get(&setting_key(game, PINNED)).is_some_and(|value| value == "on"),
            has_won_before: summary.modes().any(|(_, counts)| counts.won > 0),
        }
    }

    /// Whether it is still to be played, or finished.
    pub fn is_open(&self) -> bool {
        matches!(self.state, DailyState::New | DailyState::Begun)
    }
}

impl Day {
    /// Reads the dailies of these games.
    pub fn of<'a>(
        storage: &dyn Storage,
        games: impl IntoIterator<Item = &'a str>,
        today: Date,
    ) -> Self {
        let (mut dailies, mut of_all_games) = (Vec::new(), Dailies::default());
        for game in games {
            let summary = Summary::of(storage, game);
            of_all_games.absorb(&summary.any_dailies());
            dailies.push(Daily::summed_up_in(&summary, storage, game, today));
        }
        dailies.sort_by_key(|daily| !daily.is_pinned);
        Self { dailies, streak: of_all_games.streak(today) }
    }

    /// The dailies still open, the likeliest to be wanted first: pinned games, then known ones.
    pub fn open(&self) -> Vec<&Daily> {
        let mut open: Vec<&Daily> = self.dailies.iter().filter(|daily| daily.is_open()).collect();
        open.sort_by_key(|daily| (!daily.is_pinned, !daily.has_won_before));
        open
    }

    /// The daily to offer after a game: that game's own, unless it is over.
    pub fn next_after(&self, game: &str) -> Option<&Daily> {
        let open = self.open();
        open.iter().find(|daily| daily.game == game).or(open.first()).copied()
    }
}
