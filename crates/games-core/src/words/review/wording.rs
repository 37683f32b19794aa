//! What a review of Five Letters says.

use std::cmp::Ordering;

use crate::{
    english::{count, list, number},
    review::{Conclusion, Figure, Findings},
    words::{Clue, Merit, Turn, Word, Words},
};

pub(super) const LINE: &str = "Words that could still be the answer";
const MOST_WORDS: usize = 30;

pub(super) fn winning_guess(&Turn { guess, before, .. }: &Turn) -> String {
    match before {
        1 => format!("{guess} was the only word left."),
        _ => format!("{guess} was right, out of {} words.", number(before)),
    }
}

/// A last guess that could have won.
pub(super) fn near_miss(&Turn { guess, before, .. }: &Turn) -> String {
    format!("{guess} could have been right: it was one of {} words that fitted.", number(before))
}

/// A guess that could not win, when there was nothing else to play for.
pub(super) fn hopeless_guess(turn: &Turn, wasted: Option<Clue>) -> String {
    let Turn { guess, advice, before, .. } = *turn;
    let fault = match wasted {
        Some(clue) => waste(guess, clue),
        None => format!("{guess} is not on the list of answers."),
    };
    match before {
        1 => format!("{fault} Only {advice} still fitted."),
        _ => format!("{fault} {advice} was one of {} words that fitted.", number(before)),
    }
}

pub(super) fn poor_guess(turn: &Turn, wasted: Option<Clue>) -> String {
    format!("{} {} tends to tell you more.", verdict(turn, wasted), turn.advice)
}

pub(super) fn verdict(turn: &Turn, wasted: Option<Clue>) -> String {
    let merit = match turn.merit() {
        Merit::Great => "a great",
        Merit::Good => "a good",
        Merit::Fair => "a fair",
        Merit::Weak => "a weak",
    };
    let opening = match wasted {
        Some(clue) => format!("{} It", waste(turn.guess, clue)),
        None => format!("{} was {merit} guess: it", turn.guess),
    };
    if turn.after == turn.before {
        return format!("{opening} ruled nothing out.");
    }
    let luck = match turn.fortune() {
        Ordering::Greater => ", which was lucky",
        Ordering::Equal => "",
        Ordering::Less => ", which was unlucky",
    };
    format!("{opening} left {} of {}{luck}.", number(turn.after), count(turn.before, "word"))
}

fn waste(guess: Word, clue: Clue) -> String {
    match clue {
        // Its own words are a rule, which normal mode does not have.
        Clue::AtLeast(letter, 1) => format!("{guess} wasted a clue: {letter} is in the word."),
        Clue::AtLeast(letter, _) => format!("{guess} wasted a clue: the word repeats {letter}."),
        _ => format!("{guess} wasted a clue: {clue}."),
    }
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
