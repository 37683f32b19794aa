//! Why a position cannot be won, found by playing it out in every way.

use std::collections::HashSet;

use crate::dice::position::{Position, Rules, tiles_in};

const MOST_FUTURES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    NoAttackLeft,
    /// No line of play takes this tile, which the goal needs.
    Stranded(usize),
    /// No line of play holds more tiles than this.
    HoldsAtMost(u32),
    /// Each tile that the goal needs can be taken, but not all of them.
    TooFewDice,
    Unknown,
}

pub(super) fn cause(rules: &Rules, lost: Position) -> Cause {
    let (mut seen, mut untried) = (HashSet::from([lost]), vec![lost]);
    let (mut ever_taken, mut most_held) = (0, 0);
    while let Some(position) = untried.pop() {
        if seen.len() > MOST_FUTURES {
            return Cause::Unknown;
        }
        ever_taken |= position.owned;
        most_held = position.owned.count_ones().max(most_held);
        let futures = rules.attacks(&position).map(|attack| rules.after(&position, attack));
        untried.extend(futures.filter(|&future| seen.insert(future)));
    }
    match tiles_in(rules.wanted & !ever_taken).next() {
        _ if seen.len() == 1 => Cause::NoAttackLeft,
        Some(tile) => Cause::Stranded(tile),
        None if rules.wanted == 0 => Cause::HoldsAtMost(most_held),
        None => Cause::TooFewDice,
    }
}
