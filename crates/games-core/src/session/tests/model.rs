//! What the test remembers for itself, to hold the session against.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use super::{
    snapshot::{GameSnapshot, Key, StoreSnapshot},
    step::Step,
};
use crate::session::{Command, Phase, Playable};

/// Every state that any game has been in, on any tab of any device.
pub(super) struct Ledger<G: Playable> {
    states: BTreeMap<Key, Vec<Rc<GameSnapshot<G>>>>,
    abandoned: BTreeSet<Key>,
}

impl<G: Playable> Ledger<G> {
    pub(super) fn new() -> Self {
        Self { states: BTreeMap::new(), abandoned: BTreeSet::new() }
    }

    /// Broken, demo and watched games are left out, so nothing of theirs can be accounted for.
    pub(super) fn note(&mut self, step: &Step<G>) {
        if step.after.slot().is_some() {
            self.states.entry(step.after.own.key()).or_default().push(step.after.own.clone());
        }
        if step.abandoned() {
            self.abandoned.insert(step.before.own.key());
        }
    }

    /// The latest comes first.
    pub(super) fn states(&self, key: Key) -> impl DoubleEndedIterator<Item = &GameSnapshot<G>> {
        self.states.get(&key).into_iter().flatten().rev().map(Rc::as_ref)
    }

    pub(super) fn was_abandoned(&self, key: Key) -> bool {
        self.abandoned.contains(&key)
    }
}

/// A game that the store had no room for.
pub(super) struct Unsaved<G: Playable> {
    pub(super) game: Rc<GameSnapshot<G>>,
    /// What its slot held instead.
    head: Option<String>,
    /// Whether the tab met another's save as it left, and so may have given way.
    was_contested: bool,
}

impl<G: Playable> Unsaved<G> {
    /// Whether nothing else has been saved in its slot, so that it must be.
    pub(super) fn is_owed(&self, slot: &str, store: &StoreSnapshot<G>) -> bool {
        !self.was_contested && self.head == store.head(slot)
    }
}

/// What one tab has been through since its page was loaded.
pub(super) struct TabModel<G: Playable> {
    pub(super) is_paused: bool,
    pub(super) clock_started: bool,
    /// The head of its slot when it last looked.
    pub(super) head: Option<String>,
    /// By slot.
    pub(super) unsaved: BTreeMap<String, Unsaved<G>>,
    /// Games that ended, reached their goal or were abandoned since the store last had room.
    pub(super) uncounted: Vec<Rc<GameSnapshot<G>>>,
    /// The games that it holds, and has known to be helped.
    pub(super) helped: BTreeSet<Key>,
    /// Every state that it has shown.
    pub(super) shown: Vec<Rc<GameSnapshot<G>>>,
}

impl<G: Playable> TabModel<G> {
    pub(super) fn new() -> Self {
        let (is_paused, clock_started, head, unsaved, uncounted, helped, shown) =
            Default::default();
        Self { is_paused, clock_started, head, unsaved, uncounted, helped, shown }
    }

    pub(super) fn note(&mut self, step: &Step<G>) {
        self.note_clock(step);
        self.note_saves(step);
        self.note_results(step);
        self.note_help(step);
        self.shown.push(step.after.own.clone());
    }

    fn note_clock(&mut self, step: &Step<G>) {
        self.clock_started &= !step.started();
        match step.command {
            Command::Pause => self.is_paused = true,
            Command::Resume => self.is_paused = false,
            Command::StartClock => self.clock_started |= step.is_accepted(),
            _ => {}
        }
    }

    fn note_saves(&mut self, step: &Step<G>) {
        let Step { before, after, store_after: store, .. } = step;
        let is_saved = |slot: &str, game: &GameSnapshot<G>| {
            store.saves.get(slot).is_some_and(|saved| saved.is_copy_of(game))
        };
        // A tab does not look at its slot during a replay.
        let kept_watching = before.phase == Phase::Replaying && after.phase == Phase::Replaying;
        let looked = after.slot().filter(|_| step.opened() || !kept_watching);
        if looked.is_some() || step.opened() || before.place != after.place {
            self.head = after.place.slot_name().and_then(|slot| store.head(&slot));
        }
        if let Some(unsaved) = before.slot().and_then(|slot| self.unsaved.get_mut(&slot)) {
            unsaved.was_contested |= step.is_behind;
        }
        // A deal on arriving means that what was left there has been let go.
        if let Some(slot) = after.place.slot_name().filter(|_| step.opened() && !after.has_game()) {
            self.unsaved.remove(&slot);
        }
        if let Some(slot) = looked {
            let (game, head) = (after.own.clone(), self.head.clone());
            self.unsaved.insert(slot, Unsaved { game, head, was_contested: false });
        }
        self.unsaved.retain(|slot, unsaved| !is_saved(slot, &unsaved.game));
    }

    fn note_results(&mut self, step: &Step<G>) {
        let Step { before, after, .. } = step;
        let is_news = after.own.outcome.is_over() || !before.own.standing.won;
        let is_due = step.started() || (step.moved() && is_news);
        if is_due && after.slot().is_some() && after.own.has_earned_result() {
            self.uncounted.push(after.own.clone());
        }
        if step.abandoned() {
            self.uncounted.push(before.own.clone());
        }
        if step.has_room {
            self.uncounted.clear();
        }
    }

    fn note_help(&mut self, step: &Step<G>) {
        let own = &step.after.own;
        if own.progress.helped && step.after.slot().is_some() {
            self.helped.insert(own.key());
        }
        let unsaved = self.unsaved.values().map(|unsaved| &unsaved.game);
        let own = Some(own).filter(|_| step.after.has_game());
        let held: Vec<Key> =
            unsaved.chain(own).chain(&step.after.discarded).map(|game| game.key()).collect();
        self.helped.retain(|key| held.contains(key));
    }
}
