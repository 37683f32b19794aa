use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Error, Field, Laying, Setup, Sight, Square, Verdict, solve::Solver, strict};
use crate::{Budget, Game, Outcome};

/// A game of Minefield.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minefield {
    field: Field,
    first: Option<usize>,
    /// Shared, since a history keeps many copies of a game.
    pub(super) mines: Arc<[bool]>,
    squares: Vec<Square>,
    opened: usize,
    flags: usize,
    /// Whether a flag has ever been planted.
    pub(super) has_flagged: bool,
    exploded: Option<usize>,
    /// In a strict game, the steps that are left for testing digs.
    allowance: Option<u64>,
    /// After an unproved dig, where the layout on show differs from the real one.
    changed: Vec<usize>,
}

/// One thing that a player does to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Move {
    /// Digs a hidden square, or all that are around a number which has its flags.
    #[serde(rename = "d")]
    Dig(usize),
    /// Plants a flag, or takes it away.
    #[serde(rename = "f")]
    Flag(usize),
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// These squares were opened, the nearest first.
    Opened(Vec<usize>),
    /// This square gained or lost a flag.
    Flagged(usize),
    /// This mine went off, and nothing was opened. In a strict game, one that could be there does.
    Exploded(usize),
}

impl Minefield {
    /// The size and the number of mines.
    pub fn field(&self) -> Field {
        self.field
    }

    /// Every square, row by row.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// How many squares are open.
    pub fn opened(&self) -> usize {
        self.opened
    }

    /// How many flags are planted.
    pub fn flags(&self) -> usize {
        self.flags
    }

    /// The squares that have a flag.
    #[doc(hidden)]
    pub fn flagged(&self) -> Vec<usize> {
        (0..self.squares.len()).filter(|&square| self.squares[square] == Square::Flagged).collect()
    }

    /// The hidden squares around a number that has just enough of them, which must be mines.
    #[doc(hidden)]
    pub fn sure_mines(&self, square: usize) -> Vec<usize> {
        let mut closed: Vec<usize> = self.field.around(square).collect();
        closed.retain(|&other| !matches!(self.squares[other], Square::Open(_)));
        let is_filled = self.squares[square] == Square::Open(closed.len() as u8);
        closed.retain(|&other| is_filled && self.squares[other] == Square::Hidden);
        closed
    }

    /// Whether a strict game was lost to a dig that had no mine, but could have had.
    pub fn is_lost_unproved(&self) -> bool {
        !self.changed.is_empty()
    }

    /// The flags that a loss has shown to be wrong, or unproved.
    pub(super) fn wrong_flags(&self) -> impl Iterator<Item = usize> {
        self.flagged()
            .into_iter()
            .filter(|&square| self.exploded.is_some() && !self.shows_mine(square))
    }

    /// The wrong flag that lost the game, if its `last` move cleared around a number.
    #[doc(hidden)]
    pub fn fatal_flag(&self, last: Move) -> Option<usize> {
        let Move::Dig(number) = last else { return None };
        let has_cleared = self.exploded != Some(number) && !self.is_lost_unproved();
        self.wrong_flags().find(|&flag| has_cleared && self.field.distance(flag, number) == 1)
    }

    /// The moves that put right what a loss has shown, once the fatal dig is taken back: the
    /// wrong flags come off, and the mine gets one.
    #[doc(hidden)]
    pub fn corrections(&self) -> Vec<Move> {
        let mine = self.exploded.filter(|_| !self.is_lost_unproved());
        self.wrong_flags().chain(mine).map(Move::Flag).collect()
    }

    /// The mine that lost the game.
    pub fn exploded(&self) -> Option<usize> {
        self.exploded
    }

    /// Whether the game is over and this square turned out to be a mine. After an unproved dig,
    /// these are the mines of a layout that fits the numbers and has one there.
    pub fn shows_mine(&self, square: usize) -> bool {
        self.outcome().is_over() && self.mines.get(square) == Some(&!self.changed.contains(&square))
    }

    /// The numbers that the player can see. After a loss, it is what they saw before the dig.
    pub fn sight(&self) -> Sight {
        Sight::of(self.field, &self.squares)
    }

    /// The least logic that clears this board from its first dig.
    pub fn grade(&self, budget: &mut Budget) -> Verdict {
        let Some(first) = self.first else { return Verdict::Unknown };
        let mines: Vec<bool> = self.mines.iter().copied().chain([false]).collect();
        Solver::new(self.field).grade(&mines, first, budget)
    }

