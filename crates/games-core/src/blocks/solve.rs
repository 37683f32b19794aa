//! Choosing where a piece should go.
//!
//! The solver tries every place that can be reached by turning, sliding and dropping, for the
//! piece in play and for the one that holding would bring. It judges each by the well that is
//! left, using the six measures of Pierre Dellacherie's player: land low, clear lines with the
//! piece itself, and leave few edges, holes and shafts. It looks no further ahead, so its advice
//! is good but not proved best, and it plays to survive rather than to score. A hint also weighs
//! the places that take a tuck or a spin.

use std::iter::once;

use super::{
    Action, Blocks, Move, Piece, Well,
    reach::{TURNS, Way, ways_with_hold},
};
use crate::{Budget, Game, OutOfBudget};

/// A budget that is always enough for [`advise`].
pub const ADVICE_STEPS: u64 = 80;

const FULL_ROW: u16 = (1 << Well::COLUMNS) - 1;

/// The actions that place the piece in play well, ending with its drop; none if the game is over.
/// A step is one place tried, and [`ADVICE_STEPS`] are always enough.
pub fn advise(game: &Blocks, budget: &mut Budget) -> Result<Vec<Action>, OutOfBudget> {
    let mut swapped = game.clone();
    let hold = swapped.play(&Move(0, Action::Hold)).ok().map(|_| (&swapped, Some(Action::Hold)));
    let (mut best, mut plan) = (i32::MIN, Vec::new());
    for (game, hold) in once((game, None)).chain(hold).filter(|(g, _)| !g.outcome().is_over()) {
        let (well, piece) = (game.well(), game.piece());
        let turned = TURNS.map(|(turn, action)| Some((well.turn(piece, turn)?, Some(action))));
        for (piece, turn) in once((piece, None)).chain(turned.into_iter().flatten()) {
            let slide = |right, action| {
                well.path(piece, right, 0).zip(1..).map(move |(to, steps)| (to, action, steps))
            };
            let slides = slide(-1, Action::Left).chain(slide(1, Action::Right));
            for (piece, way, steps) in once((piece, Action::Wait, 0)).chain(slides) {
                budget.step()?;
                let merit = merit(well, well.dropped(piece));
                if merit > best {
                    let rest = std::iter::repeat_n(way, steps).chain([Action::Drop]);
                    (best, plan) = (merit, hold.into_iter().chain(turn).chain(rest).collect());
                }
            }
        }
    }
    Ok(plan)
}

/// The best tuck or spin, if it is better than every plain drop.
pub(super) fn better_tuck(game: &Blocks) -> Option<Way> {
    let ways = ways_with_hold(game).into_iter().rev();
    let best = ways.max_by_key(|way| (merit(game.well(), way.landed), !way.is_tuck(), way.is_spin));
    best.filter(Way::is_tuck)
}

fn merit(well: &Well, landed: Piece) -> i32 {
    let mut after = well.clone();
    let cleared = after.settle(landed);
    let rows = landed.squares().map(|(_, y)| i32::from(y));
    let eroded = cleared.count_ones() * rows.iter().map(|y| cleared >> y & 1).sum::<u32>();
    // Heights are summed over four squares, so the other measures count four times over.
    4 * (eroded as i32 - roughness(&after) as i32) - rows.iter().sum::<i32>()
}

/// Edges between filled and empty squares, with more for holes and for deep shafts.
fn roughness(well: &Well) -> u32 {
    let rows: Vec<u16> = well.bits().collect();
    let (mut total, mut above, mut covered) = (0, 0, 0);
    let mut depths = [0; Well::COLUMNS as usize];
    for &row in rows.iter().rev() {
        let walled = 1 << (Well::COLUMNS + 1) | row << 1 | 1;
        let across = (walled ^ walled >> 1) & (FULL_ROW << 1 | 1);
        total += across.count_ones() + (row ^ above).count_ones();
        total += 4 * (covered & !row).count_ones();
        let shafts = !row & walled & walled >> 2;
        for (x, depth) in depths.iter_mut().enumerate() {
            *depth = if shafts >> x & 1 == 1 { *depth + 1 } else { 0 };
            total += *depth;
        }
        (above, covered) = (row, covered | row);
    }
    total + (above ^ FULL_ROW).count_ones()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Outcome, Random,
        blocks::{Dealer, Mode, Setup},
    };

    fn practice(seed: u64) -> Blocks {
        Blocks::start(&Setup::deal(Mode::Practice, Dealer::Bag, &mut Random::new(seed))).unwrap()
    }

    #[test]
    fn it_clears_a_thousand_lines_in_nineteen_games_of_twenty() {
        let wins = |&seed: &u64| {
            let mut game = practice(seed);
            while !game.outcome().is_over() {
                for action in advise(&game, &mut Budget::new(ADVICE_STEPS)).unwrap() {
                    game.play(&Move(0, action)).unwrap();
                }
            }
            game.outcome() == Outcome::Won && game.lines() >= 1_000
        };
        assert!((1..=20).filter(wins).count() >= 19);
    }

    #[test]
    fn from_any_play_a_hint_can_be_followed_to_its_drop_and_hints_finish_a_sprint() {
        use Action::*;
        let mut wins = 0;
        for seed in 0..30 {
            let mut random = Random::new(seed);
            let setup = Setup::deal(Mode::Sprint, Dealer::Bag, &mut random);
            let mut game = Blocks::start(&setup).unwrap();
            for _ in 0..random.index(60) {
                let action =
                    *random.pick(&[Left, FarLeft, FarRight, Down, Flip, Hold, Drop]).unwrap();
                _ = game.play(&Move(random.below(400) as u16, action));
            }
            while !game.outcome().is_over() {
                let (plan, placed) = (advise(&game, &mut Budget::new(ADVICE_STEPS)), game.placed());
                for action in plan.unwrap() {
                    assert_eq!(game.placed(), placed, "{seed}: it goes on after the drop");
                    game.play(&Move(0, action)).unwrap();
                }
                assert_eq!(game.placed(), placed + 1, "{seed}");
            }
            wins += u32::from(game.outcome() == Outcome::Won);
        }
        // Random play can leave a well that is past saving.
        assert!(wins >= 27, "{wins}");
    }

    #[test]
    fn it_says_when_its_budget_is_too_small() {
        assert_eq!(advise(&practice(1), &mut Budget::new(5)), Err(OutOfBudget));
    }
}
