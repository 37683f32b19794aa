//! What follows the game on the table: a cage's combinations, the houses that are done, the
//! spoiler and the copy for paper. It also gives the keys their colours.

use games_core::{
    History, Record,
    sudoku::{Setup, Sudoku},
};
use web_sys::Event;

use super::print;
use crate::{
    games::sudoku::{
        bindings::{CHOSEN_CELL, RECORD},
        draw::colours,
        jobs::Survey,
        wording,
    },
    shell::{Detail, Host, Hud, Node, Ticket, Widget, bindings, dialog, dom},
};

bindings! {
    root "[data-game=sudoku] [data-table]";
    actions {
        Print = "print",
    }
    fields {
        COMBINATIONS = "combinations",
        TECHNIQUES = "techniques",
        SWATCH = "swatch",
        // Its key is 0 for rows, 1 for columns and 2 for boxes or regions.
        COMPLETED = "completed",
    }
    flags {
        HAS_TECHNIQUES = "techniques",
    }
    controls {
        PRINTS_DIGITS = "print-digits",
    }
    parts {
        SPOILER = ".spoiler",
        PRINTED = ".printed",
    }
}

struct Aids {
    host: Host<Self>,
    /// The record as the table last gave it, and its game. There is none while a board is awaited.
    json: Option<String>,
    history: Option<History<Sudoku>>,
    /// The lines of the spoiler.
    techniques: Vec<String>,
    survey: Option<Ticket>,
}

pub(super) fn mount() {
    let create = |host| {
        let (json, history, techniques, survey) = Default::default();
        Aids { host, json, history, techniques, survey }
    };
    if let Some(host) = Host::mount_beside(ROOT, &[RECORD, CHOSEN_CELL], create, Aids::follow) {
        host.on(&dom::window(), "beforeprint", |host, _: &Event| host.update(|it| it.fill_paper()));
    }
}

impl Aids {
    fn setup(&self) -> Option<Setup> {
        Some(self.history.as_ref()?.record().setup.clone())
    }

    fn follow(&mut self) {
        let (json, before) = (self.host.root().get_attribute(RECORD), self.setup());
        if json != self.json {
            let replay = |json| Record::from_json(json).and_then(History::replay).ok();
            (self.history, self.json) = (json.as_deref().and_then(replay), json.clone());
        }
        if self.setup() != before {
            self.survey();
        }
    }

    /// Asks what a new puzzle takes. Its spoiler is shut, even if the last one's was open.
    fn survey(&mut self) {
        self.techniques.clear();
        if let Some(spoiler) = self.host.find(SPOILER) {
            dom::set_attribute(&spoiler, "open", None);
        }
        let ask = |setup| self.host.ask(&Survey { setup }, |aids, lines| aids.techniques = lines);
        self.survey = self.setup().map(ask);
    }

    fn fill_paper(&self) {
        let Some(paper) = self.host.find(PRINTED) else { return };
        let has_digits = self.host.controls().is_on(PRINTS_DIGITS);
        let sheet = self.history.as_ref().map(|history| print::sheet(history, has_digits));
        Node::patch(&paper, &[], &sheet.unwrap_or_default());
    }
}

impl Widget for Aids {
    type Action = Action;

    fn act(&mut self, Action::Print: Action, _: &Detail) {
        dialog::close_all();
        // The browser's event comes during this call, when the widget is busy and would not hear it.
        self.fill_paper();
        let _ = dom::window().print();
    }

    fn show(&self, hud: &mut Hud) {
        let cell = self.host.root().get_attribute(CHOSEN_CELL).and_then(|cell| cell.parse().ok());
        let list = self.history.as_ref().map(|it| wording::combinations(it.game(), cell));
        hud.text(COMBINATIONS, list.unwrap_or_default());
        self.history.iter().for_each(|history| show_completed(hud, history.game()));
        for colour in 1..=9 {
            hud.nodes(SWATCH.at(colour.into()), vec![colours::swatch(colour)]);
        }
        let lines = self.techniques.iter().map(|line| Node::new("li").text(line));
        hud.nodes(TECHNIQUES, lines.collect());
        hud.flag(HAS_TECHNIQUES, !self.techniques.is_empty());
    }
}

fn show_completed(hud: &mut Hud, game: &Sudoku) {
    for kind in 0..3 {
        let houses = game.layout().completed(game.grid()).map(|house| house.kind());
        // Regions stand in for boxes.
        let count = houses.filter(|&own| own == kind || (own, kind) == (3, 2)).count();
        hud.text(COMPLETED.at(kind), format_args!("{count} of {}", game.layout().variant().side()));
    }
}
