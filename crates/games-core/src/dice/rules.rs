use serde::{Deserialize, Serialize};

use super::{
    Attack, Dice, Draft, Mechanic, Owner, Puzzle, Totals,
    position::{Position, Rules, tiles_in},
};
use crate::{Game, Outcome, Random};

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    puzzle: Puzzle,
    /// It was dealt without the solver. No proof rests on this.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unchecked: bool,
}

impl Setup {
    /// The map and its goal.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(super) fn unchecked(puzzle: Puzzle) -> Self {
        Self { puzzle, unchecked: true }
    }
}

impl From<Puzzle> for Setup {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, unchecked: false }
    }
}

/// A turn of Dice Lab. It is lost when no attack is left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiceLab {
    puzzle: Puzzle,
    pub(super) rules: Rules,
    pub(super) position: Position,
    pub(super) attacks_made: u32,
}

/// Why an attack is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A tile's number is too high for the map.
    #[error("there is no such tile")]
    NoSuchTile,
    /// The attacking stack is someone else's.
    #[error("that stack is not yours")]
    NotYours,
    /// The attacking stack has one die.
    #[error("a single die cannot attack")]
    SingleDie,
    /// The tile attacked is the player's.
    #[error("that tile is yours already")]
    OwnTile,
    /// The tiles are not neighbours, and no tower joins them.
    #[error("that tile is out of reach")]
    OutOfReach,
    /// The defender would win.
    #[error("{0} is not enough: you need more than the defender")]
    TooWeak(Totals),
    /// The goal has been met.
    #[error("the puzzle is already solved")]
    Solved,
}

impl DiceLab {
    /// The first position of a puzzle.
    pub fn new(puzzle: Puzzle) -> Self {
        let rules = Rules::of(&puzzle);
        Self { puzzle, position: rules.start, rules, attacks_made: 0 }
    }

    /// The map as it began.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The map as it stands now, without any bonus that has been spent.
    pub fn map(&self) -> Draft {
        let mut map = Draft::clone(&self.puzzle);
        for index in tiles_in(self.position.owned) {
            let (tile, stack) = (&mut map.tiles[index], self.position.stacks[index]);
            (tile.owner, tile.dice) = (Owner::Player, stack.dice());
            if tile.has_faces() {
                tile.faces = stack;
            }
        }
        if !self.rules.is_start(&self.position) {
            map.bonuses.retain(|&bonus| bonus == Mechanic::Absorber);
        }
        map
    }

    /// Every attack that can be made now, in reading order.
    pub fn attacks(&self) -> impl Iterator<Item = Attack> {
        let playing = !self.rules.is_won(&self.position);
        self.rules.attacks(&self.position).filter(move |_| playing)
    }

    /// The two sides of an attack that could be tried, whether or not it would win.
    pub fn totals(&self, attack: Attack) -> Result<Totals, Error> {
        let (from, to, stacks) = (attack.from(), attack.to(), &self.position.stacks);
        match () {
            () if self.rules.is_won(&self.position) => Err(Error::Solved),
            () if from.max(to) >= self.puzzle.tiles.len() => Err(Error::NoSuchTile),
            () if stacks[from].dice() == 0 => Err(Error::NotYours),
            () if stacks[from].dice() == 1 => Err(Error::SingleDie),
            () if stacks[to].dice() > 0 => Err(Error::OwnTile),
            () if self.rules.reach[from] >> to & 1 == 0 => Err(Error::OutOfReach),
            () => Ok(self.rules.totals(&self.position, attack)),
        }
    }

    /// Whether picking evenly among the legal attacks, from here to the end, wins this time.
    pub fn wins_blindly(&self, random: &mut Random) -> bool {
        let mut position = self.position;
        while !self.rules.is_won(&position) {
            let attacks: Vec<Attack> = self.rules.attacks(&position).collect();
            let Some(&attack) = random.pick(&attacks) else { return false };
            position = self.rules.after(&position, attack);
        }
        true
    }
}

impl Game for DiceLab {
    const ID: &'static str = "dice";
    type Setup = Setup;
    type Move = Attack;
    type Effect = (Attack, Totals);
    type Error = Error;

    fn start(setup: &Setup) -> Result<Self, Error> {
        Ok(Self::new(setup.puzzle.clone()))
    }

    fn play(&mut self, &attack: &Attack) -> Result<(Attack, Totals), Error> {
        let totals = self.totals(attack)?;
        if !totals.wins() {
            return Err(Error::TooWeak(totals));
        }
        self.position = self.rules.after(&self.position, attack);
        self.attacks_made += 1;
        Ok((attack, totals))
    }

    fn outcome(&self) -> Outcome {
        match self.attacks().next() {
            Some(_) => Outcome::Playing,
            None if self.rules.is_won(&self.position) => Outcome::Won,
            None => Outcome::Lost,
        }
    }

    fn is_broken(setup: &Setup) -> bool {
        setup.unchecked
    }

