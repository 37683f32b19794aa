//! How often each thing of interest has happened, lest a test pass by doing nothing.

use std::collections::BTreeMap;

use super::step::Step;
use crate::{
    Outcome,
    session::{Command, Event, Playable, Refusal},
};

pub(super) type Tally = BTreeMap<&'static str, usize>;

pub(super) fn count<G: Playable>(step: &Step<G>, tally: &mut Tally) {
    let Step { before, after, .. } = step;
    let has = |wanted: fn(&Event<G>) -> bool| step.events.iter().any(wanted);
    let (runs_before, runs) = (before.own.moves.len() / 256, after.own.moves.len() / 256);
    let ended = has(|event| matches!(event, Event::Ended));
    let slot = after.slot().unwrap_or_default();
    let happenings = [
        ("step", true),
        ("win", ended && after.own.outcome == Outcome::Won),
        ("loss", ended && after.own.outcome == Outcome::Lost),
        ("goal", has(|event| matches!(event, Event::GoalReached))),
        ("late daily", ended && after.own.progress.daily && after.own.progress.date < step.today),
        ("abandoned game", step.abandoned()),
        ("game brought back", matches!(step.command, Command::BringBack) && step.is_accepted()),
        ("run filled", step.moved() && runs > runs_before),
        (
            "run undone",
            runs < runs_before && step.is_accepted() && !step.started() && !step.opened(),
        ),
        ("failed deal", has(|event| matches!(event, Event::DealFailed))),
        ("late answer", matches!(step.command, Command::Searched(..)) && !step.is_accepted()),
        ("failed save", has(|event| matches!(event, Event::SaveFailed(_)))),
        ("recovered save", has(|event| matches!(event, Event::SaveRecovered))),
        ("followed tab", matches!(step.refusal(), Some(Refusal::ChangedElsewhere))),
        ("best watched", step.opened() && after.place.is_best()),
        ("imported game played", step.moved() && slot.starts_with("imported-")),
        ("link played", step.moved() && slot.starts_with("link-")),
        ("puzzle played", step.moved() && slot.starts_with("puzzle-")),
    ];
    for (name, _) in happenings.into_iter().filter(|&(_, happened)| happened) {
        *tally.entry(name).or_default() += 1;
    }
}
