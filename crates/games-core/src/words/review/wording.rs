//! What a review of Five Letters says.

use std::cmp::Ordering;

use crate::{
    english::{count, list, number},
    review::{Conclusion, Figure, Findings},
    words::{Clue, Merit, Turn, Words},
};

pub(super) const LINE: &str = "Words that could still be the answer";
const MOST_WORDS: usize = 30;

pub(super) fn guess(turn: &Turn, wasted: Option<Clue>, has_won: bool) -> String {
    let (guess, before, after) = (turn.guess, number(turn.before), number(turn.after));
    if has_won {
        return match turn.before {
            1 => format!("{guess} was the only word left."),
            _ => format!("{guess} was right, out of {before} words."),
        };
    }
    let merit = match turn.merit() {
        Merit::Great => "a great",
        Merit::Good => "a good",
        Merit::Fair => "a fair",
        Merit::Weak => "a weak",
    };
    let luck = match turn.fortune() {
        Ordering::Greater => ", which was lucky",
        Ordering::Equal => "",
        Ordering::Less => ", which was unlucky",
    };
    let verdict = match wasted {
        Some(clue) => format!("{guess} wasted a clue: {clue}. It"),
        None => format!("{guess} was {merit} guess: it"),
    };
    let better = match turn.merit() {
        Merit::Great => String::new(),
        _ if turn.before == 1 => format!(" Only {} fitted.", turn.advice),
        _ => format!(" {} splits them better.", turn.advice),
    };
    format!("{verdict} left {after} of {before}{luck}.{better}")
}

pub(super) fn words_left(turn: &Turn) -> String {
    let named = turn.left.iter().take(MOST_WORDS).map(ToString::to_string);
    let others = turn
        .left
        .len()
        .checked_sub(MOST_WORDS + 1)
        .map(|more| format!("{} more", number(more + 1)));
    if turn.left.is_empty() {
        String::new()
    } else {
        format!("Left: {}.", list(named.chain(others)))
    }
}

pub(super) fn conclusion(turns: &[Turn], findings: &Findings<Words>) -> Conclusion {
    let (skill, luck) =
        turns.iter().fold((0, 0), |(skill, luck), turn| (skill + turn.skill, luck + turn.luck));
    let skill = (100 + skill / turns.len().max(1) as i32).clamp(0, 100) as usize;
    let luck = (50 + luck / 4).clamp(0, 100) as usize;
    let summary = match findings.moments.iter().filter(|moment| moment.is_mistake()).count() {
        0 => format!("Skill {skill} and luck {luck}, out of 100."),
        poor => format!("Skill {skill} and luck {luck}, with {}.", count(poor, "poor guess")),
    };
    let figures = vec![
        Figure::count("skill", "Skill, of 100", skill),
        Figure::count("luck", "Luck, of 100", luck),
    ];
    let method = "Each guess is held against the hint's, over every word that could still have been \
        the answer. That is an estimate. Skill is 100 for guesses as good as the hint's, and luck is \
        50 for average colours.";
    Conclusion { summary, method: method.into(), figures }
}
