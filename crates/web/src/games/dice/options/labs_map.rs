//! The map of the labs. The first move does not need it, so like the calendar it is a widget of
//! the site's bundle, fetched when its dialog opens. Its buttons send their action to the table.

use std::convert::Infallible;

use games_core::dice::{LABS, Lab, LabProgress, LabPuzzle, Solved};
use web_sys::Event;

use crate::{
    games::dice::{bindings::Action, wording},
    shell::{Detail, Host, Hud, Node, Widget, address, bindings, dom, storage},
};

bindings! {
    root "#labs";
    fields { MAP = "labs", }
    parts { FIRST_BUTTON = "button", }
}

#[derive(Default)]
struct LabsMap {
    /// As it was when the dialog last opened.
    nodes: Vec<Node>,
    is_open: bool,
}

pub(crate) fn mount() {
    let Some(host) = Host::mount(ROOT, |_| LabsMap::default()) else { return };
    // A dialog gives its first button the focus as it opens. Many browsers give no other sign.
    if let Some(button) = host.find(FIRST_BUTTON) {
        host.on(&button, "focus", |host, _: &Event| fill_if_just_opened(host));
    }
    host.on(host.root(), "close", |host, _: &Event| host.update(|map| map.is_open = false));
    if host.root().has_attribute("open") {
        fill_if_just_opened(&host);
    }
}

fn fill_if_just_opened(host: &Host<LabsMap>) {
    let mut has_just_opened = false;
    host.update(|map| {
        has_just_opened = !map.is_open;
        if has_just_opened {
            *map = LabsMap { nodes: all_labs(), is_open: true };
        }
    });
    if has_just_opened {
        dom::find(host.root(), "[aria-current='true']").iter().for_each(dom::focus);
    }
}

impl Widget for LabsMap {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        hud.nodes(MAP, self.nodes.clone());
    }
}

fn all_labs() -> Vec<Node> {
    let (progress, on_table) = (LabProgress::load(&storage::local()), address::query("puzzle"));
    let total = format!("{} solved.", wording::tally(&progress, LabPuzzle::all()));
    let labs = LABS.iter().map(|lab| section(lab, &progress, on_table.as_deref()));
    std::iter::once(Node::new("p").class("labs-total").text(total)).chain(labs).collect()
}

fn section(lab: &Lab, progress: &LabProgress, on_table: Option<&str>) -> Node {
    let puzzles = lab.puzzles().iter().copied();
    let tally = Node::new("span").text(wording::tally(progress, puzzles.clone()));
    let buttons = puzzles.map(|puzzle| {
        button(puzzle, progress.solved(puzzle))
            .with("aria-current", on_table == Some(puzzle.slug()))
    });
    Node::new("section")
        .class("lab")
        .child(Node::new("h3").text(format!("{} ", lab.name())).child(tally))
        .child(Node::new("p").text(lab.about()))
        .child(Node::new("div").children(buttons))
}

fn button(shipped: LabPuzzle, solved: Solved) -> Node {
    let puzzle = shipped.puzzle();
    let state = match solved {
        Solved::NotYet => "open",
        Solved::WithHelp => "helped",
        Solved::Alone => "solved",
    };
    Node::button(Action::OpenPuzzle, shipped.slug())
        .with("data-state", state)
        .child(Node::new("b").text(format!("{} ", puzzle.name)))
        .child(Node::new("span").text(wording::level_and_result(&puzzle, solved)))
}
