//! Running a judge, and the verdicts that are the same in every game.

use super::{Conclusion, Findings, Judge, Judged, Moment};
use crate::{Attempt, History, RecordError};

/// The review of one attempt, finished or under way.
pub struct Review<G: Judged> {
    pub(super) attempt: Attempt<G>,
    pub(super) findings: Findings<G>,
    pub(super) percent: usize,
    judge: G::Judge,
    /// How many moves it took to meet the goal.
    won_after: Option<usize>,
}

impl<G: Judged> Review<G> {
    /// Checks an attempt against the rules. Nothing has been judged yet.
    pub fn begin(attempt: Attempt<G>) -> Result<Self, RecordError> {
        let mut history = History::replay(attempt.record.clone())?;
        let line = vec![None; history.played() + 1];
        history.seek(0);
        while !history.game().standing(0).won && history.redo().is_some() {}
        let won_after = history.game().standing(0).won.then(|| history.played());
        let findings = Findings { moments: Vec::new(), line, has_gaps: false };
        Ok(Self { judge: G::Judge::new(&attempt), attempt, findings, percent: 0, won_after })
    }

    /// The whole review, in one call.
    pub fn of(attempt: Attempt<G>) -> Result<Self, RecordError> {
        let mut review = Self::begin(attempt)?;
        while !review.is_done() {
            review.work();
        }
        Ok(review)
    }

    /// Does one short slice of the work.
    pub fn work(&mut self) {
        if !self.is_done() {
            self.percent = self.judge.work(&self.attempt, &mut self.findings);
            self.findings.moments.sort_by_key(|moment| moment.index);
        }
    }

    /// Whether every move has been looked at.
    pub fn is_done(&self) -> bool {
        self.percent >= 100
    }

    /// How many hundredths of the work are done.
    pub fn percent(&self) -> usize {
        self.percent
    }

    /// The moments found so far, in the order of play.
    pub fn moments(&self) -> &[Moment<G>] {
        &self.findings.moments
    }

    /// The summary and the figures, once it is done.
    pub fn conclusion(&self) -> Option<Conclusion> {
        self.is_done().then(|| self.judge.conclude(&self.attempt, &self.findings))
    }

    /// Whether the goal was met at the first try, with no help and no mistake on the way.
    pub fn is_clean(&self) -> bool {
        self.is_done() && self.can_be_clean()
    }

    /// False as soon as that is ruled out. A game that goes on past its goal ends in a loss
    /// however well it is played, so what comes after is not held against it.
    pub fn can_be_clean(&self) -> bool {
        let Some(goal @ 1..) = self.won_after else { return false };
        let is_fault = |moment: &Moment<G>| moment.is_mistake() && moment.index < goal;
        let notes = &self.attempt.notes;
        !(notes.helped
            || notes.retries > 0
            || self.findings.has_gaps
            || G::is_broken(&self.attempt.record.setup)
            || self.moments().iter().any(is_fault))
    }
}
