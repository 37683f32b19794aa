//! A month of dailies, marked with how each went: one game's on its daily's page, and any or all
//! of them on Results.

use games_core::{
    Date,
    session::Place,
    store::{Dailies, Summary},
};
use web_sys::Event;

use super::catalogue::{self, Listed};
use crate::shell::{
    Detail, Host, Hud, Node, Widget, address, bindings, clock, dom, format, medals, storage,
};

bindings! {
    root "#calendar";
    actions {
        EarlierMonth = "earlier-month",
        LaterMonth = "later-month",
        ChooseGame = "calendar-game",
    }
    fields {
        MONTH = "month",
        DAYS = "days",
    }
}

/// Follows a game's ID, in the list of whose dailies to show.
const SECOND: &str = "/second-daily";

struct Calendar {
    /// `None` for all that the page lists.
    game: Option<String>,
    /// Whether it shows that game's second dailies.
    is_second: bool,
    /// The date of the daily that is on this page, or else today's.
    open: Date,
    /// The first day of the month being shown.
    first: Date,
}

pub(super) fn mount() {
    let create = |_| {
        let asked = address::query("date").or_else(address::memo);
        let open = asked.and_then(|date| date.parse().ok()).unwrap_or_else(clock::today);
        let is_second = dom::find(&dom::page(), "[data-table=second-daily]").is_some();
        Calendar {
            game: dom::page().get_attribute("data-game"),
            is_second,
            open,
            first: first_of_month(open),
        }
    };
    let Some(host) = Host::mount(ROOT, create) else { return };
    catalogue::keep_current(&host);
    // The game may end between two openings.
    host.on(host.root(), "focusin", |host, _: &Event| host.show());
    host.on(host.root(), "close", |host, _: &Event| {
        host.update(|calendar| calendar.first = first_of_month(calendar.open));
    });
}

fn first_of_month(date: Date) -> Date {
    date.plus_days(1 - i32::from(date.day()))
}

impl Widget for Calendar {
    type Action = Action;

    fn act(&mut self, action: Action, detail: &Detail) {
        match action {
            Action::EarlierMonth => self.first = first_of_month(self.first.plus_days(-1)),
            Action::LaterMonth => self.first = first_of_month(self.first.plus_days(31)),
            Action::ChooseGame => {
                let game = detail.value.trim_end_matches(SECOND);
                self.is_second = game != detail.value;
                self.game = (!game.is_empty()).then(|| game.into());
            }
        }
    }

    fn show(&self, hud: &mut Hud) {
        let games = match &self.game {
            Some(game) => vec![game.clone()],
            None => Listed::on_page().into_iter().map(|game| game.slug).collect(),
        };
        let summaries =
            Vec::from_iter(games.iter().map(|game| Summary::of(&storage::local(), game)));
        let mut dailies = Vec::new();
        for summary in &summaries {
            dailies.extend((!self.is_second).then(|| summary.dailies()));
            dailies
                .extend((self.is_second || self.game.is_none()).then(|| summary.second_dailies()));
        }
        let first = self.first;
        let dates = (0..31).map(|day| first.plus_days(day));
        let days = dates.filter(|date| date.month() == first.month());
        hud.text(MONTH, format!("{} {}", format::month(first), first.year()));
        hud.nodes(DAYS, days.map(|date| self.day(date, &dailies)).collect());
        hud.enable(Action::LaterMonth, first < first_of_month(clock::today()));
    }
}

impl Calendar {
    fn day(&self, date: Date, dailies: &[&Dailies]) -> Node {
        let square = |tag| {
            Node::new(tag)
                .with("style", format!("grid-column:{}", date.weekday() + 1))
                .text(date.day())
        };
        if date > clock::today() {
            return square("span");
        }
        let outcomes = || dailies.iter().filter_map(|dailies| dailies.won_on(date));
        let state = match outcomes().max() {
            Some(true) => "won",
            Some(false) => "tried",
            None => "not played",
        };
        let (day, won) = (format::day(date), outcomes().filter(|&won| won).count());
        let node = match &self.game {
            Some(game) => {
                let place =
                    if self.is_second { Place::SecondDaily(date) } else { Place::Daily(date) };
                let earned = dailies.first().map(|it| it.medals_on(date)).unwrap_or_default();
                square("a")
                    .with("href", address::of(&address::path_of(game, &place)))
                    .with("aria-label", format!("{day}, {state}{}", medals::words(earned)))
                    .children(medals::badges(earned))
            }
            None => square("b")
                .with("role", "img")
                .with("aria-label", format!("{day}, {won} won"))
                .children((won > 0).then(|| Node::new("small").text(format!("✓{won}")))),
        };
        node.with("data-state", state)
            .with("aria-current", if date == self.open { "date" } else { "false" })
    }
}
