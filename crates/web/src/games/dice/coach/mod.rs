//! Hints, and the review's moments: can it still be won; if not, where was it lost; then the move.

mod showcase;

use games_core::{dice::Attack, session::Command};
pub(super) use showcase::Showcase;

use super::{
    bindings::CAN_GO_BACK,
    draw::{art, layout::Hex},
    jobs::{Advise, Line, Message, Table},
    wording::Hint,
};
use crate::shell::{
    Hud, MoveMark, Painter,
    table::{HintStep, Until},
};

#[derive(Default)]
pub(super) struct Coach {
    better: Option<Attack>,
    losing: Option<Attack>,
    ringed: Option<usize>,
    /// The index of the losing attack, if a hint has offered to take it back.
    blunder: Option<usize>,
}

impl Coach {
    pub(super) fn of_hint(
        Hint { steps, attack, ringed, blunder }: Hint,
        table: &mut Table,
    ) -> Self {
        match <[String; 3]>::try_from(steps) {
            Ok(steps) => table.give_hint(steps),
            Err(mut only) => table.tell(only.pop().unwrap_or_default()),
        }
        let (better, losing) = if blunder.is_some() { (None, attack) } else { (attack, None) };
        Self { better, losing, ringed, blunder }
    }

    pub(super) fn of_moment((better, ringed): (Attack, Option<usize>), table: &Table) -> Self {
        Self { better: Some(better), losing: table.next_move().copied(), ringed, blunder: None }
    }

    /// Asks for a hint, after going back if the last one said to.
    pub(super) fn advance(&self, table: &mut Table) {
        if !table.apply(Command::Help) {
            return;
        }
        if let Some(blunder) = self.blunder {
            table.apply(Command::UndoTo(blunder));
            table.stage().focus_board();
        }
        table.cancel(Until::NextMove);
        table.ask(Until::NextMove, &Advise { line: Line::of(table.history()) }, Message::Advice);
    }

    pub(super) fn draw(&self, painter: &Painter, hexes: &[Hex], table: &Table) {
        let step = table.hint_step();
        if let Some(tile) = self.ringed.filter(|_| step > HintStep::Nudge) {
            art::ring(painter, hexes[tile], "ink");
        }
        for (attack, mark, shown_from) in [
            (self.losing, MoveMark::Played, HintStep::Reason),
            (self.better, MoveMark::Better, HintStep::Move),
        ] {
            if let Some(attack) = attack.filter(|_| step >= shown_from) {
                art::marked_arrow(painter, hexes[attack.from()], hexes[attack.to()], mark);
            }
        }
    }

    pub(super) fn show(&self, hud: &mut Hud, table: &Table) {
        hud.flag(CAN_GO_BACK, self.blunder.is_some() && table.hint_step() == HintStep::Move);
    }
}
