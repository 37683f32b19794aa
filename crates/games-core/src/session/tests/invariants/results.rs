//! A result counts once, says what happened, and the best of them is kept.

use std::collections::BTreeSet;

use crate::{
    session::{
        Place, Playable,
        tests::{
            model::{Ledger, TabModel},
            snapshot::{GameSnapshot, StoreSnapshot},
            step::Step,
        },
    },
    store::{GameResult, Origin, Score, Slot},
};

/// What has been earned is stored as soon as there is room.
pub(in crate::session::tests) fn check_tab<G: Playable>(step: &Step<G>, tab: &TabModel<G>) {
    if !step.has_room {
        return;
    }
    let Step { before, after, .. } = step;
    let earned = Some(&after.own).filter(|own| after.slot().is_some() && own.has_earned_result());
    let abandoned = Some(&before.own).filter(|_| step.abandoned());
    for game in tab.uncounted.iter().chain(earned).chain(abandoned) {
        let result = step.store_after.result(game.key()).expect("a result is missing");
        assert!(result.won >= game.standing.won, "a win is not counted");
    }
    if let (Some(game), true) = (earned, step.moved() && after.own.outcome.is_over())
        && let (Score::Points(points), false) = (game.standing.score, game.progress.helped)
    {
        let result = step.store_after.result(game.key()).unwrap();
        let is_outranked = result.won && !game.standing.won && !result.helped;
        let counted = result.unhelped_score().map_or(0, Score::value);
        assert!(counted >= points || is_outranked, "points are not counted");
    }
}

pub(in crate::session::tests) fn check_store<G: Playable>(
    before: &StoreSnapshot<G>,
    after: &StoreSnapshot<G>,
    ledger: &Ledger<G>,
) {
    for (slot, best) in after.saves.iter().filter(|(slot, _)| slot.starts_with(Slot::BEST)) {
        assert!(can_be_best(best) && !best.progress.helped, "{slot} holds what cannot be a best");
        assert_eq!(Place::of_best(&best.mode()).slot_name().as_ref(), Some(slot));
    }
    if before.results == after.results {
        return;
    }
    let keys: BTreeSet<_> = after.results.iter().map(|result| (result.date, result.id)).collect();
    assert_eq!(keys.len(), after.results.len(), "a game is counted twice");
    for old in &before.results {
        let new = after.result((old.date, old.id)).expect("a result has gone");
        assert!((new.won, !new.helped) >= (old.won, !old.helped), "{old:?} became {new:?}");
    }
    for result in after.results.iter().filter(|result| !before.results.contains(result)) {
        let key = (result.date, result.id);
        let explains = |game: &GameSnapshot<G>| {
            let is_abandoned = game.progress.begun && ledger.was_abandoned(key);
            (game.has_earned_result() || is_abandoned) && describes(result, game)
        };
        assert!(ledger.states(key).any(explains), "no game led to {result:?}");
    }
}

/// Each mode's best slot holds a game that made the mode's best score.
pub(in crate::session::tests) fn check_bests<G: Playable>(
    store: &StoreSnapshot<G>,
    ledger: &Ledger<G>,
) {
    let modes: BTreeSet<&str> = store.results.iter().map(|result| result.mode.as_str()).collect();
    for mode in modes {
        let of_mode = || store.results.iter().filter(|result| result.mode == mode);
        let scores = of_mode().filter_map(GameResult::unhelped_score);
        let Some(top) = scores.max_by_key(|score| score.merit()) else { continue };
        // A random dice map shares its mode with links, and a result does not say which it was.
        let mut leaders = of_mode().filter(|result| result.unhelped_score() == Some(top));
        if leaders.all(|result| ledger.states((result.date, result.id)).all(can_be_best)) {
            let best = store.saves.get(&Place::of_best(mode).slot_name().unwrap());
            assert_eq!(best.map(|best| best.standing.score), Some(top), "the best of {mode}");
        }
    }
}

fn can_be_best<G: Playable>(game: &GameSnapshot<G>) -> bool {
    matches!(game.origin, Origin::Dealt | Origin::Daily(_) | Origin::SecondDaily(_))
}

fn describes<G: Playable>(result: &GameResult, game: &GameSnapshot<G>) -> bool {
    let puzzle = if let Origin::Puzzle(name) = &game.origin { Some(name) } else { None };
    // The clock of an abandoned game ran on after it was last seen.
    let clock_ran_on = matches!(result.score, Score::Millis(_)) && !game.outcome.is_over();
    (result.mode == game.mode() && result.puzzle.as_ref() == puzzle)
        && (result.won == game.standing.won && result.helped >= game.progress.helped)
        && (result.score == game.standing.score || clock_ran_on)
}
