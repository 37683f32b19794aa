//! Choosing the answer.

use super::{Word, answers, lists};
use crate::{Date, Random};

/// Any answer, each equally likely.
pub fn random_answer(random: &mut Random) -> Word {
    answers()[random.index(answers().len())]
}

/// The word of a day. The days go round one fixed order, so none repeats until all are used.
pub fn daily_answer(date: Date) -> Word {
    let mut order = lists::dailies().to_vec();
    Random::named("words-daily").shuffle(&mut order);
    order[date.day_number().rem_euclid(order.len() as i32) as usize]
}
