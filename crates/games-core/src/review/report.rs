//! A review with its game's types taken out, so that one page can show any game's.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Judge, Judged, Review, Severity};
use crate::json;

/// How many moments are picked out as the ones that mattered.
const KEY_MOMENTS: usize = 5;
/// More than these could not be looked through, and are only counted.
const MOST_MOMENTS: usize = 200;
const MOST_POINTS: usize = 150;

/// A review as far as it has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// How many hundredths of the work are done.
    pub percent: usize,
    /// Whether the game has earned the seal.
    pub is_clean: bool,
    /// How many moves the game has.
    pub moves: usize,
    /// What the line shows.
    pub caption: String,
    /// Each a number of moves, and a height from 0 to 100.
    pub line: Vec<(usize, u8)>,
    /// The worst, in the order of play.
    pub moments: Vec<ReportedMoment>,
    /// How many more there are.
    pub left_out: usize,
    /// See [`Conclusion`](super::Conclusion). This and the next two are empty until it is done.
    pub summary: String,
    /// How it was judged.
    pub method: String,
    /// Each a label and a value.
    pub figures: Vec<(String, String)>,
}

/// See [`Moment`](super::Moment).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct ReportedMoment {
    pub index: usize,
    pub severity: Severity,
    /// Whether it is one of the few that mattered most.
    pub is_key: bool,
    pub is_estimate: bool,
    pub text: String,
    pub detail: String,
    pub topic: String,
    /// As JSON.
    pub sketch: String,
}

impl<G: Judged> Review<G> {
    /// What there is to show so far.
    pub fn report(&self) -> Report {
        let conclusion = self.conclusion().unwrap_or_default();
        Report {
            percent: self.percent,
            is_clean: self.is_clean(),
            moves: self.attempt.record.moves.len(),
            caption: G::Judge::LINE.into(),
            line: scaled(&self.findings.line),
            moments: self.worst_moments(),
            left_out: self.moments().len().saturating_sub(MOST_MOMENTS),
            summary: conclusion.summary,
            method: conclusion.method,
            figures: conclusion.figures.into_iter().map(|it| (it.label, it.text)).collect(),
        }
    }

    fn worst_moments(&self) -> Vec<ReportedMoment> {
        let mut ranked: Vec<_> = self.moments().iter().enumerate().collect();
        ranked.sort_by_key(|(_, moment)| Reverse((moment.severity, moment.cost)));
        let mut worst: Vec<_> = ranked.into_iter().take(MOST_MOMENTS).enumerate().collect();
        worst.sort_by_key(|&(_, (place, _))| place);
        let reported = worst.into_iter().map(|(rank, (_, moment))| ReportedMoment {
            index: moment.index,
            severity: moment.severity,
            is_key: rank < KEY_MOMENTS,
            is_estimate: moment.is_estimate,
            text: moment.text.clone(),
            detail: moment.detail.clone(),
            topic: moment.topic.into(),
            sketch: json::to_string(&moment.sketch),
        });
        reported.collect()
    }
}

/// The known points, thinned out evenly, with the last kept.
fn scaled(line: &[Option<f64>]) -> Vec<(usize, u8)> {
    let known: Vec<(usize, f64)> =
        line.iter().enumerate().filter_map(|(played, height)| Some((played, (*height)?))).collect();
    let heights = || known.iter().map(|&(_, height)| height);
    let (low, high) = (heights().fold(0.0, f64::min), heights().fold(0.0, f64::max));
    let every = known.len().div_ceil(MOST_POINTS);
    let kept = known.iter().enumerate().filter(|(at, _)| at % every == 0 || at + 1 == known.len());
    // A line that is 0 throughout divides by 0, and that casts to 0.
    kept.map(|(_, &(played, height))| (played, ((height - low) / (high - low) * 100.0) as u8))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_keeps_its_ends_and_a_flat_one_lies_on_the_floor() {
        let long = scaled(&(0..=1_000).map(|height| Some(f64::from(height))).collect::<Vec<_>>());
        assert!(long.len() <= MOST_POINTS + 1);
        assert_eq!([long[0], long[long.len() - 1]], [(0, 0), (1_000, 100)]);
        assert_eq!(scaled(&[Some(0.0), None, Some(0.0)]), [(0, 0), (2, 0)]);
        assert_eq!(scaled(&[None]), []);
    }
}
