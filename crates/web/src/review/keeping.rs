//! Keeps the mistakes of the player's own game, to come back as drills.

use std::cmp::Reverse;

use games_core::{
    practice::{Answer, Lapse, Question, ledger},
    review::Report,
};
use web_sys::Element;

use crate::shell::{clock, dom, drilling, storage};

/// The worst so many are looked at.
const MOST_MOMENTS: usize = 20;

/// For a finished report of the game on a table. It goes on even if another game is begun meanwhile.
pub(super) fn keep_mistakes(table: &Element, attempt: &str, report: &Report) {
    let is_own = table.has_attribute("data-result") && table.has_attribute("data-drills");
    let Some(game) =
        dom::page().get_attribute("data-game").filter(|_| is_own && !report.moments.is_empty())
    else {
        return;
    };
    let mut worst: Vec<_> = report.moments.iter().collect();
    worst.sort_by_key(|moment| Reverse((moment.is_key, moment.severity)));
    let lapses = worst
        .iter()
        .take(MOST_MOMENTS)
        .map(|it| Lapse { index: it.index, sketch: it.sketch.clone() });
    let question = Question::Mistakes { record: attempt.into(), moments: lapses.collect() };
    std::mem::forget(drilling::ask(&question, move |answer| {
        let Answer::Mistakes(found) = answer else { return };
        let drills = found.into_iter().map(|found| (found.drill, found.task));
        // The game's own save has said so already, if there is no room.
        let _ = ledger::keep_mistakes(&mut storage::local(), &game, drills, clock::today());
    }));
}
