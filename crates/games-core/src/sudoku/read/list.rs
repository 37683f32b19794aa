//! Telling a second puzzle from a second sight of the same one.

use super::{Pasted, cell::Cell};

/// A grid, and how it was written.
pub(super) struct Sighting {
    pub(super) pasted: Pasted,
    /// The number of its line, if it is all on one.
    pub(super) line: Option<usize>,
}

/// The puzzles among some grids. A grid's neighbour may be its solution, its copy, or the same
/// puzzle partly done. But lines with other clues are other puzzles, and a longer list
/// keeps even its repeats.
pub(super) fn puzzles(mut sightings: Vec<Sighting>) -> Vec<Pasted> {
    join_rows_of_marks(&mut sightings);
    let is_list = sightings.len() > 2 && sightings.iter().all(|seen| seen.line.is_some());
    let mut puzzles: Vec<Pasted> = Vec::with_capacity(sightings.len());
    let mut last_line = None;
    for Sighting { mut pasted, line } in sightings {
        let is_same_line = line.is_some() && line == last_line;
        let is_next_line = line.is_some() && last_line.is_some() && !is_same_line;
        last_line = line;
        let continues = |start: &Pasted, later: &Pasted| match later.is_full() && !start.is_full() {
            true => is_same_line && start.leads_to(later) || start.is_start_of(later),
            false if is_next_line => {
                !is_list
                    && start.is_start_of(later)
                    && (start.clues() == later.clues() || later.has_work())
            }
            false => start.is_start_of(later),
        };
        match puzzles.last_mut() {
            Some(last) if continues(last, &pasted) => last.take_work(&pasted),
            Some(last) if continues(&pasted, last) => {
                pasted.take_work(last);
                *last = pasted;
            }
            _ => puzzles.push(pasted),
        }
    }
    puzzles.into_iter().map(Pasted::with_enough_clues).collect()
}

/// A row of cells with nine places each for their marks is as long as a puzzle, and is read as one.
fn join_rows_of_marks(sightings: &mut Vec<Sighting>) {
    let Some(first) = sightings.len().checked_sub(9) else { return };
    let places =
        sightings[first..].iter().flat_map(|seen| seen.pasted.clues().0.map(Cell::of_digit));
    if let Some(pasted) = Pasted::of_cells(&Vec::from_iter(places)) {
        sightings.splice(first.., [Sighting { pasted, line: None }]);
    }
}
