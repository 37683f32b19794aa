//! What the site's own pages say of modes, dailies, saved games and results.
//!
//! What is stored holds keys, which can never change. A label can.

use games_core::{
    Date,
    dice::LabPuzzle,
    insight::{Comparison, Daily, DailyState, Difficulty, Direction, Trend},
    minefield::Logic,
    store::{GameResult, Origin, Progress, Score},
};

use crate::shell::{format, medals};

/// Most keys were release 1's labels, and still read well enough to serve as their own.
pub(crate) fn mode<'a>(game: &str, key: &'a str) -> &'a str {
    match (game, key) {
        ("blocks", "Two minutes") => "2 minutes",
        ("blocks", "Sprint") => "Sprint 40",
        ("2048" | "dice", "Daily") => "Dailies",
        ("dice", "Faces daily") => "Dailies with faces",
        ("2048", "Classic") => "4 × 4",
        _ => key,
    }
}

/// A score, in the game's own unit.
pub(crate) fn score(game: &str, mode: &str, score: Score) -> String {
    match (game, score) {
        ("blocks", Score::Millis(ms)) => format::exact_duration(ms),
        ("dice", Score::Moves(attacks)) => format::count(attacks, "attack"),
        ("memory", Score::Points(span)) if mode == "Ladder" => format::count(span, "number"),
        ("memory", Score::Points(span)) if matches!(mode, "Sequence" | "Pattern") => {
            format::count(span, "square")
        }
        ("memory", Score::Points(rounds)) => format::count(rounds, "round"),
        _ => format::score(score),
    }
}

pub(crate) fn outcome(game: &str, result: &GameResult) -> String {
    let ranked = result.ranked_score();
    let text = ranked.map_or("Not won".into(), |ranked| score(game, &result.mode, ranked));
    if result.helped { format!("{text}, with help") } else { text + &medals::words(result.medals) }
}

/// What a result's daily is called, if it is of one.
pub(crate) fn daily(result: &GameResult) -> Option<&'static str> {
    result.is_daily().then_some("Daily").or(result.is_second_daily().then_some("Faces daily"))
}

/// How hard a daily is, or its task where that never changes.
pub(crate) fn difficulty(game: &str, date: Date) -> String {
    match (Difficulty::of_daily(game, date), game) {
        (Some(Difficulty::Minefield(Logic::Simple)), _) => "Easy: one number at a time".into(),
        (Some(Difficulty::Minefield(Logic::Pairs)), _) => "Medium: numbers in pairs".into(),
        (Some(Difficulty::Minefield(Logic::Full)), _) => "Hard: takes every trick".into(),
        (Some(Difficulty::Sudoku(level)), _) => format::capitalised(level.name()),
        (Some(Difficulty::Dice(level)), _) => format!("Level {level} of 5"),
        (None, "2048") => "Short: make a 512".into(),
        (None, "words") => "An everyday word, in six tries".into(),
        (None, "blocks") => "Two minutes, for points".into(),
        (None, "fifteen") => "4 × 4, well shuffled".into(),
        (None, "memory") => "Ladder: recall eight".into(),
        (None, _) => String::new(),
    }
}

/// The name of a daily's state, for the styles, and the word on its link.
pub(crate) fn step(daily: &Daily) -> (&'static str, &'static str) {
    match daily.state {
        DailyState::New => ("new", "Play"),
        DailyState::Begun => ("begun", "Continue"),
        DailyState::Lost => ("lost", "Played"),
        DailyState::Won => ("won", "Won"),
    }
}

pub(crate) fn streak(days: u32) -> Option<String> {
    (days > 0).then(|| format!("{}-day streak", format::number(days)))
}

pub(crate) fn comparison(game: &str, mode: &str, comparison: Comparison) -> Option<String> {
    let score = |value| score(game, mode, value);
    Some(match comparison {
        Comparison::First => "Your first to beat".into(),
        Comparison::NewBest(earlier) => format!("The old best was {}", score(earlier)),
        Comparison::LevelWithBest => "Level with your best".into(),
        Comparison::Behind { best, beaten: 0, .. } => format!("Your best is {}", score(best)),
        Comparison::Behind { best, beaten, recent } => {
            format!("Beats {beaten} of your last {recent} · best {}", score(best))
        }
        Comparison::Unranked { won: 0, .. } => return None,
        Comparison::Unranked { won, played } => {
            format!("You have won {} of {}", format::number(won), format::number(played))
        }
    })
}

pub(crate) fn direction(direction: Direction) -> String {
    let games = Trend::AVERAGE_OF;
    match direction {
        Direction::Better(by) => {
            format!("Improving: your last {games} were {by}% better than the {games} before.")
        }
        Direction::Steady => {
            format!("Steady: your last {games} were much like the {games} before.")
        }
        Direction::Worse(by) => format!("Your last {games} were {by}% behind the {games} before."),
    }
}

pub(crate) fn puzzle(slug: &str) -> String {
    LabPuzzle::find(slug).map_or(slug.into(), |puzzle| puzzle.puzzle().name.clone())
}

pub(crate) fn game_in_progress(slot: &str, progress: &Progress) -> String {
    let date = format::date(progress.date);
    match progress.origin(slot) {
        Origin::Daily(_) => format!("Daily of {date}"),
        Origin::SecondDaily(_) => format!("Faces daily of {date}"),
        Origin::Puzzle(slug) => puzzle(&slug),
        Origin::Link => format!("Custom board begun {date}"),
        Origin::Review => format!("Second chance begun {date}"),
        Origin::Dealt => format!("Game begun {date}"),
    }
}
