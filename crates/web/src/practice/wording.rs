//! What Practice says, apart from each game's own tasks and lessons.

use games_core::{
    Date,
    practice::{Mastery, Topic, ledger::Mistake},
};

use crate::shell::format;

pub(super) const PRACTICE: &str = "Practice";
pub(super) const OWN_MISTAKE: &str = "From your game";
pub(super) const WORKED_EXAMPLE: &str = "A worked example. Step through it with the arrows.";
pub(super) const BACK_TO_DRILL: &str = "Back to the drill";
pub(super) const TRY_ONE: &str = "Try one";
pub(super) const NEXT: &str = "Next drill";
pub(super) const SEE_SCORE: &str = "See my score";
pub(super) const ALL_TOPICS: &str = "All topics";
pub(super) const NO_SUCH_TOPIC: &str = "This address names a topic that this game does not have.";
pub(super) const NO_SUCH_MISTAKE: &str =
    "This address names a mistake that is not kept in this browser.";
pub(super) const BAD_SEED: &str = "This address has a seed that is not a whole number.";

const LEVELS: [&str; 5] = ["First steps", "Easy", "Medium", "Hard", "Expert"];

pub(super) fn no_drill(cause: &str) -> String {
    format!("This drill could not be opened, because {cause}.")
}

pub(super) fn verdict(is_right: bool) -> &'static str {
    if is_right { "Right!" } else { "Not this time." }
}

pub(super) fn step(at: usize, all: usize) -> String {
    format!("Step {} of {all}.", at + 1)
}

pub(super) fn standing(topic: &Topic, mastery: Mastery) -> String {
    match mastery.answered {
        0 => LEVELS[usize::from(topic.level) - 1].into(),
        _ if mastery.is_known() => "Known".into(),
        answered => format!("{} of {answered} right", mastery.right),
    }
}

pub(super) fn known(known: usize, all: usize) -> String {
    if known == 0 { format::count(all, "topic") } else { format!("{known} of {all} known") }
}

pub(super) fn invitation(has_begun: bool) -> &'static str {
    if has_begun { "Learn next" } else { "Start here" }
}

pub(super) fn next_step(mastery: Mastery) -> &'static str {
    if mastery.answered == 0 { "Take the lesson" } else { "Keep practising" }
}

fn day(day: Date, today: Date) -> String {
    match day {
        _ if day == today.plus_days(1) => "tomorrow".into(),
        _ => format!("on {}", format::day(day)),
    }
}

/// `next` is the earliest day on which any is due.
pub(super) fn due(due: usize, next: Option<Date>, today: Date) -> String {
    match (due, next) {
        (0, None) => "When a review finds a mistake in one of your games, it comes back here the next day as a drill.".into(),
        (0, Some(next)) => format!("Nothing is due. The next comes back {}.", day(next, today)),
        (1, _) => "One is due.".into(),
        (due, _) => format!("{due} are due."),
    }
}

pub(super) fn when(mistake: &Mistake, today: Date) -> String {
    let state = match mistake.due() {
        None => "Dismissed".into(),
        Some(due) if due <= today => "Due now".into(),
        Some(due) => format!("Due {}", day(due, today)),
    };
    format!("From {}. {state}.", format::day(mistake.made))
}

pub(super) fn toggle(is_dismissed: bool) -> &'static str {
    if is_dismissed { "Bring back" } else { "Dismiss" }
}

pub(super) fn toggled(is_dismissed: bool) -> &'static str {
    if is_dismissed { "Dismissed." } else { "Brought back." }
}