    fn format_version(setup: &Setup) -> u32 {
        match setup.puzzle.dice {
            Dice::Lab => 1,
            Dice::Faces => 2,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{History, dice::LabPuzzle, testing::assert_record_is_robust};

    /// The dice on each tile after some attacks.
    fn dice_after(text: &str, attacks: &[[u8; 2]]) -> Result<Vec<u8>, Error> {
        let mut game = DiceLab::new(format!("goal: own 9\n{text}").parse().unwrap());
        attacks.iter().try_for_each(|&attack| game.play(&attack.into()).map(drop))?;
        Ok(game.map().tiles.iter().map(|tile| tile.dice).collect())
    }

    fn refusal(text: &str, attacks: &[[u8; 2]]) -> String {
        dice_after(text, attacks).unwrap_err().to_string()
    }

    #[test]
    fn more_dice_win_and_one_stays_behind() {
        assert_eq!(dice_after("04 13", &[[0, 1]]), Ok(vec![1, 3]));
        assert!(refusal("04 14", &[[0, 1]]).starts_with("4 against 4 is not"));
        assert!(refusal("04 13F", &[[0, 1]]).starts_with("4 against 3 + 1 is not"));
        assert_eq!(dice_after("bonuses: vanguard\n01 11", &[[0, 1]]), Err(Error::SingleDie));
        assert_eq!(dice_after("04 13", &[[0, 200]]), Err(Error::NoSuchTile));
    }

    #[test]
    fn vanguard_and_plunder_come_once_and_absorber_every_time() {
        let both = [[0, 1], [1, 2]];
        assert_eq!(dice_after("bonuses: vanguard\n04 15 12", &both), Ok(vec![1, 1, 2]));
        assert!(refusal("bonuses: vanguard\n04 15 13", &both).starts_with("3 against 3"));
        assert_eq!(dice_after("bonuses: plunder\n02 11 12", &both), Ok(vec![1, 1, 2]));
        assert_eq!(dice_after("bonuses: absorber\n04 12F 14", &both), Ok(vec![1, 1, 8]));
    }

    /// The tiles after some attacks, as a file would have them.
    fn faces_after(text: &str, attacks: &[[u8; 2]]) -> String {
        let mut game = DiceLab::new(format!("dice: faces\ngoal: own 9\n{text}").parse().unwrap());
        attacks.iter().for_each(|&attack| _ = game.play(&attack.into()).unwrap());
        game.map().tiles.iter().map(|tile| format!("{tile} ")).collect()
    }

    #[test]
    fn with_faces_the_higher_total_wins_and_the_lowest_die_stays_behind() {
        assert_eq!(faces_after("066 111111", &[[0, 1]]), "06 06 ");
        assert_eq!(faces_after("0631 145", &[[0, 1]]), "01 063 ");
        assert_eq!(faces_after("bonuses: plunder\n065 11", &[[0, 1]]), "05 0643 ");
        assert_eq!(faces_after("bonuses: absorber\n065 121F", &[[0, 1]]), "05 0621F ");
        let refusal = |text| refusal(&format!("dice: faces\n{text}"), &[[0, 1]]);
        assert!(refusal("011111 15").starts_with("5 against 5 is not"));
        assert!(refusal("0631 143F").starts_with("10 against 7 + 3 is not"));
        assert!(refusal("bonuses: vanguard\n021 164").starts_with("3 + 7 against 10 is not"));
    }

    #[test]
    fn the_largest_total_that_can_be_absorbed_is_counted_in_full() {
        let row = "n666666666 ".repeat(13);
        let text =
            format!("dice: faces\ngoal: own 15\nbonuses: absorber vanguard\n0666666666 {row}n1");
        let mut game = DiceLab::new(text.parse().unwrap());
        let last = (0..14).map(|tile| game.play(&Attack::new(tile, tile + 1)).unwrap()).last();
        assert_eq!(last.unwrap().1.to_string(), "678 against 1");
    }

    #[test]
    fn a_tower_shoots_over_holes_but_not_through_portals() {
        assert_eq!(dice_after("04T .. 11", &[[0, 1]]), Ok(vec![1, 3]));
        assert_eq!(dice_after("04T .. .. 11", &[[0, 1]]), Err(Error::OutOfReach));
        assert_eq!(dice_after("04 .. 11T", &[[0, 1]]), Err(Error::OutOfReach));
        assert_eq!(dice_after("04TP .. .. 11P 11", &[[0, 1]]), Ok(vec![1, 3, 1]));
        assert_eq!(dice_after("04TP .. .. 11P 11", &[[0, 2]]), Err(Error::OutOfReach));
    }

    #[test]
    fn the_game_accepts_exactly_the_attacks_that_the_solver_tries() {
        let mut random = Random::new(1);
        for shipped in LabPuzzle::all() {
            let mut game = DiceLab::new(shipped.puzzle());
            loop {
                let every = (0..17 * 17).map(|pair| Attack::new(pair / 17, pair % 17));
                let accepted: Vec<_> = every.filter(|a| game.clone().play(a).is_ok()).collect();
                assert_eq!(accepted, game.attacks().collect::<Vec<_>>());
                let Some(attack) = random.pick(&accepted) else { break };
                game.play(attack).unwrap();
            }
            assert!(game.outcome().is_over());
        }
    }

    #[test]
    fn damaged_records_never_panic() {
        let snowball = LabPuzzle::find("snowball").unwrap().puzzle();
        let mut history = History::<DiceLab>::start(snowball.into()).unwrap();
        history.play(Attack::new(4, 9)).unwrap();
        assert_record_is_robust(history.record());
    }
}
