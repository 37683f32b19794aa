//! Choosing a guess. Words are named here by their places in a [`Table`].

use std::cmp::Reverse;

use super::table::{Table, pattern};
use crate::{
    Budget, OutOfBudget,
    words::{Mode, Row, Scoring, Word, Words},
};

/// How many guesses are played out before one is chosen.
const SHORTLIST: usize = 12;
/// With no more words left than this, a choice that would miss some is thought about again.
const FEW: usize = 150;
/// How many later guesses may then be thought about again too.
const SECOND_THOUGHTS: u32 = 200;
/// No more of the rare words that fit are tried as guesses, since their marks are not tabled.
const MANY: usize = 300;
/// When more words are left than there are usual answers, only one later guess in so many is tried.
const THINNING: usize = 8;

/// What it takes to find each of some words. Smaller is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost {
    /// The words that are not found before the guesses run out.
    pub(super) missed: u32,
    /// The guesses, added up, as if there were no limit.
    pub(super) total: u32,
}

pub(super) struct Search<'a> {
    table: &'a Table,
    mode: Mode,
    /// The game's rows, and then those of the line that is being played out.
    rows: Vec<Row>,
    /// One later guess in so many is tried.
    stride: usize,
    second_thoughts: u32,
    budget: &'a mut Budget,
}

impl<'a> Search<'a> {
    /// A search from the position in which `left` are the words that fit.
    pub(super) fn new(
        table: &'a Table,
        game: &Words,
        left: &[usize],
        budget: &'a mut Budget,
    ) -> Self {
        let stride = if left.len() > table.usual().len() { THINNING } else { 1 };
        Self {
            table,
            mode: game.setup.mode,
            rows: game.true_rows(),
            stride,
            second_thoughts: 0,
            budget,
        }
    }

    /// The best guess of the shortlist. If that would miss a word, it looks harder, and then
    /// among rare guesses too. `left` is not empty.
    pub(super) fn choose(&mut self, left: &[usize]) -> Result<(Cost, Word), OutOfBudget> {
        let mut guesses = Vec::new();
        if !self.is_last_guess() {
            guesses = self.shortlist(self.likely_guesses(left), left)?;
            guesses.truncate(SHORTLIST.div_ceil(self.stride));
        }
        // The guess that an earlier search counted on.
        let planned = self.most_promising(left)?;
        let mut best = (Cost { missed: u32::MAX, total: u32::MAX }, planned);
        guesses.extend((!guesses.contains(&planned)).then_some(planned));
        for guess in guesses {
            let cost = self.cost(guess, left)?;
            if cost < best.0 {
                best = (cost, guess);
            }
        }
        if left.len() <= FEW {
            for guesses in [self.likely_guesses(left), self.table.unusual().collect()] {
                self.second_thoughts = SECOND_THOUGHTS;
                best = self.rescue(best, guesses, left)?;
            }
        }
        Ok(best)
    }

    /// What it takes to find each of `left`, beginning with `guess`.
    pub(super) fn cost(&mut self, guess: Word, left: &[usize]) -> Result<Cost, OutOfBudget> {
        let table = self.table;
        let others = left.iter().filter(|&&answer| table.word(answer) != guess);
        let mut marked = Vec::from_iter(others.map(|&a| (pattern(guess, table.word(a)), a)));
        marked.sort_unstable();
        let total = left.len() as u32;
        let mut cost =
            Cost { missed: if self.rows.len() == Words::GUESSES { total } else { 0 }, total };
        for group in marked.chunk_by(|one, other| one.0 == other.0) {
            let group = Vec::from_iter(group.iter().map(|&(_, answer)| answer));
            self.rows.push(Scoring::TwoPasses.row(guess, table.word(group[0])));
            let onward = self.onward(&group);
            self.rows.pop();
            let Cost { missed, total } = onward?;
            cost = Cost { missed: cost.missed + missed, total: cost.total + total };
        }
        Ok(cost)
    }

    /// The cost of going on by rule of thumb, and of thinking again where that would miss a word.
    fn onward(&mut self, left: &[usize]) -> Result<Cost, OutOfBudget> {
        let guess = self.most_promising(left)?;
        let cost = self.cost(guess, left)?;
        if cost.missed == 0 || self.second_thoughts == 0 || self.is_last_guess() {
            return Ok(cost);
        }
        self.second_thoughts -= 1;
        Ok(self.rescue((cost, guess), self.likely_guesses(left), left)?.0)
    }

    /// Looks among `guesses` for one that misses fewer words than `best`, until one misses none.
    fn rescue(
        &mut self,
        mut best: (Cost, Word),
        guesses: Vec<usize>,
        left: &[usize],
    ) -> Result<(Cost, Word), OutOfBudget> {
        if best.0.missed == 0 || self.is_last_guess() {
            return Ok(best);
        }
        for guess in self.shortlist(guesses, left)? {
            let cost = self.cost(guess, left)?;
            if cost.missed < best.0.missed {
                best = (cost, guess);
            }
            if best.0.missed == 0 {
                break;
            }
        }
        Ok(best)
    }

    /// The most promising of `guesses` that the rules allow.
    fn shortlist(
        &mut self,
        mut guesses: Vec<usize>,
        left: &[usize],
    ) -> Result<Vec<Word>, OutOfBudget> {
        let is_allowed = self.mode.allows(&self.rows);
        guesses.retain(|&guess| is_allowed(self.table.word(guess)));
        self.budget.spend((guesses.len() * left.len()) as u64)?;
        let mut ranked = Vec::from_iter(self.table.promises(guesses.into_iter(), left));
        ranked.sort_unstable();
        // A guess that tells nothing, as one that has been tried does, would be played for ever.
        let telling = ranked.into_iter().filter(|&((Reverse(groups), _), _)| groups > 1);
        Ok(telling.take(SHORTLIST).map(|(_, guess)| self.table.word(guess)).collect())
    }

    /// The usual answers, and the other words that could be right.
    fn likely_guesses(&self, left: &[usize]) -> Vec<usize> {
        let (usual, unusual) = (self.table.usual(), self.table.unusual());
        let fitting = left.iter().copied().filter(|word| unusual.contains(word));
        usual.chain(fitting.take(MANY)).collect()
    }

    /// Then only a word that fits can win, and it can find only itself.
    fn is_last_guess(&self) -> bool {
        self.rows.len() + 1 >= Words::GUESSES
    }

    fn most_promising(&mut self, left: &[usize]) -> Result<Word, OutOfBudget> {
        let usual = self.table.usual();
        let everyday = left.partition_point(|word| usual.contains(word));
        let tried = match self.is_last_guess() {
            // An everyday word, if one fits.
            true => everyday.max(1),
            false => everyday.max(MANY / self.stride).min(left.len()),
        };
        self.budget.spend((tried * left.len()) as u64)?;
        let mut best = self.table.promises(left[..tried].iter().copied(), left).min();
        // A possible answer is allowed in every mode, and if it earns a group for each answer,
        // no other word can earn more.
        let unbeatable = best.is_some_and(|((Reverse(groups), _), _)| groups >= left.len() as u32);
        if self.mode == Mode::Normal && !unbeatable && !self.is_last_guess() {
            let probes = usual.step_by(self.stride);
            self.budget.spend((probes.len() * left.len()) as u64)?;
            best = self.table.promises(probes, left).chain(best).min();
        }
        Ok(self.table.word(best.map_or(left[0], |(_, guess)| guess)))
    }
}
