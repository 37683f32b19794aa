//! A chain shown one link at a time.

use super::{
    note::{Note, links_to, scope},
    wording,
};
use crate::sudoku::{Hint, Layout};

/// One link of a chain: what to say, and what is drawn over the hint's own marks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Frame {
    pub text: String,
    pub notes: Vec<Note>,
}

impl Hint {
    /// A frame for each link, if it is a chain. Each shows the chain so far, with its true marks
    /// circled and its false ones struck, and frames the newest.
    #[doc(hidden)]
    pub fn frames(&self, layout: &Layout) -> Vec<Frame> {
        let Self::Step(step, _) = self else { return Vec::new() };
        let (mut links, mut verdicts, mut frames) = (Vec::new(), Vec::new(), Vec::new());
        for inference in &step.walk {
            let verdict = if inference.is_true { Note::Circle } else { Note::Strike };
            links.extend(links_to(inference, &step.walk));
            verdicts.extend(inference.marks.iter().copied().map(verdict));
            let mut notes = Vec::from_iter(scope(inference, layout).into_iter().map(Note::Shade));
            notes.extend(inference.marks.iter().map(|mark| Note::Frame(mark.0)));
            notes.extend(links.iter().chain(&verdicts));
            frames.push(Frame { text: wording::inference(inference), notes });
        }
        frames
    }
}
