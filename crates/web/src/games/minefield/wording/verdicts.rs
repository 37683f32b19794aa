//! The proof line and the ending.

use games_core::{
    Game, Outcome,
    minefield::{Logic, Minefield, Proof, SearchEffort},
};

use super::game::{field, logic};
use crate::shell::{format, table::Ending};

pub(crate) const LAYING_MINES: &str = "Laying the mines…";

pub(crate) fn proof(proof: &Proof) -> String {
    let sentence = match *proof {
        Proof::NoGuess { needs, instead_of, effort } => &no_guess(needs, instead_of, effort),
        Proof::Unlaid => "Dig anywhere. The first dig is always safe.",
        Proof::Checking => "Checking this board…",
        Proof::Unchecked => "Unchecked: any square may be a mine.",
        Proof::NoGuessByLuck => "Unchecked, but by luck it needs no guess.",
        Proof::UncheckedGuess => "Unchecked, and it cannot be cleared without a guess.",
        Proof::NoFairLayoutFound => "No fair layout was found in time: this one needs a guess.",
        Proof::NotFair => "Not a fair board: this one needs a guess.",
        Proof::Unproved => "Not proved: the solver ran out of steps, so you may have to guess.",
    };
    sentence.into()
}

fn no_guess(needs: Logic, instead_of: Option<Logic>, effort: Option<SearchEffort>) -> String {
    let unmet = instead_of.map(|asked| format!(", not {}", logic(asked))).unwrap_or_default();
    let search = match effort {
        Some(effort) if effort.repaired => " Repaired, then proved from the start.",
        Some(effort) => {
            &format!(" Found on the {} layout.", format::ordinal(effort.attempts.into()))
        }
        None => "",
    };
    format!("No guess needed: {} logic{unmet}.{search}", logic(needs))
}

pub(crate) fn ending(game: &Minefield, played_ms: u32, post_mortem: &str) -> Ending {
    let size = field(game.field());
    let (title, detail, to_share) = if game.outcome() == Outcome::Won {
        let time = format::duration(played_ms);
        ("Cleared", format!("In {time}."), format!("Cleared {size}, in {time}"))
    } else {
        let percent = game.opened() * 100 / (game.field().squares() - game.field().mines());
        ("Boom", post_mortem.into(), format!("Cleared {percent}% of {size}"))
    };
    Ending { title: title.into(), detail, to_share, next: None }
}
