//! The proof, and the ending.

use games_core::{
    Game, Outcome,
    dice::{DiceLab, Par, Proof, Report},
    session::{Place, Session},
};

use crate::shell::{format, table::Ending};

pub(crate) fn proof(proof: &Proof) -> String {
    match *proof {
        Proof::Searching => "Trying every line…".into(),
        Proof::Solvable(par) => solvable(par),
        Proof::Softened(par, date) => {
            format!("Softened: easier than a {} should be. {}", date.weekday_name(), solvable(par))
        }
        Proof::SolvableByLuck(par) => format!("Unchecked, but lucky. {}", solvable(par)),
        Proof::Impossible { positions } => {
            format!("Impossible: every line loses. {} tried.", format::count(positions, "position"))
        }
        Proof::Unproved { positions } => {
            format!(
                "Not proved: the search stopped after {}.",
                format::count(positions, "position")
            )
        }
    }
}

fn solvable(par: Par) -> String {
    let attacks = format::count(u64::from(par.attacks), "attack");
    match par.is_proved {
        true => {
            format!("Solvable in {attacks}. {} tried.", format::count(par.positions, "position"))
        }
        false => format!("Solvable in {attacks}, or perhaps fewer."),
    }
}

pub(crate) fn ending(session: &Session<DiceLab>) -> Ending {
    if session.game().outcome() == Outcome::Lost {
        let short = format::count(session.game().map().shortfall(), "tile");
        return Ending {
            title: "No attacks left".into(),
            detail: format!("You are {short} short. Undo is free."),
            to_share: format!("Stuck, {short} short"),
            next: Some("Start again"),
        };
    }
    let (mut level, mut par, mut detail) = (String::new(), String::new(), String::new());
    if let Some(report @ Report { level: Some(found_level), par: Some(found_par), .. }) =
        session.evidence().filter(|report| report.variants_complete)
    {
        level = format!("Level {found_level}. ");
        par = format!("; par is {found_par}");
        detail = difficulty(report);
    }
    if !session.is_helped() {
        detail += " No help.";
    }
    let played = session.history().played();
    Ending {
        title: format!("Solved in {played}{par}"),
        detail,
        to_share: format!("{level}Solved in {}{par}", format::count(played, "attack")),
        next: match session.place() {
            Place::Demo | Place::Daily(_) => None,
            Place::Puzzle(_) => Some("Next puzzle"),
            Place::Free | Place::Saved(_) | Place::Replay => Some("The labs"),
        },
    }
}

/// What made a puzzle hard.
fn difficulty(report: &Report) -> String {
    let openings = match (report.traps, report.first_moves) {
        (0, _) => "No opening was a trap".into(),
        (1, all) => format!("1 of the {all} openings was a trap"),
        (traps, all) => format!("{traps} of the {all} openings were traps"),
    };
    let ways = match report.variants {
        1 => "yours is the only route".into(),
        routes => format!("there are {} routes", format::number(routes)),
    };
    format!("{openings}, {ways}, and random play wins {}.", odds(report.blind_chance))
}

/// "1 time in 134".
fn odds(chance: f64) -> String {
    let nearest = |number: f64| js_sys::Math::round(number) as u64;
    match chance {
        0.95.. => "nearly every time".into(),
        0.25.. => format!("{} times in 10", nearest(chance * 10.0)),
        _ => format!("1 time in {}", format::number(nearest(1.0 / chance))),
    }
}
