//! The dialog for a puzzle from elsewhere.
//!
//! Its grid follows its text box. The text box follows the grid too, but never at the cost of
//! something that was pasted there.

mod bindings;
mod fields;

use games_core::sudoku::{Evidence, Grid, Proof};

use self::bindings::{Action, CLUE, PLAY, ROOT, VERDICT};
use crate::{
    games::sudoku::{
        bindings::{IMPORTED, KEPT_PASTE, PASTE},
        jobs::{Judge, Judgement},
        wording,
    },
    shell::{Detail, Host, Hud, Ticket, Widget, dom},
};

/// More than this was pasted, and can be pasted again, so it is not kept for a reload.
const MOST_KEPT: usize = 2_000;

struct Import {
    host: Host<Self>,
    /// What the dialog's grid shows.
    clues: Option<Grid>,
    /// The grid has typing that the text box lacks, so text that cannot be read must not wipe it.
    has_own_typing: bool,
    verdict: String,
    /// The puzzle with any work that was pasted with it, as JSON, if it can be played.
    record: Option<String>,
    /// Each change replaces it, so no verdict on an earlier text arrives.
    request: Option<Ticket>,
}

pub(super) fn mount() {
    Host::mount(ROOT, |host| {
        fields::mount(&host);
        let (clues, has_own_typing, verdict, record, request) = Default::default();
        let mut import = Import { host, clues, has_own_typing, verdict, record, request };
        // It was entered while this bundle was on its way.
        let text = import.host.controls().text(PASTE);
        if !text.is_empty() {
            import.judge(Judge { text, is_typed: true });
        }
        import
    });
}

impl Import {
    /// Any key but a digit leaves a blank. Either way the next cell is ready, so that a puzzle can
    /// be typed straight through. A whole puzzle may be pasted into any cell.
    fn type_clue(&mut self, cell: usize, text: &str) {
        if text.len() > 9 {
            self.host.controls().set(PASTE, text);
            return self.judge(Judge { text: text.into(), is_typed: false });
        }
        let before = self.clues.unwrap_or(Grid::EMPTY);
        let mut digits = text.bytes().map(|byte| byte.wrapping_sub(b'0'));
        // The new character may be on either side of the old.
        let typed = digits.clone().find(|&digit| digit != before[cell]).or(digits.next());
        let digit = typed.filter(|&digit| digit <= 9).unwrap_or(0);
        self.take_typed(before.with(cell, digit).unwrap_or(before));
        if let Some(next) = typed.and_then(|_| self.host.find(CLUE.at(cell + 1).part)) {
            dom::focus(&next);
        }
    }

    fn take_typed(&mut self, clues: Grid) {
        let (before, pasted) =
            (self.clues.unwrap_or(Grid::EMPTY), self.host.controls().text(PASTE));
        self.fill_grid(Some(clues));
        let line = String::from(clues);
        self.has_own_typing = !pasted.is_empty() && pasted != String::from(before);
        if !self.has_own_typing {
            self.host.controls().set(PASTE, &line);
        }
        self.judge(Judge { text: line, is_typed: true });
    }

    fn judge(&mut self, job: Judge) {
        (self.verdict, self.record) = (wording::proof(&Proof::Counting), None);
        self.mark_grid(None);
        let kept = if job.text.len() <= MOST_KEPT { job.text.clone() } else { String::new() };
        let controls = self.host.controls().clone();
        // Later, since a listener cannot hear an input event while it is handling one.
        dom::after_next_frame(move || controls.send(KEPT_PASTE, &kept));
        self.request = Some(self.host.ask(&job, Self::receive));
    }

    fn receive(&mut self, judgement: Judgement) {
        if judgement.clues.is_some() || !self.has_own_typing {
            self.has_own_typing &= judgement.clues == self.clues;
            self.fill_grid(judgement.clues);
        }
        self.mark_grid(judgement.evidence);
        (self.verdict, self.record) = (judgement.sentence, judgement.record);
    }

    fn fill_grid(&mut self, clues: Option<Grid>) {
        self.clues = clues;
        for cell in 0..81 {
            let digit = clues.map_or(0, |clues| clues[cell]);
            self.host.controls().set(CLUE.at(cell), wording::digit(digit));
        }
    }

    /// Marks the cells that are at fault, with both digits where two solutions differ.
    fn mark_grid(&self, evidence: Option<Evidence>) {
        let faulty = evidence.map(|evidence| evidence.faulty_cells()).unwrap_or_default();
        for cell in 0..81 {
            let Some(field) = self.host.find(CLUE.at(cell).part) else { return };
            let digits = match evidence {
                Some(Evidence::Several(one, other)) if faulty.contains(cell) => {
                    Some(wording::either(one[cell], other[cell]))
                }
                _ => None,
            };
            dom::set_attribute(&field, "placeholder", digits.as_deref());
            dom::set_attribute(&field, "aria-invalid", faulty.contains(cell).then_some("true"));
        }
    }
}

impl Widget for Import {
    type Action = Action;

    fn act(&mut self, action: Action, detail: &Detail) {
        match action {
            Action::Paste => self.judge(Judge { text: detail.value.clone(), is_typed: false }),
            Action::Recall => self.judge(Judge { text: detail.value.clone(), is_typed: true }),
            Action::TypeClue => self.type_clue(detail.key, &detail.value),
            Action::Play => {
                self.record.iter().for_each(|json| self.host.controls().send(IMPORTED, json));
            }
        }
    }

    fn show(&self, hud: &mut Hud) {
        hud.text(VERDICT, &self.verdict);
        hud.attribute(PLAY, "aria-disabled", self.record.is_none().then_some("true"));
    }
}
