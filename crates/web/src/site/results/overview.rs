//! The figures for the whole site, or an invitation when there are none.

use std::convert::Infallible;

use games_core::store::Summary;

use crate::{
    shell::{Detail, Hud, Part, Widget, bindings, format, storage},
    site::catalogue::{self, Listed},
};

bindings! {
    root ".overview";
    fields {
        PLAYED = "played",
        WON = "won",
        STREAK = "streak",
        LONGEST = "longest",
    }
    flags { HAS_RESULTS = "results", }
}

struct Overview {
    games: Vec<Listed>,
}

/// `sections` are the games' own.
pub(super) fn mount(sections: Part) {
    catalogue::mount_current(ROOT, |_| Overview { games: Listed::all(sections) });
}

impl Widget for Overview {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        let (mut played, mut won) = (0, 0);
        for game in &self.games {
            for (_, counts) in Summary::of(&storage::local(), &game.slug).modes() {
                (played, won) = (played + counts.played, won + counts.won);
            }
        }
        let streak = catalogue::day_of(&self.games).streak;
        hud.flag(HAS_RESULTS, played > 0);
        for (field, figure) in
            [(PLAYED, played), (WON, won), (STREAK, streak.current), (LONGEST, streak.longest)]
        {
            hud.text(field, format::number(figure));
        }
    }
}
