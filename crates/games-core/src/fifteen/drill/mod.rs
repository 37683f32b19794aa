//! Drills: bring some tiles home in the fewest moves.

mod task;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use self::task::{BringHome, MOST_MOVES};
use super::{Board, Fifteen, Setup, Size, Stage};
use crate::{
    Game, History, Random, Record,
    practice::{Drill, Drilled, Topic},
};

const ROW_END: &str = "row-end";
const LAST_ROWS: &str = "last-rows";
const FINISH: &str = "finish";
const SIDE: u8 = 4;

const fn topic(key: &'static str, level: u8, title: &'static str, idea: &'static str) -> Topic {
    Topic::new(Fifteen::ID, key, level, title, idea)
}

impl Drilled for Fifteen {
    type Task = BringHome;

    #[rustfmt::skip]
    const TOPICS: &'static [Topic] = &[
        topic(ROW_END, 2, "The last two of a row", "The last tile of a row cannot get in alone. Line the last two up, one behind the other, and turn them in together."),
        topic(LAST_ROWS, 3, "The last two rows", "The last two rows are done a column at a time, from the left. Line a column’s two tiles up, and turn them in together."),
        topic(FINISH, 4, "Finish in the fewest", "Near the end, nearly every move should take a tile toward its home. Look for the loop that does it."),
    ];

    fn pose(topic: &Topic, random: &mut Random) -> Option<Drill<Self>> {
        let (board, tiles, length) = match topic.key {
            ROW_END => (shuffled_after(2, random), Vec::from_iter(1..=SIDE), 5..=8),
            LAST_ROWS => (shuffled_after(2 * SIDE, random), (1..=9).chain([13]).collect(), 6..=10),
            _ => (wandered(random), Vec::from_iter(1..SIDE * SIDE), 8..=MOST_MOVES),
        };
        drill(board, tiles, length)
    }

    /// Only a detour near the end, since a person cannot see further.
    fn of_moment(before: &History<Self>, _: u8) -> Option<Drill<Self>> {
        let board = before.game().board().clone();
        let tiles = (1..board.size().squares() as u8).collect();
        drill(board, tiles, 3..=MOST_MOVES)
    }

    /// Rows become columns, and each tile takes the number of its new home.
    fn disguise(drill: Drill<Self>, random: &mut Random) -> Drill<Self> {
        let Drill { record, task } = &drill;
        let (board, side) = (&record.setup.board, record.setup.board.size().side());
        if task.tiles.len() + 1 != side * side || !record.moves.is_empty() || random.chance(1, 3) {
            return drill;
        }
        let across = |square: usize| square % side * side + square / side;
        let renamed =
            |tile: u8| tile.checked_sub(1).map_or(0, |home| across(home.into()) as u8 + 1);
        let mut turned = board.clone();
        turned.tiles =
            (0..side * side).map(|square| renamed(board.tiles()[across(square)])).collect();
        Drill { record: Record::new(Setup { board: turned, shuffle: None }), ..drill }
    }
}

impl Stage {
    /// The key of the topic that practises it, or nothing if its tile goes in alone.
    pub fn topic(&self) -> &'static str {
        match self.pair[1] - self.pair[0] {
            0 => "",
            1 => ROW_END,
            _ => LAST_ROWS,
        }
    }
}

fn drill(board: Board, tiles: Vec<u8>, length: RangeInclusive<usize>) -> Option<Drill<Fifteen>> {
    let mut tasks = (0..=*length.end()).map(|moves| BringHome { tiles: tiles.clone(), moves });
    let task = tasks.find(|task| task.way(&board, task.moves).is_some())?;
    length
        .contains(&task.moves)
        .then(|| Drill { record: Record::new(Setup { board, shuffle: None }), task })
}

/// A board that can be solved, with so many tiles home and the rest anywhere.
fn shuffled_after(home: u8, random: &mut Random) -> Board {
    let mut board = Board::solved(Size::Four);
    random.shuffle(&mut board.tiles[home.into()..]);
    if !board.parity().is_even() {
        board.swap(14, 15);
    }
    board
}

fn wandered(random: &mut Random) -> Board {
    let (mut board, mut last) = (Board::solved(Size::Four), 0);
    for _ in 0..MOST_MOVES - random.index(5) {
        let choices: Vec<u8> = board.movable_tiles().filter(|&tile| tile != last).collect();
        last = choices[random.index(choices.len())];
        board.swap(0, last);
    }
    board
}
