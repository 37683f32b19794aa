//! Choosing the answer.

use super::{Word, answers, lists};
use crate::{Date, Random};

/// Days that fell to a word which is no longer an answer: that word, the one that takes its
/// place, and the first year in which it does. Earlier days may have been played, so they stay.
const REPLACED: [(Word, Word, i32); 1] = [(word(b"LEPER"), word(b"LEFTY"), 2027)];

const fn word(&[a, b, c, d, e]: &[u8; Word::LENGTH]) -> Word {
    Word([a - b'A', b - b'A', c - b'A', d - b'A', e - b'A'])
}

/// Any answer, each equally likely.
pub fn random_answer(random: &mut Random) -> Word {
    answers()[random.index(answers().len())]
}

/// The word of a day. The days go round one fixed order, so none repeats until all are used.
pub fn daily_answer(date: Date) -> Word {
    let mut order = lists::dailies();
    Random::named("words-daily").shuffle(&mut order);
    let due = order[date.day_number().rem_euclid(order.len() as i32) as usize];
    let replaced = REPLACED.iter().find(|&&(old, _, from)| old == due && date.year() >= from);
    replaced.map_or(due, |&(_, new, _)| new)
}
