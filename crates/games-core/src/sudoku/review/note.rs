//! How a hint or a moment is drawn, so that a page need know no technique.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Candidate, Digits, Grid, Hint, House, Level, Step, Technique};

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
    pub fn notes(&self, grid: &Grid) -> Vec<Note> {
        let block = |cell| House::around(cell)[2].cells().iter().collect();
        let (shaded, drawing) = match *self {
            Self::Step(ref step, ref marks) => (cells_of(step), illustrate(step, marks, grid)),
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

/// The right digit for a cell, and the house and the cell with which the wrong one clashed.
pub(super) fn correction(right: Candidate, clash: Option<(House, usize)>) -> Vec<Note> {
    let shading = clash.into_iter().flat_map(|(house, _)| house.cells().iter()).map(Note::Shade);
    shading.chain(clash.map(|(_, twin)| Note::Frame(twin))).chain([Note::Answer(right)]).collect()
}

/// Where to look for a step.
fn cells_of(step: &Step) -> Vec<usize> {
    match step.houses[..] {
        [] => step.pattern.iter().map(|&Candidate(cell, _)| cell).collect(),
        _ => step.houses.iter().flat_map(|house| house.cells().iter()).collect(),
    }
}

/// `marks` are those of every cell, which the step reasons from.
fn illustrate(step: &Step, marks: &[Digits], grid: &Grid) -> Vec<Note> {
    use Technique::*;
    let mut notes = Vec::new();
    if step.technique.level() > Level::Easy {
        for (cell, digits) in marks.iter().enumerate() {
            notes.extend(digits.iter().map(|digit| Note::Mark(Candidate(cell, digit))));
        }
    }
    if let Some(answer @ Candidate(cell, digit)) = step.placed {
        if matches!(step.technique, BoxSingle | LineSingle) {
            // Where it is only the marks that rule the digit out, they are left to show it.
            let sees_digit =
                |&other: &usize| grid[other] == 0 && !grid.allowed(other).contains(digit);
            notes.push(Note::Light(digit));
            notes.extend(cells_of(step).into_iter().filter(sees_digit).map(Note::Cross));
        } else if step.technique != LastCell {
            notes.push(Note::Frame(cell));
        }
        notes.push(Note::Answer(answer));
        return notes;
    }
    notes.extend(step.links.iter().map(|link| match link.strong {
        true => Note::StrongLink(link.ends),
        false => Note::WeakLink(link.ends),
    }));
    // In a wing every mark takes part, so circling them all would say nothing.
    let is_wing = matches!(step.technique, XyWing | XyzWing | WxyzWing | VwxyzWing);
    let is_removed = |digit| step.removed.iter().any(|&Candidate(_, removed)| removed == digit);
    let circled = step.pattern.iter().filter(|&&Candidate(_, digit)| !is_wing || is_removed(digit));
    notes.extend(circled.copied().map(Note::Circle));
    notes.extend(step.removed.iter().copied().map(Note::Strike));
    notes
}
