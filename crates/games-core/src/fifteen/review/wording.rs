//! What a review of Fifteen says.

use crate::{
    english::{count, list},
    fifteen::Slide,
    review::{Conclusion, Figure},
};

pub(super) const LINE: &str = "Moves still needed";

fn slide(slide: &Slide) -> String {
    format!("{} {}", list(&slide.tiles), slide.direction.name())
}

/// `run` is what this detour and those straight after it wasted together.
pub(super) fn detour(
    played: &Slide,
    better: &Slide,
    length: usize,
    wasted: usize,
    run: u32,
) -> String {
    let harm = match run as usize > wasted {
        true => format!("began a detour of {run} moves"),
        false => format!("added {wasted} moves"),
    };
    let finish = count(length, "move");
    format!("Sliding {} {harm}. Sliding {} finishes in {finish}.", slide(played), slide(better))
}

pub(super) struct Tally {
    pub(super) steps: usize,
    pub(super) par: Option<usize>,
    /// The moves over par, if the rest were played perfectly.
    pub(super) wasted: Option<usize>,
    pub(super) detours: usize,
    pub(super) is_proved: bool,
    pub(super) is_solvable: bool,
    pub(super) duration_ms: Option<u32>,
}

pub(super) fn conclusion(tally: &Tally) -> Conclusion {
    let summary = match tally.wasted {
        _ if !tally.is_solvable => "No moves could have solved this tray.".into(),
        None => "Only the end of so long a game is judged.".into(),
        Some(0) if tally.is_proved => "Not one move was wasted.".into(),
        Some(0) => "The solver found no shorter way.".into(),
        Some(wasted) => {
            format!("{} cost {}.", count(tally.detours, "detour"), count(wasted, "move"))
        }
    };
    let method = match tally.is_proved {
        true => {
            "A detour is a move after which the shortest solution is longer. Each one is proved."
        }
        false => {
            "A detour is a move after which the shortest known solution is longer. Not every \
             solution here could be proved shortest, so this is an estimate."
        }
    };
    let figures = [
        Some(Figure::count("moves", "Moves", tally.steps)),
        tally.par.map(|par| Figure::count("par", "Par", par)),
        tally.wasted.map(|wasted| Figure::count("over_par", "Over par", wasted)),
        Figure::rate("moves_per_second", "Moves a second", tally.steps, tally.duration_ms),
    ];
    Conclusion { summary, method: method.into(), figures: figures.into_iter().flatten().collect() }
}
