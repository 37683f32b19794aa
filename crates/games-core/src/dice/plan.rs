//! Thinking ahead without moving.

use super::{Attack, DiceLab, Error, Totals};
use crate::{
    Game, History, Record,
    store::{Storage, device_key},
};

/// Holds the last plan, as the record that the game would have at the end of it.
const KEPT: &str = "dice:plan";

/// A line of attacks, traced from a game's position. It follows the rules of an attack and knows
/// nothing of the goal, so it cannot tell whether the line wins, and does not stop where it would.
#[derive(Clone)]
pub struct Plan {
    game: History<DiceLab>,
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
    /// As much of a line as can be played in a game.
    pub fn new(game: History<DiceLab>, line: &[Attack]) -> Self {
        let mut plan = Self { end: game.game().clone(), game, attacks: Vec::new() };
        plan.end.rules.forget_goal();
        _ = line.iter().try_for_each(|&attack| plan.trace(attack).map(drop));
        plan
    }

    /// What is left of the plan last kept, if the game has followed it.
    pub fn recall(game: History<DiceLab>, storage: &dyn Storage) -> Self {
        let kept = storage
            .get(&device_key(KEPT))
            .and_then(|json| Record::<DiceLab>::from_json(&json).ok());
        let kept = kept.filter(|kept| kept.setup == game.record().setup);
        let (mut line, made) =
            (kept.map(|kept| kept.moves).unwrap_or_default(), &game.record().moves);
        // Two stacks can often take their turns in another order.
        let is_followed = made.iter().all(|attack| line.contains(attack));
        line.retain(|attack| is_followed && !made.contains(attack));
        Self::new(game, &line)
    }

    /// Keeps it in this browser, in place of any other. With no room, the game is whole without it.
    pub fn keep(&self, storage: &mut dyn Storage) {
        let mut record = self.game.record().clone();
        record.moves.extend(self.line());
        _ = storage.set(&device_key(KEPT), &record.to_json());
    }

    /// Adds an attack, unless the game would refuse it.
    pub fn trace(&mut self, attack: Attack) -> Result<PlannedAttack, Error> {
        let (_, totals) = self.end.play(&attack)?;
        let strength_left = self.end.position.stacks[attack.to()].total();
        let planned = PlannedAttack { attack, totals, strength_left };
        self.attacks.push(planned);
        Ok(planned)
    }

    /// Keeps only so many attacks.
    pub fn shorten_to(&mut self, attacks: usize) {
        let line = Vec::from_iter(self.line().take(attacks));
        *self = Self::new(self.game.clone(), &line);
    }

    /// The attacks so far, with their arithmetic.
    pub fn attacks(&self) -> &[PlannedAttack] {
        &self.attacks
    }

    /// The attacks alone.
    pub fn line(&self) -> impl Iterator<Item = Attack> {
        self.attacks.iter().map(|planned| planned.attack)
    }

    /// The position that it begins from.
    pub fn start(&self) -> &DiceLab {
        self.game.game()
    }

    /// The position that it would lead to.
    pub fn end(&self) -> &DiceLab {
        &self.end
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Outcome, dice::Puzzle, store::MemoryStorage};

    fn game(text: &str, attacks: &[[u8; 2]]) -> History<DiceLab> {
        let setup = text.parse::<Puzzle>().unwrap().into();
        History::replay(Record { setup, moves: attacks.iter().map(|&it| it.into()).collect() })
            .unwrap()
    }

    #[test]
    fn a_plan_does_the_arithmetic_and_goes_on_past_a_win() {
        let text = "dice: faces\ngoal: own 2\nbonuses: vanguard\n0642 1661 n5 n6";
        let mut plan = Plan::new(game(text, &[]), &[Attack::new(0, 1)]);
        assert_eq!(plan.attacks()[0].totals.to_string(), "12 + 7 against 13");
        assert_eq!((plan.attacks()[0].strength_left, plan.end().outcome()), (10, Outcome::Playing));
        assert_eq!(plan.trace(Attack::new(1, 2)).unwrap().totals.to_string(), "10 against 5");
        assert_eq!(plan.trace(Attack::new(2, 3)), Err(Error::SingleDie));
        plan.shorten_to(0);
        assert_eq!(plan.end().map(), plan.start().map());
    }

    #[test]
    fn it_is_kept_while_the_game_follows_it_in_any_order() {
        let (text, mut storage) = ("goal: own 6\nn1 04 n1 n1 n1 03", MemoryStorage::default());
        let line = [[1, 2], [2, 3], [5, 4]].map(Into::into);
        Plan::new(game(text, &[]), &line).keep(&mut storage);
        let left = |text, made| Vec::from_iter(Plan::recall(game(text, made), &storage).line());
        assert_eq!(left(text, &[]), line);
        assert_eq!(left(text, &[[5, 4]]), line[..2]);
        assert_eq!(left(text, &[[1, 0]]), []);
        assert_eq!(left("goal: own 5\nn1 04 n1 n1 n1 03", &[]), []);
    }
}
