//! The wrong way to mark a guess, kept so that the explainer can show it.

use super::{Mark, mark::Marks};

/// Right whenever the guess has five different letters, which is why it survives testing.
pub(super) fn one_pass(guess: [u8; 5], answer: [u8; 5]) -> Marks {
    let mut marks = [Mark::Absent; 5];
    for i in 0..5 {
        if guess[i] == answer[i] {
            marks[i] = Mark::InPlace;
        } else if answer.contains(&guess[i]) {
            marks[i] = Mark::Elsewhere;
        }
    }
    marks
}
