use serde::{Deserialize, Serialize};

use super::{Board, Error, Merge, Shift, Size, tile::HIGHEST_DEALT};
use crate::{Direction, Game, Outcome, Random};

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The first position.
    pub board: Board,
    /// Decides the tiles to come.
    pub seed: u64,
    /// The tile that makes the game a win. Play goes on past it.
    pub goal: u32,
    /// When equal tiles join.
    pub merge: Merge,
}

/// A game of 2048. It ends when nothing can move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twenty48 {
    board: Board,
    /// Part of the position, so that going back to one goes back to the same coming tile.
    random: Random,
    goal: u32,
    merge: Merge,
    score: u32,
    merges: u32,
    repeat_merges: u32,
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The way that the tiles went.
    pub direction: Direction,
    /// Where each of them went.
    pub shift: Shift,
    /// Where the new tile appeared.
    pub new_square: usize,
}

impl Twenty48 {
    /// The present position.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The value of every tile made by a merge so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Whether the goal's tile has been made.
    pub fn has_reached_goal(&self) -> bool {
        self.board.best_tile() >= self.goal
    }

    /// How many merges there have been.
    pub fn merges(&self) -> u32 {
        self.merges
    }

    /// How many of them took a tile that the same move had made. This is counted from where the
    /// tiles went, not from the setup.
    pub fn repeat_merges(&self) -> u32 {
        self.repeat_merges
    }
}

impl Game for Twenty48 {
    const ID: &'static str = "2048";
    type Setup = Setup;
    type Move = Direction;
    type Effect = Turn;
    type Error = Error;

    fn start(&Setup { board, seed, goal, merge }: &Setup) -> Result<Self, Error> {
        if board.best_tile() == 0 {
            return Err(Error::Empty);
        }
        if board.best_tile() > HIGHEST_DEALT {
            return Err(Error::NotATile(board.best_tile()));
        }
        let random = Random::new(seed);
        Ok(Self { board, random, goal, merge, score: 0, merges: 0, repeat_merges: 0 })
    }

    fn play(&mut self, &direction: &Direction) -> Result<Turn, Error> {
        let shift = self.board.shift(direction, self.merge).ok_or(Error::Blocked(direction))?;
        self.board = shift.after;
        self.score += shift.points;
        for arrivals in self.board.squares().map(|square| shift.arrivals(square) as u32) {
            self.merges += arrivals.saturating_sub(1);
            self.repeat_merges += arrivals.saturating_sub(2);
        }
        let new_square = self.board.add_tile(&mut self.random);
        Ok(Turn { direction, shift, new_square })
    }

    fn outcome(&self) -> Outcome {
        match (self.board.can_move(), self.has_reached_goal()) {
            (true, _) => Outcome::Playing,
            (false, true) => Outcome::Won,
            (false, false) => Outcome::Lost,
        }
    }

    fn is_broken(setup: &Setup) -> bool {
        setup.merge != Merge::Once
    }

    fn format_version(setup: &Setup) -> u32 {
        if setup.board.size() == Size::Four { 1 } else { 2 }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        History,
        testing::{assert_record_is_robust, seeded},
    };

    fn random_game(merge: Merge, seed: u64) -> History<Twenty48> {
        let mut random = Random::new(seed);
        let mut history = History::<Twenty48>::start(Setup::deal(merge, &mut random)).unwrap();
        while !history.game().outcome().is_over() {
            let before = history.game().clone();
            if history.play(Direction::ALL[random.index(4)]).is_err() {
                assert_eq!(history.game(), &before, "a move that changes nothing adds no tile");
            }
        }
        history
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn no_tile_ever_merges_twice(seed: u64) {
            let history = random_game(Merge::Once, seed);
            prop_assert!(history.game().merges() > 0);
            prop_assert_eq!(history.game().repeat_merges(), 0);
        }

        #[test]
        fn undo_reaches_the_start_and_rolls_no_tile_again(seed: u64) {
            let mut history = random_game(Merge::Once, seed);
            let (end, moves) = (history.game().clone(), history.record().moves.clone());
            while history.undo() {}
            moves.into_iter().for_each(|way| _ = history.play(way));
            prop_assert_eq!(history.game(), &end);
        }
    }

    #[test]
    fn every_size_keeps_the_promise_and_its_tiles_and_only_four_by_four_is_version_1() {
        for (size, version) in Size::ALL.into_iter().zip([2, 1, 2, 2]) {
            let mut random = Random::new(1);
            let setup = Setup::deal_sized(size, Merge::Once, &mut random);
            let mut history = History::<Twenty48>::start(setup).unwrap();
            let total = |board: Board| Vec::from(board).iter().sum::<u32>();
            for _ in 0..400 {
                if let Ok(Turn { shift, .. }) = history.play(Direction::ALL[random.index(4)]) {
                    assert_eq!(total(shift.after), total(shift.before));
                }
            }
            assert!(history.game().merges() > 0 && history.game().repeat_merges() == 0);
            let json = history.record().to_json();
            assert!(json.starts_with(&format!("{{\"version\":{version},")), "{json}");
            let read = History::<Twenty48>::replay(crate::Record::from_json(&json).unwrap());
            assert_eq!(read.unwrap().game(), history.game());
            history.seek(20);
            assert_record_is_robust(history.record());
        }
    }

    #[test]
    fn the_broken_merge_is_caught_in_play() {
        assert!(random_game(Merge::Repeatedly, 1).game().repeat_merges() > 0);
    }

    #[test]
    fn play_goes_on_past_the_goal() {
        let board = Board::try_from([1_024; 16]).unwrap();
        let setup = Setup { board, ..Setup::deal(Merge::Once, &mut Random::new(1)) };
        let mut game = Twenty48::start(&setup).unwrap();
        game.play(&Direction::Left).unwrap();
        assert!(game.has_reached_goal() && game.outcome() == Outcome::Playing);
        assert_eq!(game.score(), 8 * 2_048);
    }

    #[test]
    fn the_greatest_tiles_merge_into_a_board_that_can_be_sent_but_not_begun() {
        let board = Board::try_from([HIGHEST_DEALT; 16]).unwrap();
        let setup = Setup { board, ..Setup::deal(Merge::Once, &mut Random::new(1)) };
        let mut game = Twenty48::start(&setup).unwrap();
        game.play(&Direction::Left).unwrap();
        let sent = crate::json::from_str(&crate::json::to_string(&game.board()));
        assert_eq!(sent.ok(), Some(game.board()));
        let begun = Twenty48::start(&Setup { board: game.board(), ..setup });
        assert_eq!(begun, Err(Error::NotATile(262_144)));
    }

    #[test]
    fn damaged_records_never_panic() {
        assert_record_is_robust(random_game(Merge::Once, 1).record());
    }
}
