//! The figures behind the proof line.

use std::convert::Infallible;

use games_core::dice::{Puzzle, Report};
use web_sys::Event;

use super::{table, wording};
use crate::{
    games::dice::{bindings::RECORD, jobs::Solve},
    shell::{Detail, Host, Hud, Node, Ticket, Widget, bindings, dom, format},
};

bindings! {
    root "[data-game=dice] [data-table]";
    fields { EVIDENCE = "evidence", }
    dialogs { DIALOG = "evidence", }
}

struct Evidence {
    host: Host<Self>,
    asked: Option<(Puzzle, Ticket)>,
    report: Option<Report>,
}

pub(super) fn mount() {
    let create = |host| Evidence { host, asked: None, report: None };
    if let Some(host) = Host::mount_beside(ROOT, &[RECORD], create, Evidence::follow_table) {
        // A dialog takes the focus as it opens.
        host.on(&dom::page(), "focusin", |host, _: &Event| host.update(Evidence::follow_table));
    }
}

impl Evidence {
    fn follow_table(&mut self) {
        let puzzle =
            DIALOG.is_open().then(table::game).flatten().map(|game| game.game().puzzle().clone());
        if puzzle.as_ref() != self.asked.as_ref().map(|(asked, _)| asked) {
            self.report = None;
            self.asked = puzzle.map(|puzzle| {
                let job = Solve { puzzle: puzzle.clone() };
                (puzzle, self.host.ask(&job, |evidence, report| evidence.report = Some(report)))
            });
        }
    }
}

impl Widget for Evidence {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        hud.nodes(EVIDENCE, self.report.as_ref().map(figures).unwrap_or_default());
    }
}

fn figures(report: &Report) -> Vec<Node> {
    let par = report.par.filter(|_| report.complete).map_or("–".into(), |par| par.to_string());
    let proof =
        list([("Positions tried", format::number(report.positions)), ("Fewest attacks", par)]);
    let spoiler = report.lookahead.filter(|_| report.variants_complete).map(|lookahead| {
        let summary = Node::new("summary").text("What makes it hard (a small spoiler)");
        Node::new("details").child(summary).child(list([
            ("First moves", format::number(report.first_moves)),
            ("Those that lose", format::number(report.traps)),
            ("Routes that win", format::number(report.variants)),
            ("Random play wins", wording::odds(report.blind_chance)),
            ("You must see ahead", format::count(lookahead, "attack")),
        ]))
    });
    std::iter::once(proof).chain(spoiler).collect()
}

fn list<const ROWS: usize>(rows: [(&str, String); ROWS]) -> Node {
    let row = |(term, value): (&str, String)| {
        Node::new("div").child(Node::new("dt").text(term)).child(Node::new("dd").text(value))
    };
    Node::new("dl").class("keys").children(rows.map(row))
}
