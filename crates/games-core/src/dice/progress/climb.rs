//! The climb: puzzles without end, at a level that follows the player's first tries.

use super::LabProgress;
use crate::{
    Game,
    dice::{Dice, DiceLab, LabPuzzle, Order},
    store::{Slot, Storage, result_of, results},
};

/// Where a player stands under one rule set.
///
/// Each level is a best of five. Three puzzles solved at the first try lead up a level, and three
/// that were not lead down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Climb {
    level: u8,
    /// Whether each of the latest games at this level was won at the first try, the oldest first.
    games: Vec<bool>,
}

impl Climb {
    /// How many first tries lead up, and how many misses down.
    pub const TO_MOVE: usize = 3;
    const BEST_OF: usize = 2 * Self::TO_MOVE - 1;

    /// Reads it from the stored results.
    pub fn load(storage: &dyn Storage, dice: Dice) -> Self {
        let climbed = results(storage, DiceLab::ID).into_iter().filter_map(|result| {
            let order = Order::of_mode(&result.mode)?;
            (order.is_climb && order.dice == dice).then_some((order.level, result.medals.first_try))
        });
        let climbed: Vec<(u8, bool)> = climbed.collect();
        let Some(&(level, _)) = climbed.last() else { return Self::at(first_level(storage, dice)) };
        // The summary keeps no more than these of a mode for certain.
        let latest = climbed.iter().rev().take_while(|game| game.0 == level).take(Self::BEST_OF);
        let mut games: Vec<bool> = latest.map(|&(_, is_first_try)| is_first_try).collect();
        games.reverse();
        Self { level, games }.decided()
    }

    /// The level of a puzzle dealt now, which would give up any that is under way.
    pub fn level_to_deal(storage: &dyn Storage, dice: Dice) -> u8 {
        let waiting = Slot::new(DiceLab::ID, Slot::FREE).peek::<DiceLab>(storage);
        let would_be_missed = waiting.is_some_and(|(setup, progress)| {
            let is_climbed = setup.puzzle().lab == Order::lab(dice, true);
            is_climbed && progress.begun && result_of(storage, DiceLab::ID, &progress).is_none()
        });
        let climb = Self::load(storage, dice);
        if would_be_missed { climb.after(false).level } else { climb.level }
    }

    fn at(level: u8) -> Self {
        Self { level, games: Vec::new() }
    }

    fn decided(self) -> Self {
        match self.level {
            ..Order::TOP_LEVEL if self.first_tries() >= Self::TO_MOVE => Self::at(self.level + 1),
            2.. if self.misses() >= Self::TO_MOVE => Self::at(self.level - 1),
            _ => self,
        }
    }

    /// The level that the results have led to.
    pub fn level(&self) -> u8 {
        self.level
    }

    /// How many of the latest games at this level were won at the first try.
    pub fn first_tries(&self) -> usize {
        self.games.iter().filter(|&&is_first_try| is_first_try).count()
    }

    /// How many were not.
    pub fn misses(&self) -> usize {
        self.games.len() - self.first_tries()
    }

    /// Where one more game at this level would lead.
    pub fn after(&self, is_first_try: bool) -> Self {
        let kept = &self.games[self.games.len().saturating_sub(Self::BEST_OF - 1)..];
        Self { level: self.level, games: [kept, &[is_first_try]].concat() }.decided()
    }
}

/// The highest level at which the labs have given three first tries.
fn first_level(storage: &dyn Storage, dice: Dice) -> u8 {
    let progress = LabProgress::load(storage);
    let won = LabPuzzle::all().filter(|&puzzle| progress.medals(puzzle).first_try);
    let won = won.map(LabPuzzle::puzzle).filter(|puzzle| puzzle.dice == dice);
    let levels: Vec<u8> = won.filter_map(|puzzle| puzzle.level).collect();
    let is_known = |level: &u8| levels.iter().filter(|&won| won >= level).count() >= Climb::TO_MOVE;
    (1..=Order::TOP_LEVEL).rev().find(is_known).unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Random,
        store::{
            GameResult, MemoryStorage, Progress, Score, add_result,
            archive::{Store, without_waiting},
        },
    };

    fn result(id: u64, mode: String, is_first_try: bool) -> GameResult {
        let progress = Progress::new(id, "2027-01-04".parse().unwrap());
        let mut result = GameResult::new(&progress, mode, is_first_try, Score::Moves(3));
        result.medals.first_try = is_first_try;
        result
    }

    #[test]
    fn three_first_tries_lead_up_and_three_misses_down() {
        let levels = "+-+-+---+++++++++++++++---".chars().scan(Climb::at(1), |climb, game| {
            *climb = climb.after(game == '+');
            Some(climb.level().to_string())
        });
        assert_eq!(levels.collect::<String>(), "11112221112223334445555554");
    }

    #[test]
    fn what_is_read_back_is_where_the_games_led_even_once_they_are_archived() {
        let (mut desk, mut archive) = (MemoryStorage::default(), MemoryStorage::default());
        let (mut random, mut climb) = (Random::new(1), Climb::at(1));
        for id in 1..150 {
            let is_first_try = random.chance(6 - u32::from(climb.level()), 6);
            let mode = Order::mode(Order::lab(Dice::Faces, true), climb.level());
            add_result(&mut desk, DiceLab::ID, result(2 * id, mode, is_first_try)).unwrap();
            let chosen = Order::mode(Order::lab(Dice::Faces, false), 5);
            add_result(&mut desk, DiceLab::ID, result(2 * id + 1, chosen, false)).unwrap();
            let today = "2027-01-04".parse().unwrap();
            without_waiting(Store::new(&mut desk, Some(&mut archive), today).file()).unwrap();
            climb = climb.after(is_first_try);
            assert_eq!(Climb::load(&desk, Dice::Faces), climb, "game {id}");
        }
        assert_eq!(Climb::load(&desk, Dice::Lab), Climb::at(1));
    }

    #[test]
    fn it_begins_where_the_labs_have_given_three_first_tries() {
        let mut storage = MemoryStorage::default();
        for (id, slug) in (1..).zip(["snowball", "clockwork", "one-shot", "first-step"]) {
            let mut won = result(id, "Mastery".into(), true);
            won.puzzle = Some(slug.into());
            add_result(&mut storage, DiceLab::ID, won).unwrap();
        }
        assert_eq!(
            [Dice::Lab, Dice::Faces].map(|dice| Climb::load(&storage, dice).level()),
            [3, 1]
        );
    }
}
