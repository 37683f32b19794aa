//! Marking a slide by whether the tiles can still get home in the moves that are left.

use serde::{Deserialize, Serialize};

use crate::{
    english::{count, list},
    fifteen::{Board, Fifteen},
    practice::{Line, Mark, Scene, Task},
};

/// The furthest that a person is asked to see.
pub(super) const MOST_MOVES: usize = 12;

/// Have these tiles home within so many moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BringHome {
    pub(super) tiles: Vec<u8>,
    pub(super) moves: usize,
}

impl BringHome {
    /// Single tiles to slide that do it, if so many moves can.
    pub(super) fn way(&self, board: &Board, moves: usize) -> Option<Vec<u8>> {
        let mut way = Vec::new();
        (moves <= MOST_MOVES && self.search(&mut board.clone(), moves, &mut way)).then_some(way)
    }

    /// Depth first. Each move takes one tile one step, so it turns back where too many steps are left.
    fn search(&self, board: &mut Board, moves: usize, way: &mut Vec<u8>) -> bool {
        match self.distance(board) {
            0 => return true,
            steps if steps > moves => return false,
            _ => {}
        }
        let last = way.last().copied();
        for tile in Vec::from_iter(board.movable_tiles().filter(|&tile| Some(tile) != last)) {
            board.swap(0, tile);
            way.push(tile);
            if self.search(board, moves - 1, way) {
                return true;
            }
            way.pop();
            board.swap(0, tile);
        }
        false
    }

    fn distance(&self, board: &Board) -> usize {
        let side = board.size().side();
        let steps = |&tile: &u8| {
            let (square, home) = (board.square_of(tile)?, usize::from(tile.checked_sub(1)?));
            Some((square / side).abs_diff(home / side) + (square % side).abs_diff(home % side))
        };
        self.tiles.iter().take(side * side).filter_map(steps).sum()
    }

    /// From the end of a line, in the moves that it has left.
    fn way_on(&self, line: &Line<Fifteen>) -> Option<Vec<u8>> {
        self.way(line.game().board(), self.moves.checked_sub(line.game().steps() as usize)?)
    }

    /// "the tray", or the last two tiles.
    fn subject(&self, board: &Board) -> Option<String> {
        let is_whole = self.tiles.len() + 1 >= board.size().squares();
        (!is_whole).then(|| list(self.tiles.iter().rev().take(2).rev()))
    }
}

impl Task<Fifteen> for BringHome {
    fn sentence(&self, start: &Fifteen) -> String {
        match self.subject(start.board()) {
            Some(pair) => format!(
                "Bring {pair} home in {} moves, with the tiles before them in place.",
                self.moves
            ),
            None => format!("Finish the tray in {} moves.", self.moves),
        }
    }

    fn answers(&self, start: &Fifteen) -> Vec<u8> {
        let is_right = |&tile: &u8| {
            let mut board = start.board().clone();
            let left =
                board.slide(tile).ok().and_then(|slide| self.moves.checked_sub(slide.tiles.len()));
            left.is_some_and(|left| self.way(&board, left).is_some())
        };
        (1..start.board().size().squares() as u8).filter(is_right).collect()
    }

    fn mark(&self, line: &Line<Fifteen>, &tile: &u8) -> Mark<Fifteen> {
        let after = line.then([tile]);
        match self.way_on(&after) {
            Some(way) if way.is_empty() => Mark::Right(vec![
                after.scene(format!("Done in {} moves. No way is shorter.", self.moves)),
            ]),
            Some(_) => Mark::Open,
            None => {
                let way = self.way_on(line).unwrap_or_default();
                let text = format!(
                    "After sliding {tile}, no way is short enough. The ticked tile does it in {}.",
                    count(way.len(), "move")
                );
                Mark::Wrong(vec![Scene {
                    sketch: way.first().copied(),
                    ..line.scene(text).before(tile)
                }])
            }
        }
    }

    fn solution(&self, line: &Line<Fifteen>) -> Vec<Scene<Fifteen>> {
        let way = self.way_on(line).unwrap_or_default();
        let scene = |made: usize| {
            let after = line.then(way[..made].iter().copied());
            let next = way
                .get(made)
                .and_then(|&tile| Some((tile, after.game().board().slide_of(tile).ok()?)));
            let scene = match next {
                Some((tile, slide)) => {
                    let left = count(way.len() - made, "move");
                    after
                        .scene(format!("Slide {tile} {}. {left} to go.", slide.direction.name()))
                        .marking(tile)
                }
                None => after.scene(format!("Home, in {} moves.", self.moves)),
            };
            Scene { is_moving: made > 0, ..scene }
        };
        (0..=way.len()).map(scene).collect()
    }
}
