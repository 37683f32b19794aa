//! What a game supplies in order to be reviewed.

use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{Attempt, session::Playable};

/// A game that can be reviewed and raced.
pub trait Judged: Playable {
    /// Who judges it.
    type Judge: Judge<Self>;
    /// What a board needs, beyond the move that was played, to draw a moment.
    type Sketch: Clone + Debug + Serialize + DeserializeOwned;

    /// What [`headway`](Self::headway) counts, in the plural.
    const HEADWAY: &'static str;
    /// Whether a rival is shown at the same time on the clock, rather than after as many moves.
    const RACES_THE_CLOCK: bool;

    /// How far the game has got, as one number that gives nothing of the board away.
    fn headway(&self) -> u32;
}

/// Goes through one attempt, in any order.
pub trait Judge<G: Judged> {
    /// What the line shows, as a caption.
    const LINE: &'static str;

    /// A judge of an attempt that the rules have accepted. It may be unfinished, or have no moves.
    fn new(attempt: &Attempt<G>) -> Self;

    /// Works for some tens of milliseconds at most, and says how many hundredths of the whole are
    /// done. It is called until that is 100, and the whole must be bounded, however long the game.
    fn work(&mut self, attempt: &Attempt<G>, findings: &mut Findings<G>) -> usize;

    /// Sums up, once the work is done.
    fn conclude(&self, attempt: &Attempt<G>, findings: &Findings<G>) -> Conclusion;
}

/// The hundredths that are done, for [`Judge::work`]. Nothing to do is all done.
pub(crate) fn percent_of(done: usize, all: usize) -> usize {
    (done * 100).checked_div(all).unwrap_or(100)
}

/// What a judge has found so far.
pub struct Findings<G: Judged> {
    /// In any order. One may be changed or taken out again.
    pub moments: Vec<Moment<G>>,
    /// The height of the line after each number of moves, from none to all, where it is known.
    pub line: Vec<Option<f64>>,
    /// Whether any move could not be judged. Such a game is not clean.
    pub has_gaps: bool,
}

/// A move that is worth looking at again.
#[derive(Clone, Debug)]
pub struct Moment<G: Judged> {
    /// Its place among the record's moves, from 0.
    pub index: usize,
    /// A key for what went wrong, such as `guess`. It never changes.
    pub kind: &'static str,
    /// How bad it was.
    pub severity: Severity,
    /// How much it mattered, in the judge's own unit. It only ranks moments of one severity.
    pub cost: u32,
    /// What happened and what was better, in a player's words. It fits three lines of a phone.
    pub text: String,
    /// More for whoever asks, such as the words that were left. It may be empty.
    pub detail: String,
    /// Whether the judgement is an estimate, and not a proof.
    pub is_estimate: bool,
    /// A move that is legal in its place. Where none was better, it is the one that was played.
    pub better: G::Move,
    /// The key of the topic that practises it, or nothing.
    pub topic: &'static str,
    /// What to draw.
    pub sketch: G::Sketch,
}

impl<G: Judged> Moment<G> {
    /// Whether it is more than a note.
    pub fn is_mistake(&self) -> bool {
        self.severity > Severity::Note
    }
}

impl<G: Judged> Findings<G> {
    /// How many of the moments are of this kind.
    pub(crate) fn count(&self, kind: &str) -> usize {
        self.moments.iter().filter(|moment| moment.kind == kind).count()
    }
}

/// How bad a moment was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Worth a look, but no fault. It leaves a game clean.
    Note,
    /// It cost a little.
    Slip,
    /// It cost much, or risked the game.
    Mistake,
    /// It lost the game, or all but.
    Blunder,
}

/// A judge's last word.
#[derive(Clone, Debug, Default)]
pub struct Conclusion {
    /// One thing learned, in one line of a phone. It gives away no move, since an ending shows it.
    pub summary: String,
    /// A sentence or two on what counts as a mistake, and whether that is proved or estimated.
    pub method: String,
    /// Any that needs times is left out where there are none.
    pub figures: Vec<Figure>,
}

/// One measure of a game.
#[derive(Clone, Debug)]
pub struct Figure {
    /// Its key in JSON. It never changes.
    pub key: String,
    /// Its value there.
    pub value: Value,
    /// Its name for a player.
    pub label: String,
    /// Its value for a player.
    pub text: String,
}

impl Figure {
    /// A figure that is shown as `text`.
    pub(crate) fn new(key: &str, value: impl Into<Value>, label: &str, text: String) -> Self {
        Self { key: key.into(), value: value.into(), label: label.into(), text }
    }

    /// A whole number.
    pub(crate) fn count(key: &str, label: &str, value: usize) -> Self {
        Self::new(key, value, label, crate::english::number(value))
    }

    /// One number over another, to two places. `None` if the other is 0.
    pub(crate) fn ratio(key: &str, label: &str, over: usize, under: usize) -> Option<Self> {
        let hundredths = crate::english::ratio_in_hundredths(over as u64, under as u64)?;
        Some(Self::new(
            key,
            hundredths as f64 / 100.0,
            label,
            crate::english::hundredths(hundredths),
        ))
    }

    /// So many a second. `None` if the time is not known.
    pub(crate) fn rate(key: &str, label: &str, count: usize, ms: Option<u32>) -> Option<Self> {
        Self::ratio(key, label, count * 1_000, ms? as usize)
    }
}
