//! The map of the labs. Its buttons send their action to the table.

use std::convert::Infallible;

use games_core::{
    Game,
    dice::{DiceLab, LABS, LabProgress, LabPuzzle, Solved},
};
use web_sys::Event;

use super::wording;
use crate::{
    games::dice::bindings::{Action, LAST_OPENED},
    shell::{Detail, Host, Hud, Node, Widget, address, bindings, dom, medals, settings, storage},
};

bindings! {
    root "#labs";
    fields {
        MAP = "labs",
        NEXT_STEP = "next-step",
    }
    parts { FIRST_BUTTON = "button", }
}

#[derive(Default)]
struct LabsMap {
    /// As it was when the dialog last opened.
    nodes: Vec<Node>,
    next_step: Vec<Node>,
    is_open: bool,
}

pub(super) fn mount() {
    let Some(host) = Host::mount(ROOT, |_| LabsMap::default()) else { return };
    // A dialog gives its first button the focus as it opens. Many browsers give no other sign.
    if let Some(button) = host.find(FIRST_BUTTON) {
        host.on(&button, "focus", |host, _: &Event| fill_if_just_opened(host));
    }
    host.on(host.root(), "close", |host, _: &Event| host.update(|map| map.is_open = false));
    if host.root().matches(":modal") == Ok(true) {
        fill_if_just_opened(&host);
    }
}

fn fill_if_just_opened(host: &Host<LabsMap>) {
    let mut has_just_opened = false;
    host.update(|map| {
        has_just_opened = !map.is_open;
        if has_just_opened {
            *map = LabsMap::as_it_stands();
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
        hud.nodes(NEXT_STEP, self.next_step.clone());
    }
}

impl LabsMap {
    fn as_it_stands() -> Self {
        let (progress, on_table) = (LabProgress::load(&storage::local()), address::query("puzzle"));
        let last_opened = on_table.clone().or_else(|| settings::get(DiceLab::ID, LAST_OPENED));
        let next = Some(progress.current(last_opened.as_deref()))
            .filter(|&next| progress.solved(next) == Solved::NotYet);
        let marks = Marks { progress, on_table, next };

        let mut nodes = vec![Node::new("p").class("labs-total").text(marks.total())];
        nodes.extend(LABS.iter().map(|lab| marks.section(lab.name(), lab.about(), lab.puzzles())));
        // Only those who knew one have any use for it.
        let mut retired: Vec<LabPuzzle> = LabPuzzle::retired().collect();
        retired.retain(|&it| marks.progress.solved(it) != Solved::NotYet || marks.is_on_table(it));
        let about = "These have made way for better ones. Your results stand.";
        nodes.extend((!retired.is_empty()).then(|| marks.section("Retired", about, &retired)));

        let next_step = next.map(|next| {
            let label = format!("Next: {}", next.puzzle().name);
            Node::button(Action::OpenPuzzle, next.slug()).class("primary").text(label)
        });
        Self { nodes, next_step: Vec::from_iter(next_step), is_open: true }
    }
}

/// What sets one puzzle's button apart from another's.
struct Marks {
    progress: LabProgress,
    on_table: Option<String>,
    next: Option<LabPuzzle>,
}

impl Marks {
    fn is_on_table(&self, puzzle: LabPuzzle) -> bool {
        self.on_table.as_deref() == Some(puzzle.slug())
    }

    fn total(&self) -> String {
        let medals = LabPuzzle::all().map(|puzzle| self.progress.medals(puzzle));
        let first_tries = medals.clone().filter(|medals| medals.first_try).count();
        let (solved, in_par) =
            (wording::tally(&self.progress, LabPuzzle::all()), medals.filter(|it| it.par).count());
        format!("{solved} solved, {first_tries} at the first try and {in_par} in par.")
    }

    fn section(&self, name: &str, about: &str, puzzles: &[LabPuzzle]) -> Node {
        let tally = Node::new("span").text(wording::tally(&self.progress, puzzles.iter().copied()));
        Node::new("section")
            .class("lab")
            .child(Node::new("h3").text(format!("{name} ")).child(tally))
            .child(Node::new("p").text(about))
            .child(Node::new("div").children(puzzles.iter().map(|&puzzle| self.button(puzzle))))
    }

    fn button(&self, shipped: LabPuzzle) -> Node {
        let (puzzle, solved) = (shipped.puzzle(), self.progress.solved(shipped));
        let state = match solved {
            Solved::NotYet if self.next == Some(shipped) => "next",
            Solved::NotYet => "open",
            Solved::WithHelp => "helped",
            Solved::Alone => "solved",
        };
        let (about, earned) =
            (wording::level_and_result(&puzzle, solved), self.progress.medals(shipped));
        Node::button(Action::OpenPuzzle, shipped.slug())
            .with("data-state", state)
            .with("aria-current", self.is_on_table(shipped))
            .with("aria-label", format!("{} {about}{}", puzzle.name, medals::words(earned)))
            .child(Node::new("b").text(&puzzle.name))
            .child(Node::new("span").text(about))
            .children(medals::badges(earned))
    }
}
