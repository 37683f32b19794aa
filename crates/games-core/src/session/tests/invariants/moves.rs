//! No move is lost from a tab.

use crate::{
    History, Outcome, Record,
    session::{
        Command, Phase, Playable, Refusal, Undo,
        tests::{model::TabModel, snapshot::TabSnapshot, step::Step},
    },
    store::Origin,
};

pub(in crate::session::tests) fn check_tab<G: Playable>(step: &Step<G>, tab: &TabModel<G>) {
    // What a tab that is behind does depends on the other, so less can be said of it.
    if !step.is_behind {
        a_refusal_changes_nothing(step);
        a_legal_move_is_accepted(step);
        the_record_is_as_commanded(step);
    }
    a_displaced_game_can_be_brought_back(step, tab);
}

fn a_refusal_changes_nothing<G: Playable>(step: &Step<G>) {
    let Step { before, after, .. } = step;
    let Some(refusal) = step.refusal() else { return };
    assert!(!matches!(refusal, Refusal::ChangedElsewhere), "nothing had changed elsewhere");
    let visible = |tab: &TabSnapshot<G>| {
        (tab.place.clone(), tab.phase, tab.own.progress.helped, tab.discarded.is_some())
    };
    assert_eq!(visible(before), visible(after), "a refusal changed the tab");
    assert!(after.own.is_level_with(&before.own), "a refusal changed the game");
}

fn a_legal_move_is_accepted<G: Playable>(step: &Step<G>) {
    let (Command::Play(played), false) = (step.command, step.is_accepted()) else { return };
    let own = &step.before.own;
    let moves = own.moves.iter().chain([played]).cloned().collect();
    let is_legal = || History::<G>::replay(Record { setup: own.setup.clone(), moves }).is_ok();
    assert!(step.before.phase != Phase::Playing || !is_legal(), "a legal move was refused");
}

fn the_record_is_as_commanded<G: Playable>(step: &Step<G>) {
    let Step { before, after, .. } = step;
    if !step.is_accepted() || step.opened() || before.place != after.place {
        return;
    }
    let mut moves = before.own.moves.clone();
    let is_showing = !before.is_waiting() && before.phase != Phase::Replaying;
    let has_undo = G::UNDO != Undo::Never && G::allows_undo(&before.own.setup);
    let can_undo = has_undo && is_showing && !moves.is_empty();
    match step.command {
        Command::Play(played) => moves.push(played.clone()),
        Command::Redo => moves.extend(before.to_redo.clone()),
        Command::Undo if can_undo => moves.truncate(moves.len() - G::moves_to_undo(&moves)),
        Command::UndoTo(played) => moves.truncate(*played),
        Command::Restart => moves.clear(),
        Command::Undo | Command::BringBack if !before.has_game() || !before.is_waiting() => {
            let discarded = before.discarded.as_ref().expect("there was nothing to bring back");
            return assert!(after.own.is_copy_of(discarded), "another game was brought back");
        }
        Command::New(_) | Command::NewBroken(_) | Command::Revise(_) | Command::Searched(..)
            if step.started() =>
        {
            return assert!(after.own.moves.is_empty(), "a new game has moves");
        }
        _ => {}
    }
    assert_eq!((&after.own.setup, &after.own.moves), (&before.own.setup, &moves));
    let is_solved_puzzle =
        matches!(before.own.origin, Origin::Puzzle(_)) && before.own.outcome == Outcome::Won;
    let begins_afresh = matches!(step.command, Command::Restart) && is_solved_puzzle;
    assert_eq!(after.own.progress.id != before.own.progress.id, begins_afresh, "the game's ID");
}

fn a_displaced_game_can_be_brought_back<G: Playable>(step: &Step<G>, tab: &TabModel<G>) {
    let Step { before, after, .. } = step;
    let Some(slot) = before.slot().filter(|_| !step.opened()) else { return };
    if before.own.moves.is_empty() || after.own.extends(&before.own) {
        return;
    }
    let is_same_game = after.own.progress.id == before.own.progress.id;
    let was_saved = !tab.unsaved.contains_key(&slot);
    let undone_here =
        step.is_accepted() && matches!(step.command, Command::Undo | Command::UndoTo(_));
    let undone_elsewhere = step.is_behind && was_saved;
    if !(is_same_game && (undone_here || undone_elsewhere)) {
        let is_kept = after.discarded.as_ref().is_some_and(|game| game.extends(&before.own));
        assert!(is_kept, "a displaced game cannot be brought back");
    }
}
