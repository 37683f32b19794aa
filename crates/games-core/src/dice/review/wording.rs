//! What a review of Dice Lab says.

use super::cause::Cause;
use crate::{
    Attempt,
    dice::{DiceLab, position::Rules},
    english::count,
    review::{Conclusion, Figure, Findings},
};

pub(super) const LINE: &str = "Ways left to win";

/// What follows "This attack lost it:".
pub(super) fn why(cause: Cause, rules: &Rules) -> String {
    match cause {
        Cause::NoAttackLeft => "it left you no attack at all".into(),
        Cause::Stranded(tile) => {
            format!("nothing could then beat the ringed {}", rules.defence(tile))
        }
        Cause::HoldsAtMost(tiles) => {
            format!("you could then hold {} at most", count(tiles, "tile"))
        }
        Cause::TooFewDice => "you could then take any tile that you need, but not all".into(),
        Cause::Unknown => "no line of play wins after it".into(),
    }
}

pub(super) fn blunder(why: &str, attacks_to_win: usize) -> String {
    format!(
        "This attack lost it: {why}. The ticked one wins, in {}.",
        count(attacks_to_win, "attack")
    )
}

pub(super) fn conclusion(
    attempt: &Attempt<DiceLab>,
    findings: &Findings<DiceLab>,
    par: Option<usize>,
) -> Conclusion {
    let summary = match (findings.moments.is_empty(), par) {
        (false, _) => "One attack put the goal out of reach.",
        _ if findings.has_gaps => "This map has too many ways to judge them all.",
        (true, None) if findings.line[0] == Some(0.0) => "This map could never be won.",
        (true, _) => "Every attack kept the goal in reach.",
    };
    let figures = [
        Some(Figure::count("tries", "Tries", (attempt.notes.retries as usize).saturating_add(1))),
        Some(Figure::count("attacks", "Attacks", attempt.record.moves.len())),
        par.map(|par| Figure::count("par", "Par", par)),
    ];
    let method = "A mistake is the attack after which no way to win is left. The solver tries them \
        all, so that is proved.";
    Conclusion {
        summary: summary.into(),
        method: method.into(),
        figures: figures.into_iter().flatten().collect(),
    }
}
