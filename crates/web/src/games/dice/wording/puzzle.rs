//! What a puzzle is called, and what it asks.

use games_core::{
    dice::{DiceLab, Draft, Goal, LabProgress, LabPuzzle, Mechanic, Solved},
    session::{Place, Session},
};

use crate::shell::format;

/// For a puzzle that has no introduction of its own.
pub(crate) const FIRST_WORDS: &str = "Choose a stack, then a tile with fewer dice.";

pub(crate) struct Heading {
    /// Where the puzzle is from.
    pub(crate) source: String,
    pub(crate) name: String,
}

pub(crate) fn heading(session: &Session<DiceLab>) -> Heading {
    let (puzzle, place) = (session.setup().puzzle(), session.place());
    let own_name = if puzzle.name.is_empty() { "Untitled" } else { &puzzle.name };
    let place_name = format::place(place, &session.origin(), session.today());
    let (source, name) = match place {
        Place::Puzzle(_) => (puzzle.lab.as_str(), own_name),
        Place::Daily(_) => ("Daily", place_name.as_str()),
        Place::Demo | Place::Free => ("", "A random map"),
        Place::Saved(_) | Place::Replay => (place_name.as_str(), own_name),
    };
    Heading { source: source.into(), name: name.into() }
}

/// What a screen reader hears as a puzzle opens.
pub(crate) fn introduction(session: &Session<DiceLab>) -> String {
    let puzzle = session.setup().puzzle();
    format!("{}. {}. {}", heading(session).name, goal(puzzle), puzzle.intro)
}

pub(crate) fn goal(map: &Draft) -> String {
    match map.goal {
        Goal::Own(count) => format!("Own {count} tiles"),
        Goal::Capture if map.tiles.iter().filter(|tile| tile.target).count() == 1 => {
            "Take the star".into()
        }
        Goal::Capture => "Take every star".into(),
        Goal::Eliminate => "Take every rival tile".into(),
        // One that has no words here yet reads as it does in its file.
        other => other.to_string(),
    }
}

pub(crate) fn effect(mechanic: Mechanic) -> &'static str {
    match mechanic {
        Mechanic::Vanguard => "first attack counts +2",
        Mechanic::Plunder => "first capture gains 2",
        Mechanic::Absorber => "gain the dice you beat",
        Mechanic::Fortress => "defends with +1",
        Mechanic::Tower => "reaches two steps",
        Mechanic::Portal => "joins two tiles",
        // One that has no words here yet shows only its name.
        _ => "",
    }
}

/// "3 of 8".
pub(crate) fn tally(
    progress: &LabProgress,
    puzzles: impl Iterator<Item = LabPuzzle> + Clone,
) -> String {
    let solved = puzzles.clone().filter(|&puzzle| progress.solved(puzzle) != Solved::NotYet);
    format!("{} of {}", solved.count(), puzzles.count())
}

/// "Level 2, solved".
pub(crate) fn level_and_result(puzzle: &Draft, solved: Solved) -> String {
    let result = match solved {
        Solved::NotYet => "",
        Solved::WithHelp => ", with help",
        Solved::Alone => ", solved",
    };
    format!("Level {}{result}", puzzle.level.unwrap_or(1))
}
