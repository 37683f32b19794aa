//! Today's dice map to look at: on the home page, on Today and on Dice Lab's explainer.

use std::convert::Infallible;

use games_core::{
    Date,
    dice::{DiceLab, Params, Setup},
    session::{Request, Source},
};
use web_sys::Event;

use super::midnight;
use crate::{
    games::dice::{art, goal_in_words},
    shell::{
        Detail, Host, Hud, Painter, Ticket, Widget, bindings, clock, dom, format,
        table::{Examine, Search},
    },
};

bindings! {
    root "#daily-dice, #daily-map";
    fields {
        DATE = "date",
        GOAL = "daily-goal",
        LEVEL = "daily-level",
    }
}

struct DailyMap {
    host: Host<Self>,
    date: Date,
    map: Map,
    level: Option<u8>,
    /// The search, and then the solving.
    request: Ticket,
}

enum Map {
    Searching,
    Found(Setup),
    NotFound,
}

pub fn mount() {
    let Some(host) = Host::mount(ROOT, DailyMap::of_today) else { return };
    // The page may be shown again after midnight.
    for event in ["pageshow", "visibilitychange"] {
        host.on(&dom::window(), event, |host, _: &Event| host.update(DailyMap::follow_date));
    }
    midnight::on_new_day(move || host.update(DailyMap::follow_date));
}

impl DailyMap {
    fn of_today(host: Host<Self>) -> Self {
        let date = clock::today();
        let request = Request { params: Params::default(), source: Source::Daily(date) };
        let request = host.ask(&Search::<DiceLab> { request }, |daily, dealt| match dealt {
            Some((setup, _)) => daily.receive(setup),
            None => daily.map = Map::NotFound,
        });
        Self { host, date, map: Map::Searching, level: None, request }
    }

    fn follow_date(&mut self) {
        if self.date != clock::today() {
            *self = Self::of_today(self.host.clone());
        }
    }

    fn receive(&mut self, setup: Setup) {
        let job = Examine::<DiceLab> { setup: setup.clone() };
        self.request = self.host.ask(&job, |daily, report| daily.level = report.level);
        self.map = Map::Found(setup);
    }
}

impl Widget for DailyMap {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        let goal = match &self.map {
            Map::Searching => "Dealing, and checking…".into(),
            Map::Found(setup) => goal_in_words(setup.puzzle()),
            Map::NotFound => "No puzzle was found".into(),
        };
        hud.text(DATE, format::day(self.date));
        hud.text(GOAL, goal);
        hud.text(LEVEL, self.level.map(|level| format!("Level {level}")).unwrap_or_default());
    }

    fn draw(&self, painter: &Painter) {
        if let Map::Found(setup) = &self.map {
            art::map(painter, setup.puzzle());
        }
    }
}
