use games_core::{
    Date,
    store::{GameResult, Streak, list_saves, results},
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
        let (results, saves) =
            (results(&storage::local(), game), list_saves(&storage::local(), game));
        Self {
            streak: Streak::of(&results, today).current,
            under_way: saves
                .iter()
                .any(|(_, save)| save.daily && save.date == today && save.is_under_way()),
            result: results.into_iter().rfind(|result| result.is_daily() && result.date == today),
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
