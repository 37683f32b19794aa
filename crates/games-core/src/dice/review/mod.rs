//! The review: the attack that put the goal out of reach, and why.

mod cause;
#[cfg(test)]
mod tests;
mod wording;

use self::cause::{Cause, cause};
use super::{
    Attack, DiceLab, STEPS,
    position::{Position, Rules},
    solve::Search,
};
use crate::{
    Attempt, Budget, Record,
    review::{Conclusion, Findings, Judge, Judged, Moment, Severity},
};

impl Judged for DiceLab {
    type Judge = DiceJudge;
    /// The attack to make instead, and a tile that could no longer be taken.
    type Sketch = (Attack, Option<usize>);
    const HEADWAY: &'static str = "attacks";
    const RACES_THE_CLOCK: bool = true;

    /// Anything finer would say whether an attack was a good one.
    fn headway(&self) -> u32 {
        self.attacks_made
    }
}

/// Why a game cannot be won. A hint says it as the review does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The end of a sentence.
    pub why: String,
    /// The tile that it calls ringed, if any.
    pub stranded: Option<usize>,
}

impl Loss {
    /// Of the position after so many of a lost game's attacks.
    pub fn after(record: &Record<DiceLab>, attacks: usize) -> Self {
        let rules: Rules = Rules::of(record.setup.puzzle());
        let attacks = record.moves.iter().take(attacks);
        Self::at(
            &rules,
            attacks.fold(rules.start, |position, &attack| rules.after(&position, attack)),
        )
    }

    fn at(rules: &Rules, position: Position) -> Self {
        let cause = cause(rules, position);
        let stranded = if let Cause::Stranded(tile) = cause { Some(tile) } else { None };
        Self { why: wording::why(cause, rules), stranded }
    }
}

/// See the [module](self).
#[derive(Default)]
pub struct DiceJudge {
    par: Option<usize>,
}

impl Judge<DiceLab> for DiceJudge {
    const LINE: &'static str = wording::LINE;

    fn new(_: &Attempt<DiceLab>) -> Self {
        Self::default()
    }

    fn work(&mut self, attempt: &Attempt<DiceLab>, findings: &mut Findings<DiceLab>) -> usize {
        let rules: Rules = Rules::of(attempt.record.setup.puzzle());
        let attacks = &attempt.record.moves;
        let mut budget = Budget::new(STEPS);
        let (mut search, mut position) = (Search::new(&rules, &mut budget), rules.start);
        let mut prospect = search.prospect(&position);
        self.par = (prospect.is_winnable() && !search.cut_short).then_some(prospect.par.into());
        let height = |solutions: u64| Some(solutions.saturating_add(1).ilog2().into());
        findings.line[0] = height(prospect.solutions);
        for (index, &attack) in attacks.iter().enumerate() {
            let (before, was_winnable) = (position, prospect.is_winnable());
            position = rules.after(&before, attack);
            prospect = search.prospect(&position);
            findings.line[index + 1] = height(prospect.solutions);
            let has_lost_it = was_winnable && !prospect.is_winnable() && !search.cut_short;
            let way = if has_lost_it { search.solution(before) } else { Vec::new() };
            findings.moments.extend(way.first().map(|&better| {
                let Loss { why, stranded } = Loss::at(&rules, position);
                Moment {
                    index,
                    kind: "goal-lost",
                    severity: Severity::Blunder,
                    cost: 0,
                    text: wording::blunder(&why, way.len()),
                    detail: String::new(),
                    topic: "",
                    is_estimate: false,
                    better,
                    sketch: (better, stranded),
                }
            }));
        }
        // A win shows that no attack lost it, however far the search got.
        findings.has_gaps = search.cut_short && !rules.is_won(&position);
        100
    }

    fn conclude(&self, attempt: &Attempt<DiceLab>, findings: &Findings<DiceLab>) -> Conclusion {
        wording::conclusion(attempt, findings, self.par)
    }
}
