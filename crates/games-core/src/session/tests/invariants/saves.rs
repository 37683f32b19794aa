//! No move is lost from a store, and it never holds what did not happen.

use std::rc::Rc;

use crate::session::{
    Command, Phase, Place, Playable,
    tests::{
        model::{Ledger, TabModel},
        snapshot::{GameSnapshot, StoreSnapshot},
        step::Step,
    },
};

pub(in crate::session::tests) fn check_tab<G: Playable>(step: &Step<G>, tab: &TabModel<G>) {
    if step.has_room {
        the_store_catches_up(step, tab);
    }
    opening_finds_the_game_as_it_was_left(step, tab);
    nothing_unseen_is_overwritten(step, tab);
}

/// However little room there was, each save is a state that its game was really in.
pub(in crate::session::tests) fn check_store<G: Playable>(
    before: &StoreSnapshot<G>,
    after: &StoreSnapshot<G>,
    ledger: &Ledger<G>,
) {
    for (slot, game) in &after.saves {
        let is_unchanged = before.saves.get(slot).is_some_and(|old| Rc::ptr_eq(old, game));
        let happened = || ledger.states(game.key()).any(|state| state.is_level_with(game));
        assert!(is_unchanged || happened(), "{slot} holds what never happened");
    }
}

pub(in crate::session::tests) fn check_import<G: Playable>(
    before: &StoreSnapshot<G>,
    after: &StoreSnapshot<G>,
) {
    for (slot, game) in before.games().filter(|(_, game)| !game.moves.is_empty()) {
        let is_kept = after.games().any(|(_, later)| later.extends(game));
        assert!(is_kept, "an import dropped moves from {slot}");
    }
}

fn the_store_catches_up<G: Playable>(step: &Step<G>, tab: &TabModel<G>) {
    let Step { before, after, store_before, store_after, .. } = step;
    let is_watching_unaware =
        step.is_behind && before.phase == Phase::Replaying && after.phase == Phase::Replaying;
    if let Some(slot) = after.slot().filter(|_| !is_watching_unaware) {
        let saved = store_after.saves.get(&slot);
        let progress = &after.own.progress;
        let is_pruned =
            !progress.is_under_way() && progress.last_opened().plus_days(14) < step.today;
        // An import can give a finished game another slot.
        let has_moved =
            progress.finished && store_after.games().any(|(_, game)| game.extends(&after.own));
        let is_saved = saved.map_or(is_pruned || has_moved, |saved| saved.is_copy_of(&after.own));
        assert!(is_saved, "{slot} is not saved, though there is room");
    }
    for (slot, unsaved) in &tab.unsaved {
        let is_left =
            after.place.slot_name().as_ref() != Some(slot) && before.slot().as_ref() != Some(slot);
        if is_left && unsaved.game.progress.is_under_way() && unsaved.is_owed(slot, store_before) {
            let saved = store_after.saves.get(slot);
            let is_saved = saved.is_some_and(|saved| saved.is_copy_of(&unsaved.game));
            assert!(is_saved, "{slot} was left unsaved, and has not caught up");
        }
    }
}

/// With the above, this is what makes a reload exact.
fn opening_finds_the_game_as_it_was_left<G: Playable>(step: &Step<G>, tab: &TabModel<G>) {
    let Step { after, store_before, .. } = step;
    let Some(slot) = after.place.slot_name().filter(|_| step.opened()) else { return };
    let left = match tab.unsaved.get(&slot) {
        Some(unsaved) if unsaved.is_owed(&slot, store_before) => Some(&unsaved.game),
        Some(_) => None,
        None => store_before.saves.get(&slot),
    };
    let Some(left) = left.filter(|_| !after.place.is_best()) else { return };
    let is_recent = left.progress.last_opened() == step.today;
    let was_asked_for = matches!(step.command, Command::Open(..));
    if left.progress.is_under_way() || (is_recent && (was_asked_for || after.place != Place::Free))
    {
        assert!(after.own.is_copy_of(left), "{slot} did not open as it was left");
    }
}

/// A tab may take back or replace only what it has shown to the player.
fn nothing_unseen_is_overwritten<G: Playable>(step: &Step<G>, tab: &TabModel<G>) {
    for (slot, old) in step.store_before.games() {
        let has_it = |game: &Rc<GameSnapshot<G>>| game.extends(old);
        if old.moves.is_empty() || step.store_after.saves.get(slot).is_some_and(has_it) {
            continue;
        }
        let is_done_with = old.progress.finished;
        assert!(is_done_with || tab.shown.iter().any(has_it), "{slot} was overwritten unseen");
        if is_done_with && step.has_room && step.opened() && Place::of_slot(slot) == Place::Free {
            let is_counted = step.store_after.result(old.key()).is_some();
            assert!(is_counted || tab.shown.iter().any(has_it), "a game was replaced uncounted");
        }
    }
}
