//! What to tell a player who is stuck.

use serde::{Deserialize, Serialize};

use super::{Candidate, Cells, Digits, Grid, Move, Solutions, Step, Sudoku, solve::Position};
use crate::{Budget, OutOfBudget};

/// The most useful thing to know about a position. Mistakes come first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Hint {
    /// This digit of the player's is wrong.
    WrongDigit(Candidate),
    /// Every blank has its marks, but this true digit is not among them.
    WrongStrike(Candidate),
    /// The easiest deduction, and the marks of every cell that it reasons from: those on show if
    /// every blank has some, and otherwise all that the digits allow.
    Step(Step, Vec<Digits>),
    /// No technique applies, so here is a digit from the solution.
    Reveal(Candidate),
    /// The puzzle is unfair: both of these lead to a solution.
    Either(Candidate, Candidate),
    /// No solution has the digits that are on the grid.
    DeadEnd,
}

impl Hint {
    /// The move that acts on it.
    pub fn to_move(&self) -> Option<Move> {
        Some(match self {
            Self::WrongDigit(Candidate(cell, _)) => Move::Erase(*cell),
            Self::WrongStrike(candidate) => Move::Mark(*candidate),
            Self::Step(Step { placed: Some(candidate), .. }, _)
            | Self::Reveal(candidate)
            | Self::Either(candidate, _) => Move::Put(*candidate),
            Self::Step(step, _) => Move::Strike(step.removed.clone()),
            Self::DeadEnd => return None,
        })
    }
}

impl Sudoku {
    /// The cells whose digits are not the solution's. `None` unless there is exactly one solution.
    pub fn wrong_digits(&self, budget: &mut Budget) -> Result<Option<Cells>, OutOfBudget> {
        Ok(match self.layout().solutions(&self.givens, budget)? {
            Solutions::One(truth) => Some(self.grid().filled() & self.grid().differences(&truth)),
            Solutions::None | Solutions::Several(..) => None,
        })
    }

    /// A hint, unless the puzzle is finished.
    pub fn hint(&self, budget: &mut Budget) -> Result<Option<Hint>, OutOfBudget> {
        let (grid, layout) = (self.grid(), self.layout());
        if let Some(cell) = self.wrong_digits(budget)?.and_then(Cells::first) {
            return Ok(Some(Hint::WrongDigit(Candidate(cell, grid[cell]))));
        }
        match layout.solutions(grid, budget)? {
            Solutions::None => Ok(Some(Hint::DeadEnd)),
            Solutions::Several(one, other) => Ok(one
                .differences(&other)
                .first()
                .map(|at| Hint::Either(Candidate(at, one[at]), Candidate(at, other[at])))),
            Solutions::One(truth) => self.next_step(&truth, budget),
        }
    }

    /// The moves that act on a hint. Marks cannot be ruled out until they are all on show.
    #[doc(hidden)]
    pub fn remedy(&self, hint: &Hint) -> Vec<Move> {
        let step = hint.to_move();
        let needs_marks = matches!(step, Some(Move::Strike(_))) && !self.has_every_mark();
        needs_marks.then_some(Move::Auto(true)).into_iter().chain(step).collect()
    }

    /// A player's own marks say what is ruled out only once every blank has some.
    fn has_every_mark(&self) -> bool {
        self.is_auto() || self.blanks().iter().all(|cell| !self.marks(cell).is_empty())
    }

