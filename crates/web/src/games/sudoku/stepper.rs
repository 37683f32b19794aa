//! The explainer's small case: clues taken out one pair at a time, and put back where they must be.

use games_core::sudoku::{self, Setup, Variant};

use super::{
    draw::{Sheet, Squares},
    jobs::{Frame, Trace},
};
use crate::shell::{Detail, Grid, Host, Hud, Painter, Rect, Ticket, Widget, bindings, format};

bindings! {
    root "#dig";
    actions {
        Back = "back",
        Step = "step",
        SkipToTrouble = "skip",
        NewGrid = "another",
    }
    fields {
        CLUES = "clues",
        OUTCOME = "outcome",
    }
}

struct Stepper {
    host: Host<Self>,
    seed: u64,
    frames: Vec<Frame>,
    shown: usize,
    request: Option<Ticket>,
}

pub fn mount() {
    Host::mount(ROOT, |host| {
        let mut stepper = Stepper { host, seed: 0, frames: Vec::new(), shown: 0, request: None };
        stepper.next_grid();
        stepper
    });
}

impl Stepper {
    fn next_grid(&mut self) {
        self.seed += 1;
        self.request = Some(self.host.ask(&Trace { seed: self.seed }, |stepper, frames| {
            (stepper.frames, stepper.shown) = (frames, 0);
        }));
    }

    fn last(&self) -> usize {
        self.frames.len().saturating_sub(1)
    }
}

impl Widget for Stepper {
    type Action = Action;

    fn act(&mut self, action: Action, _: &Detail) {
        let is_trouble = |&index: &usize| self.frames[index].rivals.is_some();
        self.shown = match action {
            Action::Back => self.shown.saturating_sub(1),
            Action::Step => self.last().min(self.shown + 1),
            Action::SkipToTrouble => {
                (self.shown + 1..self.last()).find(is_trouble).unwrap_or(self.last())
            }
            Action::NewGrid => return self.next_grid(),
        };
    }

    fn draw(&self, painter: &Painter) {
        let Ok(classic) = Setup::from(sudoku::Grid::EMPTY).layout() else { return };
        let (sheet, frame) = (Sheet::new(painter, &classic), self.frames.get(self.shown));
        sheet.paper(&|| {
            if let Some([one, other]) = frame.and_then(|frame| frame.rivals) {
                sheet.shade(one.differences(&other), "sudoku-fault");
            }
        });
        let Some(frame) = frame else { return };
        frame.cells.iter().for_each(|&cell| sheet.frame(cell, "accent"));
        for cell in 0..81 {
            match frame.either(cell) {
                Some([one, other]) => sheet.either(cell, one, other),
                None => sheet.digit(cell, frame.puzzle[cell], "ink"),
            }
        }
    }

    fn show(&self, hud: &mut Hud) {
        let Some(frame) = self.frames.get(self.shown) else { return };
        hud.text(CLUES, format::count(frame.puzzle.filled().len(), "clue"));
        let outcome = match (&frame.rivals, frame.cells.first()) {
            (Some([one, other]), _) => {
                format!("Two solutions, which differ in {} cells.", one.differences(other).len())
            }
            _ if self.shown == self.last() => "Every clue has been tried. One solution.".into(),
            (_, None) => "A full grid.".into(),
            (_, Some(&cell)) if frame.puzzle[cell] == 0 => "Still one solution.".into(),
            _ => "Put back. One solution again.".into(),
        };
        hud.text(OUTCOME, outcome);
        hud.enable(Action::Back, self.shown > 0);
        hud.enable(Action::Step, self.shown < self.last());
        hud.enable(Action::SkipToTrouble, self.shown < self.last());
    }

    fn grid(&self, area: Rect) -> Grid {
        let Some(frame) = self.frames.get(self.shown) else { return Grid::default() };
        Squares::fit(area, Variant::Classic).labelled("Clues", &|cell| match (
            frame.either(cell),
            frame.puzzle[cell],
        ) {
            (Some([one, other]), _) => format!("{one} or {other}"),
            (_, 0) => "empty".into(),
            (_, clue) => clue.to_string(),
        })
    }
}
