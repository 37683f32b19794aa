//! All that a page shows of a game's results, in a size that hardly grows with them.
//!
//! The archive changes it in the same transaction as the results, and can always work it out from
//! them again. A copy stands in the browser's quick storage, so that no page has to wait.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::{
    Dailies, Form, GameResult, Score, Storage, Streak, Totals,
    dailies::Series,
    entry::{Entry, write_list},
    forms::Forms,
    keys::{self, SUMMARY},
    results::{read, unfiled_keys},
};
use crate::{Date, json};

/// How many of each mode's latest scores are notable, with help and without: enough for a chart.
const LATEST_SCORES: usize = 30;
const LATEST_DAILIES: usize = 14;
/// Of each mode. One of these may be brought back and end again, and must then be known for the
/// same game. Dice Lab's climb is read from them too.
const LATEST_GAMES: usize = 5;

/// One game's results, summed up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    modes: BTreeMap<String, Counts>,
    notable: BTreeMap<(Date, Option<u64>), Entry>,
    /// For each [`Series`].
    dailies: [Dailies; 2],
    pub(super) forms: Forms,
}

/// How many games of one mode there have been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// Games played, with help or without.
    pub played: u32,
    /// Games won, with help or without.
    pub won: u32,
    /// Games played with help.
    pub helped: u32,
    /// Games won with help.
    pub helped_wins: u32,
    /// Wins in one guess, in two, and so on, in a game that counts guesses.
    #[serde(default, skip_serializing_if = "are_zero")]
    pub wins_by_guesses: [u32; 6],
}

fn are_zero(counts: &[u32; 6]) -> bool {
    *counts == [0; 6]
}

impl Summary {
    /// Sums up every result of a game, whether or not it has been archived yet.
    pub fn of(storage: &dyn Storage, game: &str) -> Self {
        let mut summary = Self::load(storage, game).unwrap_or_else(|| Self::new(game));
        for entry in read(storage, &unfiled_keys(storage, game)) {
            let dailies =
                Series::of(&entry.result).map(|series| &mut summary.dailies[series as usize]);
            match summary.notable.get(&entry.name()).cloned() {
                Some(old) => summary.replace(&old, old.merged(&entry)),
                // It has been counted before, though how is only in the archive.
                None if let Some(dailies) =
                    dailies.filter(|it| it.won_on(entry.result.date).is_some()) =>
                {
                    dailies.mark(&entry.result);
                }
                None => summary.add(entry),
            }
        }
        summary.trim();
        summary
    }

    /// Each mode that has been played, by its key.
    pub fn modes(&self) -> impl Iterator<Item = (&str, Counts)> {
        self.modes.iter().map(|(mode, &counts)| (mode.as_str(), counts))
    }

    /// How many results there are.
    pub fn played(&self) -> u32 {
        self.modes.values().map(|counts| counts.played).sum()
    }

    /// A mode's best and its latest scores, oldest first, perhaps with a few others of it.
    pub fn scores(&self, mode: &str) -> Vec<&GameResult> {
        let results = self.in_order().into_iter().map(|entry| &entry.result);
        results.filter(|result| result.mode == mode).collect()
    }

    /// The last few games, and the latest scores and dailies of every mode, the newest first.
    pub fn latest(&self) -> impl Iterator<Item = &GameResult> {
        self.in_order().into_iter().rev().map(|entry| &entry.result)
    }

    /// The best score made in a mode without help.
    pub fn best(&self, mode: &str) -> Option<Score> {
        Totals::of(self.scores(mode)).best
    }

    /// A mode's bests and averages by other measures than its score. Each has a best.
    #[doc(hidden)]
    pub fn forms(&self, mode: &str) -> Vec<&Form> {
        self.forms.of_mode(mode).filter(|form| form.best().is_some()).collect()
    }

    /// Those that a recent game counts toward, each with whether that game is its best.
    #[doc(hidden)]
    pub fn forms_of(&self, result: &GameResult) -> Vec<(&Form, bool)> {
        let entry = self.notable.get(&(result.date, result.id));
        let forms = self.forms(&result.mode).into_iter();
        forms.filter_map(|form| Some((form, form.is_best(entry?)?))).collect()
    }

    /// The result of a recent daily.
    pub fn daily(&self, date: Date) -> Option<&GameResult> {
        self.notable.get(&(date, None)).map(|entry| &entry.result)
    }

    /// How every daily went.
    pub fn dailies(&self) -> &Dailies {
        &self.dailies[Series::First as usize]
    }

    /// How every second daily went, in a game that has two.
    pub fn second_dailies(&self) -> &Dailies {
        &self.dailies[Series::Second as usize]
    }

    /// How each date went, by the better of its dailies.
    pub(crate) fn any_dailies(&self) -> Dailies {
        let mut dailies = self.dailies().clone();
        dailies.absorb(self.second_dailies());
        dailies
    }

    /// The runs of dailies won.
    pub fn streak(&self, today: Date) -> Streak {
        self.any_dailies().streak(today)
    }

    pub(super) fn new(game: &str) -> Self {
        Self { forms: Forms::new(game), ..Self::default() }
    }

