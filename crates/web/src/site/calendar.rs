//! A month of dailies, marked with how each went. It is fetched when its dialog is first opened.

use games_core::{
    Date,
    session::Place,
    store::{Dailies, Summary},
};
use web_sys::Event;

use crate::shell::{
    Detail, Host, Hud, Node, Widget, address, bindings, clock, dom, format, storage,
};

bindings! {
    root "#calendar";
    actions {
        EarlierMonth = "earlier-month",
        LaterMonth = "later-month",
    }
    fields {
        MONTH = "month",
        DAYS = "days",
    }
}

struct Calendar {
    game: String,
    /// The date of the daily that is on this page.
    open: Date,
    /// The first day of the month being shown.
    first: Date,
}

pub(super) fn mount() {
    let create = |_| {
        let game = dom::page().get_attribute("data-game").unwrap_or_default();
        let asked = address::query("date").or_else(address::memo);
        let open = asked.and_then(|date| date.parse().ok()).unwrap_or_else(clock::today);
        Calendar { game, open, first: first_of_month(open) }
    };
    let Some(host) = Host::mount(ROOT, create) else { return };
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

    fn act(&mut self, action: Action, _: &Detail) {
        self.first = first_of_month(self.first.plus_days(match action {
            Action::EarlierMonth => -1,
            Action::LaterMonth => 31,
        }));
    }

    fn show(&self, hud: &mut Hud) {
        let (first, summary) = (self.first, Summary::of(&storage::local(), &self.game));
        let dates = (0..31).map(|day| first.plus_days(day));
        let days = dates.filter(|date| date.month() == first.month());
        hud.text(MONTH, format!("{} {}", format::month(first), first.year()));
        hud.nodes(DAYS, days.map(|date| self.day(date, summary.dailies())).collect());
        hud.enable(Action::LaterMonth, first < first_of_month(clock::today()));
    }
}

impl Calendar {
    fn day(&self, date: Date, dailies: &Dailies) -> Node {
        let is_future = date > clock::today();
        let node = Node::new(if is_future { "span" } else { "a" })
            .with("style", format!("grid-column:{}", date.weekday() + 1))
            .text(date.day());
        if is_future {
            return node;
        }
        let state = match dailies.won_on(date) {
            Some(true) => "won",
            Some(false) => "tried",
            None => "not played",
        };
        node.with("href", address::of(&address::path_of(&self.game, &Place::Daily(date))))
            .with("data-state", state)
            .with("aria-label", format!("{}, {state}", format::day(date)))
            .with("aria-current", if date == self.open { "date" } else { "false" })
    }
}
