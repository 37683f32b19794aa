//! Snowball's tree, a level at a time.

use games_core::{
    Game, History, Outcome,
    dice::{Branch, DiceLab, Report},
    session::note_spoiler,
};

use crate::{
    games::dice::{
        draw::art,
        experiments::snowball,
        jobs::{Line, LookAhead, Solve},
        wording,
    },
    shell::{Detail, Host, Hud, Node, Painter, Ticket, Widget, bindings, dom, format, storage},
};

bindings! {
    root "#tree";
    actions {
        Back = "back",
        Reset = "reset",
    }
    unlisted_actions {
        /// Its key is the branch's place in the list.
        Follow = "branch",
    }
    fields {
        SUMMARY = "summary",
        DEPTH = "depth",
        BRANCHES = "branches",
    }
    parts { READOUT = ".readout", }
}

struct Tree {
    host: Host<Self>,
    history: History<DiceLab>,
    report: Option<Report>,
    /// `None` until the worker has replied.
    branches: Option<Vec<Branch>>,
    _solving: Ticket,
    looking_ahead: Option<Ticket>,
}

pub(super) fn mount() {
    Host::mount(ROOT, |host: Host<Tree>| {
        let Ok(history) = History::start(snowball().into()) else { panic!("every puzzle starts") };
        let job = Solve { puzzle: snowball() };
        let _solving = host.ask(&job, |tree, report| tree.report = Some(report));
        let mut tree =
            Tree { host, history, report: None, branches: None, _solving, looking_ahead: None };
        tree.look_ahead();
        tree
    });
}

impl Tree {
    fn look_ahead(&mut self) {
        self.branches = None;
        let job = LookAhead { line: Line::of(&self.history) };
        self.looking_ahead =
            Some(self.host.ask(&job, |tree, branches| tree.branches = Some(branches)));
    }

    fn summary(&self, branches: &[Branch]) -> String {
        let traps =
            format::count(branches.iter().filter(|branch| branch.solutions == 0).count(), "trap");
        let solutions =
            format::count(branches.iter().map(|branch| branch.solutions).sum::<u64>(), "solution");
        match (self.history.game().outcome(), &self.report) {
            (Outcome::Won, _) => "Solved".into(),
            (Outcome::Lost, _) => "A dead end".into(),
            (_, Some(report)) if self.history.played() == 0 => {
                let variants = format::count(report.variants, "variant");
                format!(
                    "{}, {traps}, {solutions}, {variants}",
                    format::count(branches.len(), "opening")
                )
            }
            _ => format!("{}, {traps}, {solutions}", format::count(branches.len(), "attack")),
        }
    }
}

fn tone(branch: &Branch) -> &'static str {
    if branch.solutions > 0 { "fair" } else { "broken" }
}

impl Widget for Tree {
    type Action = Action;

    fn act(&mut self, action: Action, detail: &Detail) {
        match action {
            Action::Back => _ = self.history.undo(),
            Action::Reset => self.history.seek(0),
            Action::Follow => {
                let Some(branch) = self.branches.iter().flatten().nth(detail.key) else { return };
                _ = self.history.play(branch.attack);
                note_spoiler::<DiceLab>(&self.history.record().setup, &mut storage::local());
                // The button that was pressed may be about to go.
                self.host.find(READOUT).iter().for_each(dom::focus);
            }
        }
        self.look_ahead();
    }

    fn draw(&self, painter: &Painter) {
        let map = self.history.game().map();
        let hexes = art::map(painter, &map);
        for (tile, hex) in map.tiles.iter().zip(&hexes) {
            art::label(
                painter,
                &tile.name(),
                hex.moved(-0.36, -0.21).scaled(0.7),
                "paper",
                "muted",
            );
        }
        for branch in self.branches.iter().flatten() {
            art::arrow(
                painter,
                hexes[branch.attack.from()],
                hexes[branch.attack.to()].centre,
                tone(branch),
            );
        }
    }

    fn show(&self, hud: &mut Hud) {
        hud.enable(Action::Back, self.history.played() > 0);
        hud.enable(Action::Reset, self.history.played() > 0);
        let Some(branches) = &self.branches else { return };
        let map = self.history.game().map();
        let buttons = branches.iter().enumerate().map(|(index, branch)| {
            let beyond = if branch.solutions == 0 {
                "trap".into()
            } else {
                format::count(branch.solutions, "solution")
            };
            Node::button(Action::Follow, index)
                .text(format!("{} ", wording::attack(&map, branch.attack)))
                .child(Node::new("span").class(format!("is-{}", tone(branch))).text(beyond))
        });
        hud.nodes(BRANCHES, buttons.collect());
        hud.text(SUMMARY, self.summary(branches));
        hud.text(
            DEPTH,
            format!(
                "{}, after {}.",
                wording::goal(&map),
                format::count(self.history.played(), "attack")
            ),
        );
    }
}
