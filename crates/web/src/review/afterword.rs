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
    Detail, Host, Hud, Node, Ticket, Widget, address, bindings, clock, dom, format, notice, storage,
};
use crate::site::{
    catalogue::{self, Listed},
    forms, wording,
};

const LATEST: usize = 5;

bindings! {
    root ".table";
    fields {
        COMPARED = "compared",
        NEXT_DAILY = "next-daily",
        RECENT = "recent",
        FORM_NEWS = "form-news",
        FORMS = "forms",
    }
    flags { HAS_FORMS = "forms", }
    parts { NEXT_LINK = ".next-daily", }
}

struct Afterword {
    table: Element,
    game: String,
    games: Vec<Listed>,
    host: Host<Self>,
    /// The move that ends a game has enough to do, so this waits for a task of its own.
    wait: Option<Ticket>,
}

pub(super) fn mount() {
    let create = |host: Host<Afterword>| {
        let game = dom::page().get_attribute("data-game").unwrap_or_default();
        Afterword { table: host.root().clone(), game, games: Listed::on_page(), host, wait: None }
    };
    Host::mount_beside(ROOT, &["data-result", "data-has-par"], create, |afterword| {
        afterword.wait = Some(afterword.host.after(0, |afterword| afterword.wait = None));
    });
}

impl Afterword {
    fn show_comparison(&self, hud: &mut Hud, summary: &Summary, day: &Day) {
        let result = self.table.get_attribute("data-result");
        let Some(result) = result.and_then(|text| json::from_str::<GameResult>(&text).ok()) else {
            hud.flag(HAS_FORMS, false);
            return hud.text(COMPARED, "");
        };
        let comparison = Comparison::of(&self.game, summary, &result);
        let comparison = wording::comparison(&self.game, &result.mode, comparison);
        let mut parts: Vec<String> =
            comparison.into_iter().chain(wording::streak(day.streak.current)).collect();
        let news = summary.forms_of(&result).into_iter();
        let mut news: Vec<String> = news.map(|(form, best)| forms::news(form, best)).collect();
        // Averages have a button of their own, which opens their table.
        let table = forms::table(&summary.forms(&result.mode)).filter(|_| !news.is_empty());
        hud.flag(HAS_FORMS, table.is_some());
        if table.is_none() {
            parts.append(&mut news);
        }
        hud.nodes(FORMS, table.into_iter().flat_map(|it| [it, forms::method()]).collect());
        hud.nodes(FORM_NEWS, news.iter().map(|line| Node::new("span").text(line)).collect());
        hud.text(COMPARED, parts.join(" · "));
        notice::say_more(&[parts, news].concat().join(". "));
    }

    fn show_next_daily(&self, hud: &mut Hud, day: &Day) {
        let (name, path) = match day.next_after(&self.game) {
            Some(next) => (
                catalogue::name_of(&self.games, &next.game),
                address::path_of(&next.game, &Place::Daily(clock::today())),
            ),
            None => ("Tomorrow", "today/".into()),
        };
        hud.text(NEXT_DAILY, name);
        hud.attribute(NEXT_LINK, "href", Some(&address::of(&path)));
    }

    fn show_recent(&self, hud: &mut Hud, summary: &Summary) {
        let row = |result: &GameResult| {
            let name = match &result.puzzle {
                Some(puzzle) => wording::puzzle(puzzle),
                None if let Some(daily) = wording::daily(result) => {
                    format!("{daily}, {}", format::short_day(result.date, clock::today()))
                }
                None => wording::mode(&self.game, &result.mode).into(),
            };
            let outcome = Node::new("b").text(wording::outcome(&self.game, result));
            Node::new("p").children([Node::new("span").class("quiet").text(name), outcome])
        };
        hud.nodes(RECENT, summary.latest().take(LATEST).map(row).collect());
    }
}

impl Widget for Afterword {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        if self.wait.is_some() {
            return;
        }
        let summary = Summary::of(&storage::local(), &self.game);
        let day = catalogue::day_of(&self.games);
        self.show_comparison(hud, &summary, &day);
        self.show_next_daily(hud, &day);
        self.show_recent(hud, &summary);
    }
}