    /// The summary of what has been archived. `None` if there is none, or it is damaged.
    pub(super) fn load(storage: &dyn Storage, game: &str) -> Option<Self> {
        let modes = json::from_str(&storage.get(&modes_key(game))?).ok()?;
        let notable = read(storage, &[keys::notable(game)]);
        let notable = notable.into_iter().map(|entry| (entry.name(), entry)).collect();
        let dailies = Series::ALL.map(|series| Dailies::load(storage, game, series));
        Some(Self { modes, notable, dailies, forms: Forms::load(storage, game)? })
    }

    /// Its keys, and their texts.
    pub(super) fn stored(mut self, game: &str) -> Vec<(String, String)> {
        if self.modes.is_empty() {
            return Vec::new();
        }
        self.trim();
        let notable: Vec<Entry> = self.in_order().into_iter().cloned().collect();
        let modes = (modes_key(game), json::to_string(&self.modes));
        let lists = [modes, (keys::notable(game), write_list(&notable))];
        let dailies = self.dailies.iter().zip(Series::ALL);
        let dailies = dailies.flat_map(|(it, series)| it.stored(game, series));
        lists.into_iter().chain(dailies).chain(self.forms.stored(game)).collect()
    }

    pub(super) fn add(&mut self, entry: Entry) {
        self.forms.change(None, &entry);
        self.insert(entry);
    }

    fn insert(&mut self, entry: Entry) {
        self.count(&entry.result, 1);
        if let Some(series) = Series::of(&entry.result) {
            self.dailies[series as usize].mark(&entry.result);
        }
        self.notable.insert(entry.name(), entry);
    }

    /// Exact only if [`can_replace`](Self::can_replace).
    pub(super) fn replace(&mut self, old: &Entry, new: Entry) {
        self.count(&old.result, -1);
        self.forms.change(Some(old), &new);
        self.insert(new);
        self.modes.retain(|_, counts| counts.played > 0);
    }

    /// Whether `new` is notable wherever `old` was, so that no forgotten result takes its place.
    pub(super) fn can_replace(old: &Entry, new: &Entry) -> bool {
        let merit = |entry: &Entry| entry.result.unhelped_score().map(Score::merit);
        let is_alike =
            (&old.result.mode, &old.result.puzzle) == (&new.result.mode, &new.result.puzzle);
        is_alike && new.at >= old.at && merit(new) >= merit(old)
    }

    fn count(&mut self, result: &GameResult, by: i32) {
        let counts = self.modes.entry(result.mode.clone()).or_default();
        let by_guesses = (1..).zip(&mut counts.wins_by_guesses);
        let by_guesses =
            by_guesses.map(|(n, count)| (count, result.won && result.score == Score::Guesses(n)));
        for (count, applies) in by_guesses.chain([
            (&mut counts.played, true),
            (&mut counts.won, result.won),
            (&mut counts.helped, result.helped),
            (&mut counts.helped_wins, result.helped && result.won),
        ]) {
            *count = count.saturating_add_signed(if applies { by } else { 0 });
        }
    }

    fn in_order(&self) -> Vec<&Entry> {
        let by_order: BTreeMap<_, _> = self.notable.values().map(|e| (e.order(), e)).collect();
        by_order.into_values().collect()
    }

    /// Forgets the results that are not notable.
    fn trim(&mut self) {
        self.forms.settle();
        let [mut games, mut scores, mut ranked] =
            [(); 3].map(|()| BTreeMap::<&str, Vec<&Entry>>::new());
        let mut puzzles = BTreeMap::new();
        let mut dailies = Vec::new();
        for entry in self.in_order() {
            let result = &entry.result;
            games.entry(&result.mode).or_default().push(entry);
            if result.unhelped_score().is_some() {
                scores.entry(&result.mode).or_default().push(entry);
            }
            if result.ranked_score().is_some() {
                ranked.entry(&result.mode).or_default().push(entry);
            }
            if let Some(puzzle) = &result.puzzle {
                let kind = (puzzle, result.medals.first_try);
                let kept: &mut &Entry = puzzles.entry(kind).or_insert(entry);
                if result.rank() >= kept.result.rank() {
                    *kept = entry;
                }
            }
            if result.is_daily() {
                dailies.push(entry);
            }
        }
        let mut kept: Vec<&Entry> = puzzles.into_values().collect();
        kept.extend(games.values().flat_map(|of_mode| of_mode.iter().rev().take(LATEST_GAMES)));
        kept.extend(dailies.iter().rev().take(LATEST_DAILIES));
        for of_mode in scores.values() {
            let merit = |entry: &&&Entry| Reverse(entry.result.unhelped_score().map(Score::merit));
            kept.extend(of_mode.iter().rev().min_by_key(merit));
        }
        for of_mode in scores.values().chain(ranked.values()) {
            kept.extend(of_mode.iter().rev().take(LATEST_SCORES));
        }
        self.notable = kept.into_iter().map(|entry| (entry.name(), entry.clone())).collect();
    }
}

fn modes_key(game: &str) -> String {
    format!("{SUMMARY}{game}:modes")
}
