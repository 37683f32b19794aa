//! Help, a step at a time: can it still be won; if not, where was it lost; then the move.

mod showcase;

use games_core::session::Command;
pub(super) use showcase::Showcase;

use super::{
    bindings::{HAS_MORE_HELP, MORE_HELP},
    draw::{art, layout::Hex},
    jobs::{Advise, Line, Message, Table},
    wording::HintStep,
};
use crate::shell::{Hud, Painter, notice, table::Until};

#[derive(Default)]
pub(super) struct Coach {
    /// All that can be given away about the present position. None until it is asked for.
    steps: Vec<HintStep>,
    shown: usize,
}

impl Coach {
    /// Shows the first of these steps.
    pub(super) fn start(steps: Vec<HintStep>, table: &mut Table) -> Self {
        let coach = Self { steps, shown: 0 };
        coach.tell(table);
        coach
    }

    pub(super) fn advance(&mut self, table: &mut Table) {
        if !table.apply(Command::Help) {
            return;
        }
        let Some(step) = self.step() else { return ask(table) };
        if let Some(blunder) = step.blunder {
            table.apply(Command::UndoTo(blunder));
            table.stage().focus_board();
            return ask(table);
        }
        self.shown = (self.shown + 1).min(self.steps.len() - 1);
        self.tell(table);
    }

    pub(super) fn has_arrow(&self) -> bool {
        self.step().is_some_and(|step| step.arrow.is_some())
    }

    pub(super) fn draw(&self, painter: &Painter, hexes: &[Hex]) {
        if let Some(&HintStep { arrow: Some(attack), blunder, .. }) = self.step() {
            let colour = if blunder.is_some() { "broken" } else { "fair" };
            art::arrow(painter, hexes[attack.from()], hexes[attack.to()].centre, colour);
        }
    }

    pub(super) fn show(&self, hud: &mut Hud) {
        let offer = self.step().map_or("", |step| &step.offer);
        hud.flag(HAS_MORE_HELP, !offer.is_empty());
        hud.text(MORE_HELP, offer);
    }

    fn step(&self) -> Option<&HintStep> {
        self.steps.get(self.shown)
    }

    fn tell(&self, table: &mut Table) {
        let Some(step) = self.step() else { return };
        table.tell(&step.sentence);
        if self.has_arrow() {
            notice::say_more(&step.spoken_arrow);
        }
    }
}

fn ask(table: &mut Table) {
    let job = Advise { line: Line::of(table.history()) };
    table.cancel(Until::NextMove);
    table.ask(Until::NextMove, &job, Message::Advice);
}
