//! Thinking ahead without moving.

use super::{Attack, DiceLab, Error, Totals};
use crate::Game;

/// A line of attacks, traced from a position. It follows the rules of an attack and knows nothing
/// of the goal, so it cannot tell whether the line wins, and does not stop where it would.
#[derive(Clone, Debug)]
pub struct Plan {
    end: DiceLab,
    attacks: Vec<PlannedAttack>,
}

/// One attack of a [`Plan`], with its arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlannedAttack {
    /// The attack.
    pub attack: Attack,
    /// Its two sides.
    pub totals: Totals,
    /// What the stack counts for afterwards.
    pub strength_left: u16,
}

impl Plan {
    /// As much of a line as can be played from a position.
    pub fn new(game: &DiceLab, line: &[Attack]) -> Self {
        let mut plan = Self { end: game.clone(), attacks: Vec::new() };
        plan.end.rules.forget_goal();
        _ = line.iter().try_for_each(|&attack| plan.trace(attack).map(drop));
        plan
    }

    /// Adds an attack, unless the game would refuse it.
    pub fn trace(&mut self, attack: Attack) -> Result<PlannedAttack, Error> {
        let (_, totals) = self.end.play(&attack)?;
        let strength_left = self.end.position.stacks[attack.to()].total();
        let planned = PlannedAttack { attack, totals, strength_left };
        self.attacks.push(planned);
        Ok(planned)
    }

    /// The attacks so far.
    pub fn attacks(&self) -> &[PlannedAttack] {
        &self.attacks
    }

    /// The position that they would lead to.
    pub fn end(&self) -> &DiceLab {
        &self.end
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome;

    #[test]
    fn a_plan_does_the_arithmetic_and_goes_on_past_a_win() {
        let text = "dice: faces\ngoal: own 2\nbonuses: vanguard\n0642 1661 n5 n6";
        let game = DiceLab::new(text.parse().unwrap());
        let mut plan = Plan::new(&game, &[Attack::new(0, 1)]);
        assert_eq!(plan.attacks()[0].totals.to_string(), "12 + 7 against 13");
        assert_eq!((plan.attacks()[0].strength_left, plan.end().outcome()), (10, Outcome::Playing));
        assert_eq!(plan.trace(Attack::new(1, 2)).unwrap().totals.to_string(), "10 against 5");
        assert_eq!(plan.trace(Attack::new(2, 3)), Err(Error::SingleDie));

        let broken_line = [[0, 1], [0, 1], [1, 2]].map(Into::into);
        assert_eq!(Plan::new(&game, &broken_line).attacks().len(), 1);
    }
}