    fn next_step(&self, truth: &Grid, budget: &mut Budget) -> Result<Option<Hint>, OutOfBudget> {
        let mut position = Position::on(self.layout(), self.grid());
        if self.has_every_mark() {
            for cell in self.blanks().iter() {
                if !self.marks(cell).contains(truth[cell]) {
                    return Ok(Some(Hint::WrongStrike(Candidate(cell, truth[cell]))));
                }
                for digit in (Digits::ALL - self.marks(cell)).iter() {
                    position.remove(Candidate(cell, digit));
                }
            }
        }
        if !position.blanks().is_empty()
            && let Some(step) = position.any_step(budget)?
        {
            return Ok(Some(Hint::Step(step, position.digits.to_vec())));
        }
        let nearest = position.blanks().iter().min_by_key(|&cell| position.digits[cell].len());
        Ok(nearest.map(|cell| Hint::Reveal(Candidate(cell, truth[cell]))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Game, Outcome, Random,
        sudoku::{Level, Removal, Setup, solutions, techniques},
    };

    fn dealt(level: Level, removal: Removal, seed: u64) -> Sudoku {
        let budget = &mut Budget::new(1_000_000);
        Sudoku::start(&Setup::deal(level, removal, &mut Random::new(seed), budget).unwrap())
            .unwrap()
    }

    fn hint(game: &Sudoku) -> Option<Hint> {
        game.hint(&mut Budget::new(1_000_000)).unwrap()
    }

    #[test]
    fn hints_finish_every_level_by_reasons_alone() {
        for (seed, level) in (0..20).zip(Level::ALL.into_iter().cycle()) {
            let mut game = dealt(level, Removal::Counted, seed);
            let mut unused = techniques(game.grid(), &mut Budget::new(1_000_000)).unwrap();
            while let Some(hint) = hint(&game) {
                let Hint::Step(step, _) = &hint else { panic!("{hint:?}") };
                unused.iter_mut().find(|listed| listed.0 == step.technique).unwrap().1 -= 1;
                game.play(&hint.to_move().unwrap()).unwrap();
            }
            assert_eq!(game.outcome(), Outcome::Won);
            assert_eq!(game.layout().completed(game.grid()).count(), 27);
            assert!(unused.iter().all(|&(_, times)| times == 0), "{unused:?}");
        }
    }

    fn follow(game: &mut Sudoku, hint: &Hint) {
        game.remedy(hint).iter().for_each(|step| _ = game.play(step).unwrap());
    }

    /// Digits, marks and changes of Auto, some of them wrong. Some players mark every blank.
    fn scribble(game: &mut Sudoku, truth: &Grid, random: &mut Random) {
        if random.chance(1, 3) {
            for cell in 0..81 {
                (1..10).for_each(|digit| _ = game.play(&Move::Mark(Candidate(cell, digit))));
            }
        }
        for _ in 0..random.index(60) {
            let cell = random.index(81);
            let any = Candidate(cell, 1 + random.below(9) as u8);
            let _ = game.play(&match random.index(12) {
                0 => Move::Put(any),
                1 => Move::Put(Candidate(cell, truth[cell])),
                2 => Move::Auto(random.chance(1, 3)),
                3 => Move::Erase(cell),
                4..8 => Move::Mark(any),
                _ => Move::Mark(Candidate(cell, truth[cell])),
            });
        }
    }

    fn assert_holds(hint: &Hint, game: &Sudoku, truth: &Grid) {
        let is_true = |&Candidate(cell, digit): &Candidate| truth[cell] == digit;
        match *hint {
            Hint::WrongDigit(at) => assert!(game.grid()[at.0] == at.1 && !is_true(&at)),
            Hint::WrongStrike(at) => assert!(!game.marks(at.0).contains(at.1) && is_true(&at)),
            Hint::Step(ref step, ref marks) => {
                let blanks = game.blanks();
                let are_on_show = blanks.iter().all(|at| marks[at] == game.marks(at));
                let follow_from_digits =
                    blanks.iter().all(|at| marks[at] == game.grid().allowed(at));
                assert!(are_on_show || follow_from_digits, "{step:?}");
                let mut named = step.pattern.iter().chain(&step.removed);
                assert!(named.all(|&Candidate(cell, digit)| marks[cell].contains(digit)));
                assert!(step.placed.iter().all(is_true) && !step.removed.iter().any(is_true));
            }
            _ => panic!("{hint:?} on a fair puzzle"),
        }
    }

    #[test]
    fn after_random_play_each_hint_holds_on_what_is_visible_and_hints_finish() {
        let mut random = Random::new(14);
        for (seed, level) in (0..60).zip(Level::ALL.into_iter().cycle()) {
            let mut game = dealt(level, Removal::Counted, seed);
            let Ok(Solutions::One(truth)) = solutions(game.grid(), &mut Budget::new(1_000_000))
            else {
                panic!("unfair")
            };
            let second_scribble = random.index(40);
            for turn in 0..400 {
                if turn == 0 || turn == second_scribble {
                    scribble(&mut game, &truth, &mut random);
                }
                let Some(given) = hint(&game) else { break };
                assert_holds(&given, &game, &truth);
                follow(&mut game, &given);
                assert_ne!(hint(&game), Some(given), "the same hint twice");
            }
            assert_eq!(game.outcome(), Outcome::Won);
        }
    }

    #[test]
    fn a_few_marks_do_not_stand_for_an_elimination() {
        let clues =
            "827.6..4......9.571...7..6.9..7......4.....7......4..3.3..1...567.9......8..3.794";
        let mut game = Sudoku::start(&Grid::try_from(clues.to_owned()).unwrap().into()).unwrap();
        while let Some(single @ Hint::Step(Step { placed: Some(_), .. }, _)) = hint(&game) {
            follow(&mut game, &single);
        }
        let elimination = hint(&game).unwrap();
        for (cell, digit) in [(35, 6), (42, 5), (44, 9), (51, 2)] {
            game.play(&Move::Mark(Candidate(cell, digit))).unwrap();
        }
        assert_eq!(hint(&game).as_ref(), Some(&elimination));
        assert!(matches!(game.remedy(&elimination)[..], [Move::Auto(true), Move::Strike(_)]));
    }

    #[test]
    fn a_mistake_is_pointed_out_first() {
        let mut game = dealt(Level::Easy, Removal::Counted, 1);
        let Some(Move::Put(right)) = hint(&game).unwrap().to_move() else { panic!("no single") };
        game.play(&Move::Strike(vec![right])).unwrap();
        assert_eq!(hint(&game), Some(Hint::WrongStrike(right)));
        let wrong = Candidate(right.0, right.1 % 9 + 1);
        game.play(&Move::Put(wrong)).unwrap();
        assert_eq!(hint(&game), Some(Hint::WrongDigit(wrong)));
    }

    #[test]
    fn an_unfair_puzzle_is_called_so() {
        let game = dealt(Level::Master, Removal::Unchecked, 1);
        assert!(matches!(hint(&game), Some(Hint::Either(..))));
    }
}
