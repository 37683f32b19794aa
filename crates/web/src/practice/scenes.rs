//! Putting a drill, or one scene after another, on the table. That is another bundle's widget, and
//! hears of them through two hidden controls.

use games_core::practice::Shown;

use crate::shell::{Controls, bindings};

bindings! {
    root "[data-table=drill]";
    controls {
        DRILL = "drill",
        MOMENT = "moment",
    }
}

/// Opens a position to play from, with whatever the drill draws on it.
pub(super) fn play(controls: &Controls, record: &str, sketch: &str) {
    controls.send(DRILL, record);
    controls.send(MOMENT, &format!(" {sketch}"));
}

/// A lesson, or what follows an answer.
#[derive(Default)]
pub(super) struct Scenes {
    all: Vec<Shown>,
    at: usize,
}

impl Scenes {
    pub(super) fn new(all: Vec<Shown>) -> Self {
        Self { all, at: 0 }
    }

    pub(super) fn text(&self) -> &str {
        self.all.get(self.at).map_or("", |scene| &scene.text)
    }

    /// Which it is, from 0, and how many there are.
    pub(super) fn place(&self) -> (usize, usize) {
        (self.at, self.all.len())
    }

    pub(super) fn has(&self, step: isize) -> bool {
        self.at.checked_add_signed(step).is_some_and(|at| at < self.all.len())
    }

    /// Shows the scene so many steps on, if there is one. Only going forward is a move seen being made.
    pub(super) fn show(&mut self, step: isize, controls: &Controls) -> bool {
        if !self.has(step) {
            return false;
        }
        self.at = self.at.saturating_add_signed(step);
        let Shown { record, played, is_moving, sketch, .. } = &self.all[self.at];
        controls.send(DRILL, record);
        let (before, is_seen) = (played.saturating_sub(1), *is_moving && step >= 0);
        // The table shows a step of one as a move, and any other as a jump.
        let from = if is_seen { before } else { played + 1 };
        controls.send(MOMENT, &format!("{from} null"));
        controls.send(MOMENT, &format!("{played} {sketch}"));
        true
    }
}
