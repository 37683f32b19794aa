//! What a game's page says of the player's results: how the one just made compares, the streak,
//! the next daily, and the latest few. The table puts its result in `data-result`, and does no more.

use std::convert::Infallible;

use games_core::{
    insight::{Comparison, Day},
    json,
    session::Place,
    store::{GameResult, Summary},
};
use web_sys::Element;

use crate::shell::{
    Detail, Host, Hud, Node, Widget, address, bindings, clock, dom, format, notice, storage,
};
use crate::site::{
    catalogue::{self, Listed},
    wording,
};

const LATEST: usize = 5;

bindings! {
    root ".table";
    fields {
        COMPARED = "compared",
        NEXT_DAILY = "next-daily",
        RECENT = "recent",
    }
    parts { NEXT_LINK = ".next-daily", }
}

struct Afterword {
    table: Element,
    game: String,
    games: Vec<Listed>,
}

pub(super) fn mount() {
    let create = |host: Host<Afterword>| {
        let game = dom::page().get_attribute("data-game").unwrap_or_default();
        Afterword { table: host.root().clone(), game, games: Listed::on_page() }
    };
    Host::mount_beside(ROOT, &["data-result"], create, |_| {});
}

impl Afterword {
    fn summary(&self) -> Summary {
        Summary::of(&storage::local(), &self.game)
    }

    fn day(&self) -> Day {
        catalogue::day_of(&self.games)
    }

    fn show_comparison(&self, hud: &mut Hud) {
        let result = self.table.get_attribute("data-result");
        let Some(result) = result.and_then(|text| json::from_str::<GameResult>(&text).ok()) else {
            return hud.text(COMPARED, "");
        };
        let comparison = Comparison::of(&self.game, &self.summary(), &result);
        let comparison = wording::comparison(&self.game, &result.mode, comparison);
        let parts: Vec<String> =
            comparison.into_iter().chain(wording::streak(self.day().streak.current)).collect();
        hud.text(COMPARED, parts.join(" · "));
        notice::say_more(&parts.join(". "));
    }

    fn show_next_daily(&self, hud: &mut Hud) {
        let (name, path) = match self.day().next_after(&self.game) {
            Some(next) => (
                catalogue::name_of(&self.games, &next.game),
                address::path_of(&next.game, &Place::Daily(clock::today())),
            ),
            None => ("Tomorrow", "today/".into()),
        };
        hud.text(NEXT_DAILY, name);
        hud.attribute(NEXT_LINK, "href", Some(&address::of(&path)));
    }

    fn show_recent(&self, hud: &mut Hud) {
        let row = |result: &GameResult| {
            let name = match &result.puzzle {
                Some(puzzle) => wording::puzzle(puzzle),
                None if result.is_daily() => {
                    format!("Daily, {}", format::short_day(result.date, clock::today()))
                }
                None => wording::mode(&self.game, &result.mode).into(),
            };
            let outcome = Node::new("b").text(wording::outcome(&self.game, result));
            Node::new("p").children([Node::new("span").class("quiet").text(name), outcome])
        };
        hud.nodes(RECENT, self.summary().latest().take(LATEST).map(row).collect());
    }
}

impl Widget for Afterword {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        self.show_comparison(hud);
        self.show_next_daily(hud);
        self.show_recent(hud);
    }
}
