//! What a game's page says of the player's results: how the one just made compares, the streak,
//! the next daily, and the latest few. The table puts its result in `data-result`, and does no more.

use std::convert::Infallible;

use games_core::{
    insight::{Comparison, Day},
    json,
    session::Place,
    store::{GameResult, Summary},
};
use wasm_bindgen::{JsCast, prelude::Closure};
use web_sys::{Element, MutationObserver, MutationObserverInit};

use super::{
    catalogue::{self, Listed},
    wording,
};
use crate::shell::{
    Detail, Host, Hud, Node, Part, Widget, address, bindings, clock, dom, format, notice, storage,
};

const LATEST: usize = 5;

bindings! {
    root ".table";
    fields {
        COMPARED = "compared",
        NEXT_DAILY = "next-daily",
        RECENT = "recent",
    }
    parts {
        COMPARISON = ".compared",
        NEXT_LINK = ".next-daily",
        RECENT_RESULTS = ".recent",
    }
}

/// Each part is a widget of its own, since the table around them has one already.
struct Afterword {
    table: Element,
    game: String,
    games: Vec<Listed>,
    show: fn(&Self, &mut Hud),
}

pub(super) fn mount() {
    mount_part(COMPARISON, Afterword::show_comparison);
    mount_part(NEXT_LINK, Afterword::show_next_daily);
    mount_part(RECENT_RESULTS, Afterword::show_recent);
}

fn mount_part(part: Part, show: fn(&Afterword, &mut Hud)) {
    let Some(table) = dom::find(&dom::page(), &ROOT.selector()) else { return };
    let game = dom::page().get_attribute("data-game").unwrap_or_default();
    let widget = Afterword { table: table.clone(), game, games: Listed::on_page(), show };
    let Some(host) = Host::mount(part, |_| widget) else { return };
    let on_change = Closure::<dyn Fn()>::new(move || host.show()).into_js_value();
    if let Ok(observer) = MutationObserver::new(on_change.unchecked_ref()) {
        let options = MutationObserverInit::new();
        options.set_attributes(true);
        let _ = observer.observe_with_options(&table, &options);
    }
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
        (self.show)(self, hud);
    }
}
