//! The dialog for a puzzle from elsewhere. Its grid follows its text box. The text box follows
//! the grid too, but never at the cost of something that was pasted there.

use games_core::sudoku::{Evidence, Grid, Move, Proof};

use crate::{
    games::sudoku::{
        bindings::{CLUE, IMPORT, IMPORT_VERDICT, PASTE, PLAY_IMPORT},
        jobs::{Judge, Judgement, Message, Table},
        wording,
    },
    shell::{Hud, address, dom, worker},
};

#[derive(Default)]
pub(crate) struct Import {
    /// What the dialog's grid shows.
    clues: Option<Grid>,
    /// The digits and marks that were pasted with the clues.
    moves: Vec<Move>,
    /// How many of those have been played, and are still to be reported to the view.
    unreported: usize,
    /// The grid has typing that the text box lacks, so text that cannot be read must not wipe it.
    has_own_typing: bool,
    verdict: String,
    can_play: bool,
    /// Each change replaces it, so no verdict on an earlier text arrives.
    request: Option<worker::Request>,
}

/// A daily's page has no place for another puzzle, so it sends the player here with this query.
const OPEN_QUERY: &str = "import";

/// The dialog's text is kept under this name, since a phone may reload the page while its owner
/// looks the puzzle up elsewhere.
const KEPT_TEXT: &str = "import";
/// More than that was pasted, and can be pasted again.
const MOST_KEPT: usize = 2_000;

impl Import {
    pub(crate) fn open_if_asked() {
        if address::query(OPEN_QUERY).is_some() {
            address::set_query(OPEN_QUERY, None);
            IMPORT.open();
        }
    }

    /// Puts back what was in the dialog before a reload.
    pub(crate) fn recall(&mut self, table: &Table) {
        let text = table.recall(KEPT_TEXT);
        if self.request.is_none() && !text.is_empty() {
            table.controls().set(PASTE, &text);
            self.judge(Judge { text, is_typed: true }, table);
        }
    }

    /// Any key but a digit leaves a blank. Either way the next cell is ready, so that a puzzle can
    /// be typed straight through. A whole puzzle may be pasted into any cell.
    pub(crate) fn type_clue(&mut self, cell: usize, text: &str, table: &Table) {
        if text.len() > 9 {
            table.controls().set(PASTE, text);
            return self.paste(text, table);
        }
        let before = self.clues.unwrap_or(Grid::EMPTY);
        let mut digits = text.bytes().map(|byte| byte.wrapping_sub(b'0'));
        // The new character may be on either side of the old.
        let typed = digits.clone().find(|&digit| digit != before[cell]).or(digits.next());
        let clues = before.with(cell, typed.filter(|&digit| digit <= 9).unwrap_or(0));
        self.fill_grid(clues, table);
        let line = String::from(clues.unwrap_or(before));
        let pasted = table.controls().text(PASTE);
        self.has_own_typing = !pasted.is_empty() && pasted != String::from(before);
        if !self.has_own_typing {
            table.controls().set(PASTE, &line);
        }
        self.judge(Judge { text: line, is_typed: true }, table);
        if let Some(next) = typed.and_then(|_| table.stage().find(CLUE.at(cell + 1).part)) {
            dom::focus(&next);
        }
    }

    pub(crate) fn paste(&mut self, text: &str, table: &Table) {
        self.judge(Judge { text: text.into(), is_typed: false }, table);
    }

    fn judge(&mut self, job: Judge, table: &Table) {
        (self.verdict, self.can_play) = (wording::proof(&Proof::Counting), false);
        mark_grid(None, table);
        table.remember(KEPT_TEXT, if job.text.len() <= MOST_KEPT { &job.text } else { "" });
        let send = table.sender();
        self.request =
            Some(worker::ask(&job, move |reply| send(Message::Judgement(Box::new(reply)))));
    }

    pub(crate) fn receive(&mut self, judgement: Judgement, table: &Table) {
        if judgement.clues.is_some() || !self.has_own_typing {
            self.has_own_typing &= judgement.clues == self.clues;
            self.fill_grid(judgement.clues, table);
        }
        self.moves = judgement.moves;
        mark_grid(judgement.evidence, table);
        (self.verdict, self.can_play) = (judgement.sentence, judgement.can_play);
    }

    pub(crate) fn open(&mut self, table: &mut Table) {
        let Some(clues) = self.clues.filter(|_| self.can_play) else { return };
        table.remember(KEPT_TEXT, "");
        table.open_board(clues.into());
        if table.setup().givens != clues || self.moves.is_empty() {
            return;
        }
        if table.record().moves.is_empty() {
            self.unreported = self.moves.iter().filter(|&step| table.play(step.clone())).count();
        } else {
            table.tell(wording::ALREADY_BEGUN);
        }
    }

    /// Whether the move now being reported came with the paste, and so needs no sound or speech.
    pub(crate) fn claim_move(&mut self) -> bool {
        let is_pasted = self.unreported > 0;
        self.unreported -= usize::from(is_pasted);
        is_pasted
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

/// Marks the cells that are at fault, with both digits where two solutions differ. This
/// is not left to `show`, which runs at start-up and after every move.
fn mark_grid(evidence: Option<Evidence>, table: &Table) {
    let faulty = evidence.map(|evidence| evidence.faulty_cells()).unwrap_or_default();
    for cell in 0..81 {
        let Some(field) = table.stage().find(CLUE.at(cell).part) else { return };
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
