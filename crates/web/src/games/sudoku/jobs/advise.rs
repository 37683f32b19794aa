//! A hint made ready to show. The worker does this, so that the page need know no technique.

use games_core::{
    Game,
    sudoku::{Candidate, Digits, Grid, Hint, House, Level, Move, Step, Sudoku, Technique},
};
use serde::{Deserialize, Serialize};

use super::budget;
use crate::{games::sudoku::wording, shell::worker::Job};

/// Finds a hint for the position after these moves.
#[derive(Serialize, Deserialize)]
pub(crate) struct Advise {
    pub(crate) givens: Grid,
    pub(crate) moves: Vec<Move>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Lesson {
    /// The first step: where to look.
    pub(crate) pointer: String,
    pub(crate) pointer_notes: Vec<Note>,
    /// The second step: why.
    pub(crate) reason: String,
    pub(crate) reason_notes: Vec<Note>,
    /// The third step.
    pub(crate) remedy: Vec<Move>,
}

/// Something that a hint draws on the grid. Later ones lie over earlier ones.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Note {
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
}

impl Job for Advise {
    const NAME: &'static str = "sudoku-advise";
    type Reply = Lesson;

    fn run(self) -> impl Iterator<Item = Option<Lesson>> {
        let none = || Lesson { pointer: wording::NO_HINT.into(), ..Lesson::default() };
        std::iter::once_with(move || Some(self.lesson().unwrap_or_else(none)))
    }
}

impl Advise {
    fn lesson(&self) -> Option<Lesson> {
        let mut game = Sudoku::start(&self.givens.into()).ok()?;
        self.moves.iter().try_for_each(|step| game.play(step).map(drop)).ok()?;
        let hint = game.hint(&mut budget()).ok()??;
        let remedy = game.remedy(&hint);
        let mut reason = wording::reason(&hint, game.grid()).unwrap_or_default();
        if remedy.contains(&Move::Auto(true)) {
            reason += wording::TURNS_AUTO_ON;
        }
        let (shaded, drawing) = match hint {
            Hint::Step(ref step, ref marks) => {
                (cells_of(step), illustrate(step, marks, game.grid()))
            }
            Hint::WrongDigit(Candidate(cell, _))
            | Hint::WrongStrike(Candidate(cell, _))
            | Hint::Reveal(Candidate(cell, _))
            | Hint::Either(Candidate(cell, _), _) => {
                let [_, _, block] = House::around(cell);
                (block.cells().iter().collect(), vec![Note::Frame(cell)])
            }
            // There is nothing to point at.
            _ => Default::default(),
        };
        let shading: Vec<Note> = shaded.into_iter().map(Note::Shade).collect();
        Some(Lesson {
            pointer: wording::pointer(&hint)?,
            reason,
            reason_notes: [&shading[..], &drawing].concat(),
            pointer_notes: shading,
            remedy,
        })
    }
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
    if let Some(Candidate(cell, digit)) = step.placed {
        notes.push(Note::Frame(cell));
        if matches!(step.technique, BoxSingle | LineSingle) {
            // Where it is only the marks that rule the digit out, they are left to show it.
            let sees_digit =
                |&other: &usize| grid[other] == 0 && !grid.allowed(other).contains(digit);
            notes.push(Note::Light(digit));
            notes.extend(cells_of(step).into_iter().filter(sees_digit).map(Note::Cross));
        }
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
