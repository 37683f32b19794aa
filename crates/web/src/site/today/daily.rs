use games_core::{
    Date,
    store::{GameResult, Summary, list_saves},
};

use crate::shell::{format, storage};

/// How one game's puzzle of the day stands.
pub(super) struct Daily {
    pub(super) result: Option<GameResult>,
    pub(super) under_way: bool,
    pub(super) streak: u32,
}

impl Daily {
    pub(super) fn of(game: &str, today: Date) -> Self {
        let (summary, saves) =
            (Summary::of(&storage::local(), game), list_saves(&storage::local(), game));
        Self {
            streak: summary.streak(today).current,
            under_way: saves
                .iter()
                .any(|(_, save)| save.daily && save.date == today && save.is_under_way()),
            result: summary.daily(today).cloned(),
        }
    }

    pub(super) fn is_won(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.won)
    }

    pub(super) fn outcome(&self) -> Option<String> {
        let result = self.result.as_ref()?;
        let score = result.ranked_score().map_or("Not solved".into(), format::score);
        Some(if result.helped { format!("{score}, with help") } else { score })
    }
}
