//! The head of the page: how many are won, and sharing that.

use super::daily::Daily;
use crate::{
    shell::{Detail, Host, Hud, Part, Widget, address, bindings, clock, format, share},
    site::catalogue::{self, Listed},
};

bindings! {
    root ".today-head";
    actions { Share = "share", }
    fields { TALLY = "tally", }
}

struct Summary {
    games: Vec<Listed>,
}

/// `rows` are the games' lines.
pub(super) fn mount(rows: Part) {
    if let Some(host) = Host::mount(ROOT, |_| Summary { games: Listed::all(rows) }) {
        catalogue::keep_current(&host);
    }
}

impl Summary {
    fn dailies(&self) -> Vec<Daily> {
        self.games.iter().map(|game| Daily::of(&game.slug, clock::today())).collect()
    }
}

fn tally(dailies: &[Daily]) -> String {
    format!("{} of {} won", dailies.iter().filter(|daily| daily.is_won()).count(), dailies.len())
}

impl Widget for Summary {
    type Action = Action;

    fn act(&mut self, Action::Share: Action, _: &Detail) {
        let dailies = self.dailies();
        let mut text = format!("Fairground, {}: {}", format::day(clock::today()), tally(&dailies));
        for (game, daily) in self.games.iter().zip(&dailies) {
            if let Some(outcome) = daily.outcome() {
                let mark = if daily.is_won() { '✓' } else { '✗' };
                text += &format!("\n{mark} {}: {outcome}", game.name);
            }
        }
        share::offer(&text, &address::of("today/"));
    }

    fn show(&self, hud: &mut Hud) {
        let dailies = self.dailies();
        hud.text(TALLY, tally(&dailies));
        hud.enable(Action::Share, dailies.iter().any(|daily| daily.result.is_some()));
    }
}
