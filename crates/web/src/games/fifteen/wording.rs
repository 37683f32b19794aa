//! All that is said about a game.

use games_core::fifteen::{Board, Parity, Plan, Proof, Slide};

use crate::shell::{format, table::Ending};

pub(super) fn proof(proof: &Proof) -> String {
    let (verdict, parity) = match *proof {
        Proof::Solvable(parity) => ("Even parity: solvable", parity),
        Proof::SolvableByLuck(parity) => ("Unchecked, but even by luck", parity),
        Proof::Impossible(parity) => ("Odd parity: impossible", parity),
    };
    format!("{verdict}. {}.", parity_sum(parity))
}

/// "44 inversions + 0 gap rows".
pub(super) fn parity_sum(parity: Parity) -> String {
    let inversions = format::count(parity.inversions, "inversion");
    match parity.gap_rows {
        Some(rows) => format!("{inversions} + {}", format::count(rows, "gap row")),
        None => inversions,
    }
}

pub(super) fn solvability(board: &Board) -> &'static str {
    match board.parity().is_even() {
        true => "Even parity: this can be solved.",
        false => "Odd parity: no moves can solve this. Lift out any two tiles and swap them.",
    }
}

pub(super) fn slide(slide: &Slide) -> String {
    format!("{} {}.", format::list(&slide.tiles), slide.direction.name())
}

pub(super) fn hint(slide: &Slide, plan: &Plan) -> String {
    format!("Slide {} {}. To finish: {}.", slide.tiles[0], slide.direction.name(), length(plan))
}

/// How long a plan is, and how far that can be trusted.
fn length(plan: &Plan) -> String {
    let moves = format::count(plan.tiles().len(), "move");
    format!("{moves}, {}proved shortest", if plan.is_shortest() { "" } else { "not " })
}

pub(super) fn par(par: Option<&Plan>, start: &Board) -> String {
    match par {
        Some(par) if par.is_shortest() => par.tiles().len().to_string(),
        Some(par) => format!("≤{}", par.tiles().len()),
        None if start.parity().is_even() => "…".into(),
        None => "–".into(),
    }
}

pub(super) fn solution(par: Option<&Plan>, start: &Board) -> String {
    match par {
        Some(par) => format!("From the start: {}. Slide these in turn.", length(par)),
        None if start.parity().is_even() => "Looking for one…".into(),
        None => solvability(start).into(),
    }
}

pub(super) fn ending(steps: u32, played_ms: u32, par: Option<&Plan>) -> Ending {
    let par = match par {
        Some(par) if par.is_shortest() => format!("; the shortest is {}", par.tiles().len()),
        Some(par) if par.tiles().len() < steps as usize => {
            format!("; {} would do", par.tiles().len())
        }
        _ => String::new(),
    };
    let moves = format::count(steps, "move");
    Ending {
        title: "Solved".into(),
        detail: format!("You took {moves}{par}."),
        to_share: format!("Solved in {moves} and {}{par}", format::clock(played_ms)),
        next: None,
    }
}
