//! The clock runs only while a move can be made, never goes back, and times every move.

use crate::session::{
    Command, Phase, Playable,
    tests::{
        model::{Ledger, TabModel},
        snapshot::{GameSnapshot, StoreSnapshot},
        step::Step,
    },
};

pub(in crate::session::tests) fn check_tab<G: Playable>(step: &Step<G>, tab: &TabModel<G>) {
    let Step { before, after, .. } = step;
    let is_paused = match step.command {
        Command::Pause => true,
        Command::Resume => false,
        _ => tab.is_paused,
    };
    assert_ne!(after.phase, if is_paused { Phase::Playing } else { Phase::Paused });

    let was_running =
        before.phase == Phase::Playing && (before.own.progress.begun || tab.clock_started);
    let expected = before.own.progress.elapsed_ms + if was_running { step.waited_ms } else { 0 };
    let reading = after.own.progress.elapsed_ms;
    let is_same_copy =
        (&after.place, after.own.progress.id) == (&before.place, before.own.progress.id);
    if is_same_copy && after.own.progress.begun {
        if step.started() || step.is_behind {
            assert!(reading >= expected || after.own.outcome.is_over(), "the clock went back");
        } else {
            assert_eq!(reading, expected, "the clock");
        }
    }
    if step.moved() {
        assert_eq!(after.own.times.last(), Some(&reading), "the time of the move");
    }
    if after.slot().is_some() {
        each_move_has_its_time(&after.own);
    }
}

pub(in crate::session::tests) fn check_store<G: Playable>(
    before: &StoreSnapshot<G>,
    after: &StoreSnapshot<G>,
    ledger: &Ledger<G>,
    is_import: bool,
) {
    for (slot, new) in after.games() {
        each_move_has_its_time(new);
        let old = before.saves.get(slot).filter(|old| old.progress.id == new.progress.id);
        let went_back = old.is_some_and(|old| old.progress.elapsed_ms > new.progress.elapsed_ms);
        // A finished game keeps the time of its end, whatever another copy's clock has reached.
        let has_ended = || ledger.states(new.key()).any(|state| state.outcome.is_over());
        // An import can put another device's copy in the slot, and that has a clock of its own.
        let is_other_copy = || {
            is_import
                && old.is_some_and(|old| {
                    old.progress.played_at != new.progress.played_at || !old.is_level_with(new)
                })
        };
        assert!(!went_back || has_ended() || is_other_copy(), "the clock of {slot} went back");
    }
}

fn each_move_has_its_time<G: Playable>(game: &GameSnapshot<G>) {
    let (last, reading) = (game.times.last().copied().unwrap_or(0), game.progress.elapsed_ms);
    assert_eq!(game.times.len(), game.moves.len(), "times for moves");
    assert!(game.times.is_sorted() && last <= reading, "the times are out of order");
    assert!(!game.outcome.is_over() || last == reading, "the clock ran on past the end");
}
