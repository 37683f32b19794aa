//! Inventing puzzles to order.
//!
//! Few random maps are hard, and fewer still need their mechanics, so dealing until one fits would
//! be slow. Instead a map is sketched around a line of play, which makes it solvable, and then
//! changed a little at a time. The solver measures each change, and the change stays unless it
//! takes the map further from what was asked for.

mod brief;
mod climb;
mod daily;
mod order;
pub(super) mod rolling;
pub(super) mod sketch;

pub use brief::Brief;
pub use daily::{Daily, DailySearch};
pub use order::{Haste, Order, OrderSearch};

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        Budget, OutOfBudget, Random,
        dice::{Dice, Mechanic, STEPS, review},
        testing::seeded,
    };

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn an_invented_puzzle_meets_its_brief(seed: u64, level in 1..=4u8, mechanic in 0..6usize, has_faces: bool) {
            let mechanics = vec![Mechanic::ALL[mechanic]];
            let dice = if has_faces { Dice::Faces } else { Dice::Lab };
            let brief = Brief { dice, mechanics, most_variants: 1, most_tiles: 12, ..Brief::new(level) };
            let puzzle = brief.invent(&mut Random::new(seed), &mut Budget::new(100 * STEPS)).unwrap();
            let review = review(&puzzle, &mut Budget::new(STEPS));

            prop_assert_eq!(review.faults(&puzzle), [""; 0]);
            prop_assert_eq!((review.report.level, review.report.variants), (Some(level), 1));
            prop_assert!(brief.par.contains(&review.report.par.unwrap()) && review.report.traps > 0);
            prop_assert!(puzzle.mechanics().eq(brief.mechanics) && puzzle.tiles.len() <= 12);
            prop_assert_eq!(review.needs_faces, has_faces.then_some(true));
            prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }

    #[test]
    fn an_impossible_brief_ends_at_the_budget() {
        for brief in
            [Brief { par: 15..=15, ..Brief::new(1) }, Brief { most_tiles: 0, ..Brief::new(9) }]
        {
            assert_eq!(
                brief.invent(&mut Random::new(1), &mut Budget::new(50_000)),
                Err(OutOfBudget)
            );
        }
    }
}
