//! A mechanic switched off, to see whether the puzzle needed it.

use games_core::dice::{LabPuzzle, Mechanic, Proof, Puzzle, Report};

use crate::{
    games::dice::{draw::art, experiments::snowball, jobs::Solve, wording},
    shell::{Detail, Host, Hud, Node, Painter, Ticket, Widget, bindings, format},
};

bindings! {
    root "#needed";
    actions {
        /// Its value is the puzzle's slug.
        ChoosePuzzle = "puzzle",
    }
    unlisted_actions {
        /// Its value is the mechanic's name.
        ToggleMechanic = "mechanic",
    }
    fields {
        MECHANICS = "mechanics",
        SOLUTIONS = "solutions",
        VERDICT = "verdict",
    }
}

struct Needed {
    host: Host<Self>,
    puzzle: Puzzle,
    off: Vec<Mechanic>,
    report: Option<Report>,
    request: Option<Ticket>,
}

pub(super) fn mount() {
    Host::mount(ROOT, |host| {
        let mut needed =
            Needed { host, puzzle: snowball(), off: vec![], report: None, request: None };
        needed.solve();
        needed
    });
}

impl Needed {
    fn stripped(&self) -> Puzzle {
        self.off.iter().fold(self.puzzle.clone(), |puzzle, &mechanic| puzzle.without(mechanic))
    }

    fn solve(&mut self) {
        let job = Solve { puzzle: self.stripped() };
        self.request = Some(self.host.ask(&job, |needed, report| needed.report = Some(report)));
    }
}

impl Widget for Needed {
    type Action = Action;

    fn act(&mut self, action: Action, detail: &Detail) {
        match action {
            Action::ChoosePuzzle => {
                let Some(shipped) = LabPuzzle::find(&detail.value) else { return };
                (self.puzzle, self.off) = (shipped.puzzle(), Vec::new());
            }
            Action::ToggleMechanic => {
                let Some(mechanic) = Mechanic::named(&detail.value) else { return };
                match self.off.contains(&mechanic) {
                    true => self.off.retain(|&other| other != mechanic),
                    false => self.off.push(mechanic),
                }
            }
        }
        self.solve();
    }

    fn draw(&self, painter: &Painter) {
        art::map(painter, &self.stripped());
    }

    fn show(&self, hud: &mut Hud) {
        let switches = self.puzzle.mechanics().map(|mechanic| {
            Node::button(Action::ToggleMechanic, mechanic.name())
                .with("aria-pressed", !self.off.contains(&mechanic))
                .text(format::capitalised(mechanic.name()))
        });
        hud.nodes(MECHANICS, switches.collect());
        if let Some(report) = &self.report {
            let solutions = format::count(report.solutions, "solution");
            hud.text(SOLUTIONS, format!("{}: {solutions}", wording::goal(&self.puzzle)));
            hud.text(VERDICT, wording::proof(&Proof::of_report(report)));
        }
    }
}
