//! The head of the page: how many are won, the streak, and sharing that.

use games_core::insight::{DailyState, Day};

use crate::{
    shell::{Detail, Hud, Part, Widget, address, bindings, clock, format, share},
    site::{
        catalogue::{self, Listed},
        wording,
    },
};

bindings! {
    root ".today-head";
    actions { Share = "share", }
    fields {
        TALLY = "tally",
        STREAK = "streak",
    }
}

struct Summary {
    games: Vec<Listed>,
}

/// `rows` are the games' lines.
pub(super) fn mount(rows: Part) {
    catalogue::mount_current(ROOT, |_| Summary { games: Listed::all(rows) });
}

fn tally(day: &Day) -> String {
    let won = day.dailies.iter().filter(|daily| daily.state == DailyState::Won).count();
    format!("{won} of {} won", day.dailies.len())
}

impl Widget for Summary {
    type Action = Action;

    fn act(&mut self, Action::Share: Action, _: &Detail) {
        let day = catalogue::day_of(&self.games);
        let mut text = format!("Fairground, {}: {}", format::day(clock::today()), tally(&day));
        for daily in &day.dailies {
            if let Some(result) = &daily.result {
                let (mark, name) = (
                    if result.won { '✓' } else { '✗' },
                    catalogue::name_of(&self.games, &daily.game),
                );
                text += &format!("\n{mark} {name}: {}", wording::outcome(&daily.game, result));
            }
        }
        share::offer(&text, &address::of("today/"));
    }

    fn show(&self, hud: &mut Hud) {
        let day = catalogue::day_of(&self.games);
        hud.text(TALLY, tally(&day));
        let streak = wording::streak(day.streak.current);
        hud.text(STREAK, streak.unwrap_or("Win any one to start a streak".into()));
        hud.enable(Action::Share, day.dailies.iter().any(|daily| daily.result.is_some()));
    }
}
