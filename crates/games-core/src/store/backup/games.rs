//! Merging a backup's saves of one game with those on the desk and on the shelf.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::check::{Trust, replay};
use crate::{
    Date, json,
    store::{
        MemoryStorage, Slot, Storage, StoreError,
        archive::{Archive, Change, Store, belongs_on_shelf, shelf_key},
        entry::read_list,
        keys::{self, MOVES, SAVE},
        save::Save,
        storage::{revise, set_aside},
        union::{Facts, outdates, unite},
    },
};

/// Names what is counted once: a game, or a date's daily.
type Name = (Date, Option<u64>);

/// What the results and the records say of the games in hand.
#[derive(Default)]
struct Past {
    helped: BTreeSet<Name>,
    /// Copies that were played to the end, as opposed to given up.
    endings: BTreeMap<Name, Vec<Save>>,
}

impl<A: Archive> Store<'_, A> {
    /// Returns how many of the saves that are kept have a move or a game that was not here.
    pub(super) async fn merge_games(
        &mut self,
        game: &str,
        incoming: Vec<Save>,
    ) -> Result<usize, StoreError> {
        let shelf: BTreeMap<String, Save> =
            self.shelved_under(&format!("{game}:")).await?.into_iter().collect();
        let on_desk = Save::read_all(self.desk, game);
        let past =
            self.recall_past(game, incoming.iter().chain(shelf.values()).chain(&on_desk)).await?;

        // The desk is read again and written without a wait, so no move can come in between.
        let today = self.has_archive().then_some(self.today);
        let prefixes = [SAVE, MOVES].map(|prefix| format!("{prefix}{game}:"));
        let (news, to_shelve) = revise(self.desk, &[&prefixes[0], &prefixes[1]], |desk| {
            let on_desk = sound_saves(desk, game)?;
            let here: Vec<Save> = on_desk.iter().chain(shelf.values()).cloned().collect();
            let known: BTreeSet<_> = here.iter().map(identity).collect();
            on_desk.iter().for_each(|save| save.its_slot().clear(desk));

            // Whatever is still there could not be read.
            let is_blocked = |slot: &str| desk.get(&format!("{SAVE}{game}:{slot}")).is_some();
            let kept = worth_keeping([here, incoming].concat(), &past, &is_blocked);
            let news = kept.iter().filter(|save| !known.contains(&identity(save))).count();
            // Nothing leaves the desk here, in case the archive then fails to take it.
            let names_on_desk: BTreeSet<Name> = on_desk.iter().map(name).collect();
            let (to_shelve, to_desk): (Vec<Save>, _) = kept.into_iter().partition(|save| {
                let is_old =
                    today.is_some_and(|today| belongs_on_shelf(&save.slot, &save.progress, today));
                is_old && !names_on_desk.contains(&name(save))
            });
            to_desk.iter().try_for_each(|save| save.write(desk))?;
            Ok::<_, StoreError>((news, to_shelve))
        })?;
        self.write(shelf_changes(shelf, to_shelve)).await.map(|()| news)
    }

    /// Help in any copy of a game is noted in its result, and the reverse, so that it is
    /// remembered whichever copies are dropped.
    async fn recall_past(
        &mut self,
        game: &str,
        saves: impl Iterator<Item = &Save>,
    ) -> Result<Past, StoreError> {
        let (mut past, mut is_helped) = (Past::default(), BTreeMap::<Name, bool>::new());
        for save in saves.filter(|save| save.is_playable()) {
            *is_helped.entry(name(save)).or_default() |= save.progress.helped;
        }
        for (name, is_helped) in is_helped {
            let stored = self.get(&keys::result(game, name.0, name.1)).await?;
            let Some(mut entry) = stored.and_then(|text| read_list(&text).ok()?.pop()) else {
                continue;
            };
            if entry.result.was_ever_helped() {
                past.helped.insert(name);
            } else if is_helped {
                entry.result.note_help();
                self.merge_results(game, vec![entry]).await?;
            }
            let records = self.records_of(game, name).await?.into_iter().map(|(_, record)| record);
            let is_over = |record: &Save| replay(record, Trust::Own).is_ok_and(|game| game.is_over);
            past.endings.insert(name, records.filter(is_over).collect());
        }
        Ok(past)
    }
}

fn name(save: &Save) -> Name {
    (save.progress.date, save.progress.result_id())
}

fn identity(save: &Save) -> (bool, u64, u64) {
    (save.is_best(), save.progress.id, save.fingerprint())
}

/// The bests and the playable saves. One that the rules refuse is set aside, or it could pass for
/// a later copy of a sound one.
fn sound_saves(desk: &mut MemoryStorage, game: &str) -> Result<Vec<Save>, StoreError> {
    let mut sound = Vec::new();
    for save in Save::read_all(desk, game).into_iter().filter(|save| !save.is_past()) {
        match replay(&save, Trust::Own) {
            Ok(_) => sound.push(save),
            Err(_) => {
                let keys = Slot::new(game, &save.slot).keys(desk);
                set_aside(desk, &keys)?;
            }
        }
    }
    Ok(sound)
}

fn worth_keeping(copies: Vec<Save>, past: &Past, is_blocked: &dyn Fn(&str) -> bool) -> Vec<Save> {
    let (mut bests, mut playable): (Vec<Save>, _) = copies.into_iter().partition(Save::is_best);
    let helped: BTreeSet<Name> =
        playable.iter().filter(|save| save.progress.helped).map(name).collect();
    playable.retain(|save| {
        let mut endings = past.endings.get(&name(save)).into_iter().flatten();
        save.progress.finished || !endings.any(|ending| outdates(ending, save))
    });
    for save in &mut playable {
        save.progress.helped = helped.contains(&name(save)) || past.helped.contains(&name(save));
    }

    bests.retain(|best| !is_blocked(&best.slot));
    bests.sort_by_cached_key(|best| {
        let merit = replay(best, Trust::Own).ok().map(|game| game.standing.score.merit());
        (best.slot.clone(), Reverse((merit, best.progress.played_at, json::to_string(best))))
    });
    bests.dedup_by(|worse, better| worse.slot == better.slot);
    let is_won = |save: &Save| replay(save, Trust::Own).is_ok_and(|game| game.standing.won);
    [unite(playable, &Facts { is_blocked, is_won: &is_won }), bests].concat()
}

fn shelf_changes(mut before: BTreeMap<String, Save>, after: Vec<Save>) -> Vec<Change> {
    let mut changes = Vec::new();
    for save in after {
        let key = shelf_key(&save);
        if before.remove(&key).as_ref() != Some(&save) {
            changes.push((key, Some(json::to_string(&save))));
        }
    }
    changes.extend(before.into_keys().map(|key| (key, None)));
    changes
}
