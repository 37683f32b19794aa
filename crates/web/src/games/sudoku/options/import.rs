//! The dialog for a puzzle from elsewhere. Its text box and its grid each follow the other.

use games_core::sudoku::{Evidence, Grid, Proof};

use crate::{
    games::sudoku::{
        bindings::{CLUE, IMPORT_VERDICT, PASTE, PLAY_IMPORT},
        jobs::{Judge, Judgement, Message, Table},
        wording,
    },
    shell::{Hud, dom, worker},
};

#[derive(Default)]
pub(crate) struct Import {
    /// What the dialog's grid shows.
    clues: Option<Grid>,
    verdict: String,
    can_play: bool,
    /// Each change replaces it, so no verdict on an earlier text arrives.
    request: Option<worker::Request>,
}

impl Import {
    /// Any key but a digit leaves a blank. Either way the next cell is ready, so that a puzzle can
    /// be typed straight through. A whole puzzle may be pasted into any cell.
    pub(crate) fn type_clue(&mut self, cell: usize, text: &str, table: &Table) {
        if text.len() > 9 {
            table.controls().set(PASTE, text);
            return self.judge(text, table);
        }
        let before = self.clues.unwrap_or(Grid::EMPTY);
        let mut digits = text.bytes().map(|byte| byte.wrapping_sub(b'0'));
        // The new character may be on either side of the old.
        let typed = digits.clone().find(|&digit| digit != before[cell]).or(digits.next());
        let clues = before.with(cell, typed.filter(|&digit| digit <= 9).unwrap_or(0));
        self.fill_grid(clues, table);
        let line = String::from(clues.unwrap_or(before));
        table.controls().set(PASTE, &line);
        self.judge(&line, table);
        if let Some(next) = typed.and_then(|_| table.stage().find(CLUE.at(cell + 1).part)) {
            dom::focus(&next);
        }
    }

    pub(crate) fn judge(&mut self, text: &str, table: &Table) {
        (self.verdict, self.can_play) = (wording::proof(&Proof::Counting), false);
        mark_grid(None, table);
        let (job, send) = (Judge { text: text.into() }, table.sender());
        self.request = Some(worker::ask(&job, move |reply| send(Message::Judgement(reply))));
    }

    pub(crate) fn receive(&mut self, judgement: Judgement, table: &Table) {
        self.fill_grid(judgement.clues, table);
        mark_grid(judgement.evidence, table);
        (self.verdict, self.can_play) = (judgement.sentence, judgement.can_play);
    }

    pub(crate) fn open(&self, table: &mut Table) {
        if let Some(clues) = self.clues.filter(|_| self.can_play) {
            table.open_board(clues.into());
        }
    }

    pub(crate) fn show(&self, hud: &mut Hud) {
        hud.text(IMPORT_VERDICT, &self.verdict);
        hud.attribute(PLAY_IMPORT, "aria-disabled", (!self.can_play).then_some("true"));
    }

    fn fill_grid(&mut self, clues: Option<Grid>, table: &Table) {
        self.clues = clues;
        for cell in 0..81 {
            let digit = clues.map_or(0, |clues| clues[cell]);
            table.controls().set(CLUE.at(cell), wording::digit(digit));
        }
    }
}

/// Marks the cells that are at fault, and shows two solutions in grey if there are several. This
/// is not left to `show`, which runs at start-up and after every move.
fn mark_grid(evidence: Option<Evidence>, table: &Table) {
    let faulty = evidence.map(|evidence| evidence.faulty_cells()).unwrap_or_default();
    for cell in 0..81 {
        let Some(field) = table.stage().find(CLUE.at(cell).part) else { return };
        let digits = match evidence {
            Some(Evidence::Several(one, other)) => Some(wording::either(one[cell], other[cell])),
            _ => None,
        };
        dom::set_attribute(&field, "placeholder", digits.as_deref());
        dom::set_attribute(&field, "aria-invalid", faulty.contains(cell).then_some("true"));
    }
}
