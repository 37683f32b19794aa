//! Helped is never cleared, and a game's origin never changes.

use crate::{
    session::{
        Command, Place, Playable, Request, Source, Undo,
        tests::{
            model::{Ledger, TabModel},
            searches::Searches,
            snapshot::{GameSnapshot, StoreSnapshot},
            step::Step,
        },
    },
    store::Origin,
};

pub(in crate::session::tests) fn check_help<G: Playable>(step: &Step<G>, tab: &TabModel<G>) {
    let Step { before, after, .. } = step;
    if after.slot().is_none() {
        return;
    }
    let (key, helped) = (after.own.key(), after.own.progress.helped);
    assert!(helped || !tab.helped.contains(&key), "the tab has forgotten help");
    if step.started() || (step.moved() && after.own.outcome.is_over()) {
        assert!(helped || !step.store_before.records_help(key), "stored help is ignored");
    }
    if step.is_accepted() && !step.started() && !step.is_behind {
        let helps = match step.command {
            Command::Help => true,
            Command::Undo | Command::UndoTo(_) | Command::Restart => G::UNDO == Undo::Helps,
            _ => false,
        };
        assert!(helped || !helps, "help is not noted");
        let was_spoilt =
            step.moved() && step.store_before.spoilers() != step.store_after.spoilers();
        let has_cause = helps
            || was_spoilt
            || before.own.progress.helped
            || step.store_before.records_help(key);
        assert!(!helped || has_cause || !before.has_game(), "help is noted for nothing");
    }
}

pub(in crate::session::tests) fn check_origin<G: Playable>(
    step: &Step<G>,
    ledger: &Ledger<G>,
    searches: &mut Searches<G>,
) {
    let own = &step.after.own;
    if step.after.slot().is_none() || !step.started() {
        return;
    }
    let is_known = ledger.states(own.key()).any(|state| state.progress.id == own.progress.id);
    let born = match &step.after.place {
        _ if is_known => (first_origin(own, ledger).clone(), own.progress.date),
        Place::Daily(date) => (Origin::Daily(*date), *date),
        Place::SecondDaily(date) => (Origin::SecondDaily(*date), *date),
        Place::Puzzle(name) => (Origin::Puzzle(name.clone()), step.today),
        Place::Saved(_) => (Origin::Link, step.today),
        _ => (Origin::Dealt, step.today),
    };
    assert_eq!((own.origin.clone(), own.progress.date), born);

    let true_board = match &own.origin {
        Origin::Daily(date) | Origin::SecondDaily(date) => {
            let params = G::params_of(&own.origin, G::params(&own.setup)).unwrap();
            searches.board(&Request { params, source: Source::Daily(*date) })
        }
        Origin::Puzzle(name) => {
            let params = G::params_of(&own.origin, G::Params::default()).expect(name);
            searches.board(&Request { params, source: Source::Seed(0) })
        }
        Origin::Dealt | Origin::Link | Origin::Review => return,
    };
    assert!(own.setup == true_board, "the board is not that of {:?}", own.origin);
}

pub(in crate::session::tests) fn check_store<G: Playable>(
    before: &StoreSnapshot<G>,
    after: &StoreSnapshot<G>,
    ledger: &Ledger<G>,
) {
    for (slot, game) in &after.saves {
        assert_eq!(&game.origin, first_origin(game, ledger), "the origin of {slot}");
    }
    for (slot, old) in before.games().filter(|(_, old)| old.progress.helped) {
        let new = after.saves.get(slot).filter(|new| new.key() == old.key());
        assert!(new.is_none_or(|new| new.progress.helped), "{slot} is no longer helped");
    }
}

fn first_origin<'a, G: Playable>(game: &GameSnapshot<G>, ledger: &'a Ledger<G>) -> &'a Origin {
    &ledger.states(game.key()).next_back().expect("a game was never on a table").origin
}
