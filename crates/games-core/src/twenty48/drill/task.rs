//! Marking a move against every tile that could fall, not only the one that did.

use serde::{Deserialize, Serialize};

use crate::{
    Direction, Record,
    english::{capitalised, count},
    practice::{Line, Mark, Scene, Task},
    twenty48::{Board, Merge, Setup, Twenty48},
};

const MOST_MOVES: usize = 3;
/// The least likely tile falls once in 350 times, so this many seeds will show it.
const SEEDS_TO_TRY: u64 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Aim {
    /// Have a move left at the end.
    Survive,
    /// Have this tile by the end.
    Make(u32),
}

/// Be sure of an aim within so many moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ensure {
    pub(super) aim: Aim,
    pub(super) moves: usize,
}

/// Each board that a new tile could make.
fn fallen(board: Board) -> impl Iterator<Item = Board> {
    board.blanks().flat_map(move |square| [board.with(square, 1), board.with(square, 2)])
}

impl Ensure {
    pub(super) fn sure_moves(&self, board: Board, moves: usize) -> impl Iterator<Item = Direction> {
        let is_sure = move |&way: &Direction| {
            board
                .shift(way, Merge::Once)
                .is_some_and(|shift| self.spoiler(shift.after, moves - 1).is_none())
        };
        Direction::ALL
            .into_iter()
            .filter(move |_| (1..=MOST_MOVES).contains(&moves))
            .filter(is_sure)
    }

    /// The board with a new tile after which so many moves are not sure to do, if there is one.
    fn spoiler(&self, shifted: Board, moves: usize) -> Option<Board> {
        fallen(shifted).find(|&board| match self.aim {
            Aim::Survive if moves == 0 => !board.can_move(),
            _ => !self.is_made(board) && self.sure_moves(board, moves).next().is_none(),
        })
    }

    fn is_made(&self, board: Board) -> bool {
        matches!(self.aim, Aim::Make(tile) if board.best_tile() >= tile)
    }

    /// Whether it takes all of its moves.
    pub(super) fn is_tight(&self, board: Board) -> bool {
        self.aim == Aim::Survive || self.sure_moves(board, self.moves - 1).next().is_none()
    }

    fn moves_left(&self, line: &Line<Twenty48>) -> usize {
        self.moves.saturating_sub(line.moves().len())
    }

    fn is_done(&self, line: &Line<Twenty48>) -> bool {
        self.is_made(line.game().board()) || self.moves_left(line) == 0
    }

    fn success(&self) -> String {
        match self.aim {
            Aim::Survive => "Whatever fell, there would still be a move.".into(),
            Aim::Make(tile) => format!("{tile}, and no new tile could have stopped it."),
        }
    }

    /// The same move, with a seed that lets the worst tile fall.
    fn refutation(
        &self,
        line: &Line<Twenty48>,
        way: Direction,
        spoilt: Board,
    ) -> Option<Scene<Twenty48>> {
        let setup =
            |seed| Setup { board: line.game().board(), seed, ..line.record().setup.clone() };
        let mut lines = (0..SEEDS_TO_TRY).filter_map(|seed| {
            Line::<Twenty48>::at(Record { setup: setup(seed), moves: vec![way] })
        });
        let unlucky = lines.find(|line| line.game().board() == spoilt)?;
        let shifted = line.game().board().shift(way, Merge::Once)?.after;
        let square = shifted.blanks().find(|&square| spoilt.tile(square) != 0)?;
        let side = spoilt.size().side();
        let falls = format!(
            "a {} can fall in row {}, column {}",
            spoilt.tile(square),
            square / side + 1,
            square % side + 1
        );
        let text = match (self.aim, self.moves_left(line) - 1) {
            (Aim::Survive, 0) => {
                format!("After {}, {falls}, and then nothing can move.", way.name())
            }
            (Aim::Survive, _) => {
                format!("After {}, {falls}, and then no move is safe.", way.name())
            }
            (Aim::Make(tile), 0) => format!("That was the last move, and it made no {tile}."),
            (Aim::Make(tile), left) => {
                format!(
                    "After {}, {falls}. Then {tile} is not sure in {}.",
                    way.name(),
                    count(left, "move")
                )
            }
        };
        Some(unlucky.scene(text).moving())
    }
}

impl Task<Twenty48> for Ensure {
    fn sentence(&self, start: &Twenty48) -> String {
        match (self.aim, self.moves) {
            (Aim::Survive, 1) if self.answers(start).len() == 1 => {
                "Only one move is sure to keep the game going. Make it.".into()
            }
            (Aim::Survive, moves) => {
                format!("Make {} without risking the game, whatever falls.", count(moves, "move"))
            }
            (Aim::Make(tile), moves) => format!("Make {tile} in {moves} moves, whatever falls."),
        }
    }

    fn answers(&self, start: &Twenty48) -> Vec<Direction> {
        self.sure_moves(start.board(), self.moves).collect()
    }

    fn mark(&self, line: &Line<Twenty48>, &way: &Direction) -> Mark<Twenty48> {
        let (after, left) =
            (line.then([way]), self.moves_left(line).min(MOST_MOVES).saturating_sub(1));
        let shifted = line.game().board().shift(way, Merge::Once);
        match shifted.and_then(|shift| self.spoiler(shift.after, left)) {
            Some(spoilt) => Mark::Wrong(self.refutation(line, way, spoilt).into_iter().collect()),
            None if self.is_done(&after) => Mark::Right(vec![after.scene(self.success())]),
            None => Mark::Open,
        }
    }

    fn solution(&self, line: &Line<Twenty48>) -> Vec<Scene<Twenty48>> {
        let (mut line, mut scenes) = (line.clone(), Vec::new());
        while !self.is_done(&line)
            && let Some(way) = self.sure_moves(line.game().board(), self.moves_left(&line)).next()
        {
            let text = match (self.aim, self.moves_left(&line)) {
                (Aim::Survive, _) => {
                    format!("{} is safe, whether a 2 or a 4 falls.", capitalised(way.name()))
                }
                (Aim::Make(tile), 1) => format!("{} makes the {tile}.", capitalised(way.name())),
                (Aim::Make(tile), _) => {
                    format!("Go {}. No new tile can then stop the {tile}.", way.name())
                }
            };
            scenes.push(Scene {
                is_moving: !scenes.is_empty(),
                ..line.scene(text).marking((way, 0))
            });
            line = line.then([way]);
        }
        scenes.push(line.scene(self.success()).moving());
        scenes
    }
}
