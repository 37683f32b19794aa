//! The answer to the button that was last pressed.

use games_core::words::{
    Word,
    outside::{Reviewed, WordsLeft},
};

use super::wording;
use crate::{
    games::words::NO_HINT,
    shell::{Node, Ticket},
};

#[derive(Default)]
pub(super) enum Reply {
    #[default]
    Nothing,
    /// Replacing it cancels the job, so no answer about an earlier sheet arrives.
    Awaited {
        _job: Ticket,
    },
    WordsLeft(WordsLeft),
    /// Its steps, and how many of them have been given.
    Hint([String; 3], usize),
    NoHint,
    Review(Reviewed),
}

impl Reply {
    pub(super) fn has_more_hint(&self) -> bool {
        matches!(self, Self::Hint(steps, given) if *given < steps.len())
    }

    /// What a screen reader is told. The rest is there to be read.
    pub(super) fn headline(&self) -> String {
        match self {
            Self::Nothing => String::new(),
            Self::Awaited { .. } => wording::THINKING.into(),
            Self::WordsLeft(left) => wording::words_left(left),
            Self::Hint(steps, given) => steps[given - 1].clone(),
            Self::NoHint => NO_HINT.into(),
            Self::Review(review) if review.summary.is_empty() => "No guess could be judged.".into(),
            Self::Review(review) => review.summary.clone(),
        }
    }

    pub(super) fn nodes(&self) -> Vec<Node> {
        let (text, headline) = (|text| Node::new("p").text(text), self.headline());
        let headline = Node::new("p").child(Node::new("b").text(headline));
        match self {
            Self::Nothing => Vec::new(),
            Self::Awaited { .. } | Self::NoHint => vec![headline],
            Self::WordsLeft(WordsLeft { everyday, rarer }) => match (&everyday[..], &rarer[..]) {
                (only, []) | ([], only) => vec![headline, words(only)],
                _ => {
                    let summary = Node::new("summary").text(wording::rarer_words(rarer.len()));
                    vec![
                        headline,
                        words(everyday),
                        Node::new("details").children([summary, words(rarer)]),
                    ]
                }
            },
            Self::Hint(steps, given) => {
                steps[..given - 1].iter().map(text).chain([headline]).collect()
            }
            Self::Review(Reviewed { guesses, method, .. }) => {
                let guess = |(verdict, left): &(String, String)| {
                    Node::new("li").text(verdict).child(Node::new("small").text(left))
                };
                let guesses = Node::new("ol").children(guesses.iter().map(guess));
                vec![headline, guesses, text(method).class("note")]
            }
        }
    }
}

/// A long list scrolls, so the keyboard must be able to reach it.
fn words(list: &[Word]) -> Node {
    let list = Vec::from_iter(list.iter().map(Word::to_string));
    Node::new("p").class("words").with("tabindex", 0).text(list.join(" "))
}
