//! How often do faces change a puzzle's answer?

use super::{
    Dice, Goal, Puzzle, STEPS,
    generate::{rolling::roll, sketch::scatter},
    solve,
    solve::needs_faces,
};
use crate::{Budget, Random};

const SHAPE: &str = ".xxx/xxxx/.xxx";

/// What became of one random map when its dice were rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FacesTrial {
    /// It cannot be won under either rule set.
    NeverWon,
    /// The shortest win with faces also wins with lab dice, and they allow no more routes.
    SameAnswer,
    /// Both can win it, but not in the same ways.
    OtherAnswer,
    /// It can be won with faces, and not with lab dice.
    OnlyWithFaces,
    /// It can be won with lab dice, and not with faces.
    OnlyWithLabDice,
}

impl FacesTrial {
    /// Deals two stacks on ten tiles, with seven to own, and solves that under both rule sets.
    pub fn run(random: &mut Random) -> Self {
        let mut map = scatter(SHAPE, 2, &[], random);
        (map.goal, map.dice) = (Goal::Own(7), Dice::Faces);
        map.tiles.iter_mut().for_each(|tile| tile.set_faces(roll(tile.dice, random)));
        let (puzzle, budget) = (Puzzle(map), &mut Budget::new(STEPS));
        let (faces, lab) = (solve(&puzzle, budget), solve(&puzzle.with_lab_dice(), budget));
        match (faces.solutions, lab.solutions) {
            (0, 0) => Self::NeverWon,
            (_, 0) => Self::OnlyWithFaces,
            (0, _) => Self::OnlyWithLabDice,
            _ => match needs_faces(&puzzle, &faces.solution, faces.variants, budget) {
                Ok(false) => Self::SameAnswer,
                _ => Self::OtherAnswer,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{FacesTrial::*, *};

    #[test]
    fn every_outcome_happens_and_faces_often_decide_whether_a_map_can_be_won() {
        let mut random = Random::new(1);
        let trials: Vec<_> = (0..500).map(|_| FacesTrial::run(&mut random)).collect();
        let count = |outcome| trials.iter().filter(|&&trial| trial == outcome).count();
        assert!([NeverWon, SameAnswer, OtherAnswer].map(count).iter().all(|&count| count > 10));
        assert!(count(OnlyWithFaces) > 25 && count(OnlyWithLabDice) > 5);
    }
}