    fn dig(&mut self, square: usize) -> Result<Effect, Error> {
        let (field, squares) = (self.field, &self.squares);
        let around = |kind| field.around(square).filter(move |&s| squares[s] == kind);
        let targets: Vec<usize> = match self.squares[square] {
            Square::Hidden => vec![square],
            Square::Flagged => return Err(Error::Flagged),
            Square::Open(_) if around(Square::Hidden).next().is_none() => return Err(Error::Open),
            Square::Open(number) if around(Square::Flagged).count() != usize::from(number) => {
                return Err(Error::Unsatisfied(number));
            }
            Square::Open(_) => around(Square::Hidden).collect(),
        };
        self.exploded = targets.iter().copied().find(|&target| self.mines[target]);
        if self.exploded.is_none() && self.opened > 0 {
            self.demand_proof(&targets);
        }
        Ok(self.exploded.map_or_else(|| Effect::Opened(self.flood(targets)), Effect::Exploded))
    }

    /// In a strict game, each square must follow from what was on show before the move.
    fn demand_proof(&mut self, targets: &[usize]) {
        let Self { field, squares, mines, allowance: Some(allowance), .. } = self else { return };
        for &target in targets {
            if let Some(changed) = strict::counterexample(*field, squares, mines, target, allowance)
            {
                (self.exploded, self.changed) = (Some(target), changed);
                return;
            }
        }
    }

    /// Opens the squares, and all that touch a blank. A flag there was wrong, and is taken away.
    fn flood(&mut self, mut opened: Vec<usize>) -> Vec<usize> {
        opened.iter().for_each(|&square| self.open(square));
        let mut next = 0;
        while let Some(&square) = opened.get(next) {
            next += 1;
            if self.squares[square] == Square::Open(0) {
                for neighbour in self.field.around(square) {
                    if !matches!(self.squares[neighbour], Square::Open(_)) {
                        self.open(neighbour);
                        opened.push(neighbour);
                    }
                }
            }
        }
        opened
    }

    fn open(&mut self, square: usize) {
        let number = self.field.around(square).filter(|&s| self.mines[s]).count();
        self.flags -= usize::from(self.squares[square] == Square::Flagged);
        self.squares[square] = Square::Open(number as u8);
        self.opened += 1;
    }

    fn flag(&mut self, square: usize) -> Result<Effect, Error> {
        (self.squares[square], self.flags) = match self.squares[square] {
            Square::Hidden => (Square::Flagged, self.flags + 1),
            Square::Flagged => (Square::Hidden, self.flags - 1),
            Square::Open(_) => return Err(Error::Open),
        };
        self.has_flagged = true;
        Ok(Effect::Flagged(square))
    }
}

impl Game for Minefield {
    const ID: &'static str = "minefield";
    type Setup = Setup;
    type Move = Move;
    type Effect = Effect;
    type Error = Error;

    fn start(setup: &Setup) -> Result<Self, Error> {
        let (field, first, mines) = (setup.field(), setup.first(), setup.mines()?.into());
        let squares = vec![Square::Hidden; field.squares()];
        let allowance = setup.is_strict().then_some(strict::FIRST_ALLOWANCE);
        let (opened, flags, has_flagged, exploded, changed) = Default::default();
        Ok(Self {
            field,
            first,
            mines,
            squares,
            opened,
            flags,
            has_flagged,
            exploded,
            allowance,
            changed,
        })
    }

    fn play(&mut self, &step: &Move) -> Result<Effect, Error> {
        let first = self.first.ok_or(Error::Unlaid)?;
        match step {
            _ if self.outcome().is_over() => Err(Error::Over),
            Move::Dig(square) | Move::Flag(square) if square >= self.squares.len() => {
                Err(Error::OffBoard)
            }
            // The proof starts there, so the game must too.
            _ if self.opened == 0 && step != Move::Dig(first) => Err(Error::NotFirst),
            Move::Dig(square) => self.dig(square),
            Move::Flag(square) => self.flag(square),
        }
    }

    fn outcome(&self) -> Outcome {
        match self.exploded {
            Some(_) => Outcome::Lost,
            None if self.opened + self.field.mines() == self.squares.len() => Outcome::Won,
            None => Outcome::Playing,
        }
    }

    fn is_broken(setup: &Setup) -> bool {
        !matches!(setup.laying(), Laying::Fair(_))
    }

    fn format_version(setup: &Setup) -> u32 {
        if setup.is_strict() { 2 } else { 1 }
    }
}
