//! How a hint or a moment is drawn, so that a page need know no technique.

use serde::{Deserialize, Serialize};

use crate::sudoku::{
    Candidate, Cause, Cells, Digits, Grid, Hint, Inference, Layout, Level, Step, Technique,
};

/// Something that a hint or a moment draws on the grid. Later ones lie over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub enum Note {
    Shade(usize),
    /// Highlights a digit, wherever it is.
    Light(u8),
    /// A mark that the reason needs. If there are any, they stand in for the player's own.
    Mark(Candidate),
    Frame(usize),
    /// A blank that sees the highlighted digit.
    Cross(usize),
    StrongLink([Candidate; 2]),
    WeakLink([Candidate; 2]),
    Circle(Candidate),
    Strike(Candidate),
    /// The digit to write. If a wrong one was played there, they are shown together.
    Answer(Candidate),
}

impl Hint {
    /// Its drawing on `grid`: first the shading, then the reason, and last any digit to write.
    #[doc(hidden)]
    pub fn notes(&self, grid: &Grid, layout: &Layout) -> Vec<Note> {
        let block = |cell| layout.cells_of(layout.around(cell)[2]).iter().collect();
        let (shaded, drawing) = match *self {
            Self::Step(ref step, ref marks) => {
                (cells_of(step, layout), illustrate(step, marks, grid, layout))
            }
            Self::WrongDigit(Candidate(cell, _)) | Self::WrongStrike(Candidate(cell, _)) => {
                (block(cell), vec![Note::Frame(cell)])
            }
            Self::Reveal(answer) | Self::Either(answer, _) => {
                (block(answer.0), vec![Note::Frame(answer.0), Note::Answer(answer)])
            }
            Self::DeadEnd => Default::default(),
        };
        shaded.into_iter().map(Note::Shade).chain(drawing).collect()
    }
}

/// The right digit for a cell, and the house or cage and the cell with which the wrong one clashed.
pub(super) fn correction(right: Candidate, clash: Option<(Cells, usize)>) -> Vec<Note> {
    let shading = clash.into_iter().flat_map(|(cells, _)| cells.iter()).map(Note::Shade);
    shading.chain(clash.map(|(_, twin)| Note::Frame(twin))).chain([Note::Answer(right)]).collect()
}

/// Where to look for a step.
fn cells_of(step: &Step, layout: &Layout) -> Vec<usize> {
    if !step.houses.is_empty() {
        return step.houses.iter().flat_map(|&house| layout.cells_of(house).iter()).collect();
    }
    if let Some(cage) = &step.total {
        return cage.cells.clone();
    }
    let is_an_area = |it: &&Inference| matches!(it.cause, Cause::Set(_)) || it.marks.is_empty();
    let areas = step.walk.iter().filter(is_an_area).flat_map(|it| scope(it, layout));
    let mut cells = Vec::from_iter(step.pattern.iter().map(|&Candidate(cell, _)| cell));
    cells.extend((Cells::gather(areas) - Cells::gather(cells.clone())).iter());
    cells
}

fn every_mark(marks: &[Digits]) -> impl Iterator<Item = Note> {
    let cells = marks.iter().enumerate();
    cells.flat_map(|(cell, digits)| digits.iter().map(move |it| Note::Mark(Candidate(cell, it))))
}

/// The lines to an inference from those that it rests on. A group is joined by its first mark.
pub(super) fn links_to(inference: &Inference, walk: &[Inference]) -> impl Iterator<Item = Note> {
    inference.after.iter().filter_map(|&earlier| {
        let ends = [*walk.get(earlier)?.marks.first()?, *inference.marks.first()?];
        Some(if inference.is_true { Note::StrongLink(ends) } else { Note::WeakLink(ends) })
    })
}

/// The cells that an inference reasons about, apart from its own.
pub(super) fn scope(inference: &Inference, layout: &Layout) -> Vec<usize> {
    match inference.cause {
        Cause::Supposed | Cause::Clash => Vec::new(),
        Cause::Cell(cell) => vec![cell],
        Cause::House(house, _) => layout.cells_of(house).iter().collect(),
        Cause::Set(ref cells) => cells.clone(),
        Cause::Cage(_) => {
            let cages = inference.marks.iter().filter_map(|mark| layout.cage_of(mark.0));
            cages.flat_map(|cage| cage.cells.clone()).collect()
        }
    }
}

/// `marks` are those of every cell, which the step reasons from.
fn illustrate(step: &Step, marks: &[Digits], grid: &Grid, layout: &Layout) -> Vec<Note> {
    use Technique::*;
    let mut notes = Vec::new();
    if step.technique.level() > Level::Easy {
        notes.extend(every_mark(marks));
    }
    if let Some(total) = step.total.as_ref().filter(|_| !step.houses.is_empty()) {
        notes.extend(total.cells.iter().copied().map(Note::Frame));
    }
    notes.extend(step.fins.iter().map(|&Candidate(cell, _)| Note::Frame(cell)));
    if let Some(answer @ Candidate(cell, digit)) = step.placed {
        if matches!(step.technique, BoxSingle | LineSingle) {
            // Where it is only the marks that rule the digit out, they are left to show it.
            let sees_digit =
                |&other: &usize| grid[other] == 0 && !layout.allowed(grid, other).contains(digit);
            notes.push(Note::Light(digit));
            notes.extend(cells_of(step, layout).into_iter().filter(sees_digit).map(Note::Cross));
        } else if step.technique != LastCell && step.total.is_none() {
            notes.push(Note::Frame(cell));
        }
        notes.push(Note::Answer(answer));
        return notes;
    }
    notes.extend(step.walk.iter().flat_map(|inference| links_to(inference, &step.walk)));
    // In a wing every mark takes part, so circling them all would say nothing.
    let is_wing = matches!(step.technique, XyWing | XyzWing | WxyzWing | VwxyzWing);
    let is_removed = |digit| step.removed.iter().any(|&Candidate(_, removed)| removed == digit);
    let circled = step.pattern.iter().filter(|&&Candidate(_, digit)| !is_wing || is_removed(digit));
    notes.extend(circled.copied().map(Note::Circle));
    notes.extend(step.removed.iter().copied().map(Note::Strike));
    notes
}
