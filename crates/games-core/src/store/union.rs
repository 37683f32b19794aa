//! Merging the saves of one game from two devices.
//!
//! The outcome depends only on which copies there are, never on which device had which. A copy
//! goes only when another has all of its moves and was played no earlier. Of those that want the
//! same slot the last played gets it, and the others get spare slots.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{origin::spare_slot, save::Save};
use crate::json;

/// What cannot be told from the copies themselves.
pub(super) struct Facts<'a> {
    /// Whether a slot holds something that must be left alone.
    pub(super) is_blocked: &'a dyn Fn(&str) -> bool,
    pub(super) is_won: &'a dyn Fn(&Save) -> bool,
}

/// Every copy that is worth keeping, each in a slot of its own.
pub(super) fn unite(copies: Vec<Save>, facts: &Facts) -> Vec<Save> {
    let by_game = group(copies, |copy| (copy.progress.date, copy.progress.result_id()));
    let kept = by_game.into_values().flat_map(without_outdated);
    let by_home = group(kept, |copy| copy.home().to_owned());
    by_home.into_iter().flat_map(|(home, rivals)| give_slots(&home, rivals, facts)).collect()
}

/// Whether nothing is lost by keeping `later` in place of `earlier`. One that is shorter but was
/// played since has had moves taken back on purpose.
pub(super) fn outdates(later: &Save, earlier: &Save) -> bool {
    later.extends(earlier) && later.progress.played_at >= earlier.progress.played_at
}

fn group<K: Ord>(
    copies: impl IntoIterator<Item = Save>,
    key: impl Fn(&Save) -> K,
) -> BTreeMap<K, Vec<Save>> {
    let mut groups = BTreeMap::<K, Vec<Save>>::new();
    copies.into_iter().for_each(|copy| groups.entry(key(&copy)).or_default().push(copy));
    groups
}

/// The copies share one result, so help in any of them was help in all.
fn without_outdated(mut copies: Vec<Save>) -> Vec<Save> {
    let helped = copies.iter().any(|copy| copy.progress.helped);
    copies.iter_mut().for_each(|copy| copy.progress.helped = helped);
    // Likewise a second try in any of them.
    if copies.iter().any(|copy| copy.progress.begun && !copy.progress.first_try) {
        copies.iter_mut().for_each(|copy| copy.progress.first_try = false);
    }
    copies.sort_by_cached_key(|copy| {
        let Save { progress, record, times, .. } = copy;
        let furthest = (record.moves.len(), progress.played_at, progress.elapsed_ms, times.len());
        Reverse((furthest, progress.last_opened(), tiebreak(copy)))
    });
    let mut kept: Vec<Save> = Vec::new();
    for copy in copies {
        if !kept.iter().any(|later| outdates(later, &copy)) {
            kept.push(copy);
        }
    }
    kept
}

fn give_slots(home: &str, mut rivals: Vec<Save>, facts: &Facts) -> Vec<Save> {
    rivals.sort_by_cached_key(|copy| {
        let progress = &copy.progress;
        // A daily that has been won should show that. Any other page should show a game to play.
        let suits_the_page = (progress.is_any_daily() && (facts.is_won)(copy), !progress.finished);
        let played = (progress.recency(), progress.elapsed_ms);
        Reverse((progress.begun, suits_the_page, played, tiebreak(copy)))
    });
    let mut placed: Vec<Save> = Vec::new();
    for mut copy in rivals {
        let progress = &copy.progress;
        let is_vacant = |slot: &String| {
            !(facts.is_blocked)(slot) && placed.iter().all(|other| other.slot != *slot)
        };
        // A board that nobody has touched is not worth a slot of its own.
        let is_touched = progress.begun || (progress.helped && !progress.is_any_daily());
        let spares = (0..).map(|number| spare_slot(home, progress.id, number));
        let mut slots = [home.to_owned()].into_iter().chain(spares.take_while(|_| is_touched));
        if let Some(slot) = slots.find(is_vacant) {
            copy.slot = slot;
            placed.push(copy);
        }
    }
    placed
}

/// Orders any two copies that differ in more than where they happen to be.
fn tiebreak(copy: &Save) -> String {
    json::to_string(&(copy.home(), &copy.progress, &copy.record, &copy.times))
}
