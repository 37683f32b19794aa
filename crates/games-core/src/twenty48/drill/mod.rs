//! Drills: moves that are sure to work, whatever tile falls.

mod task;
#[cfg(test)]
mod tests;

use self::task::{Aim, Ensure};
use super::{Board, Merge, Setup, Twenty48};
use crate::{
    Direction, Game, History, Random, Record,
    practice::{Drill, Drilled, Task, Topic},
};

const SURVIVE: &str = "survive";
const MAKE_IN_TWO: &str = "make-in-2";
/// A smaller tile is no feat.
const LEAST_TILE: u32 = 64;
/// With fewer legal moves, a guess would do.
const FEWEST_CHOICES: usize = 3;

const fn topic(key: &'static str, level: u8, title: &'static str, idea: &'static str) -> Topic {
    Topic::new(Twenty48::ID, key, level, title, idea)
}

impl Drilled for Twenty48 {
    type Task = Ensure;

    #[rustfmt::skip]
    const TOPICS: &'static [Topic] = &[
        topic(SURVIVE, 1, "The only safe move", "On a full board, picture each move with a 2 or a 4 in the square that it frees. A safe one leaves a merge either way."),
        topic(MAKE_IN_TWO, 2, "Make the tile in two", "Set a merge up where the new tile cannot come between the pair, and then make it."),
        topic("make-in-3", 4, "Make the tile in three", "Merges can feed each other. Make the small one so that it lands beside its twin, and no new tile can part them."),
    ];

    /// From a game by a careless player who likes one corner, since such boards look real.
    fn pose(topic: &Topic, random: &mut Random) -> Option<Drill<Self>> {
        let (mut game, mut found) =
            (Self::start(&Setup::deal(Merge::Once, random)).ok()?, Vec::new());
        while !game.outcome().is_over() {
            let board = game.board();
            let task = match topic.key {
                SURVIVE => Ensure { aim: Aim::Survive, moves: 1 },
                MAKE_IN_TWO => next_tile(board, 2),
                _ => next_tile(board, 3),
            };
            found.extend(is_choice(&task, board).then_some((board, task)));
            let mut ways = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
            // Without a lapse now and then, one game's boards would come again in another.
            let favourites = if random.chance(1, 4) { ways.len() } else { 2 };
            random.shuffle(&mut ways[..favourites]);
            ways.iter().find(|way| game.play(way).is_ok())?;
        }
        let (board, task) = random.pick(&found)?.clone();
        Some(Self::disguise(drill(board, task, random.seed()), random))
    }

    /// Only where the move that was played gave up something that was sure.
    fn of_moment(before: &History<Self>, _: (Direction, u64)) -> Option<Drill<Self>> {
        let (game, played) = (before.game(), before.undone().next()?);
        let survivals = (1..=2).map(|moves| Ensure { aim: Aim::Survive, moves });
        let is_missed = |task: &Ensure| {
            let answers = task.answers(game);
            !(answers.is_empty() || answers.contains(played))
        };
        let tile = (2..=3)
            .map(|moves| next_tile(game.board(), moves))
            .filter(|it| it.is_tight(game.board()));
        let task = survivals.chain(tile).find(is_missed)?;
        Some(drill(game.board(), task, before.record().setup.seed))
    }

    /// Turned or mirrored.
    fn disguise(drill: Drill<Self>, random: &mut Random) -> Drill<Self> {
        let (setup, ways) = (&drill.record.setup, 1 + random.index(7));
        if !drill.record.moves.is_empty() {
            return drill;
        }
        let (size, side) = (setup.board.size(), setup.board.size().side());
        let flipped = |place, way: usize| if ways & way == 0 { place } else { side - 1 - place };
        let from = |square: usize| {
            let (row, column) = (flipped(square / side, 2), flipped(square % side, 1));
            if ways >= 4 { column * side + row } else { row * side + column }
        };
        let board = Board::of_ranks(size, |square| setup.board.ranks()[from(square)]);
        Drill { record: Record::new(Setup { board, ..setup.clone() }), task: drill.task }
    }
}

fn next_tile(board: Board, moves: usize) -> Ensure {
    Ensure { aim: Aim::Make(LEAST_TILE.max(2 * board.best_tile())), moves }
}

/// Whether there are several moves, one of which does it, and no sooner than is asked.
fn is_choice(task: &Ensure, board: Board) -> bool {
    let legal = Direction::ALL.into_iter().filter(|&way| board.shift(way, Merge::Once).is_some());
    task.sure_moves(board, task.moves).count() == 1
        && legal.count() >= FEWEST_CHOICES
        && task.is_tight(board)
}

fn drill(board: Board, task: Ensure, seed: u64) -> Drill<Twenty48> {
    let setup = Setup { board, seed, goal: board.size().goal(), merge: Merge::Once };
    Drill { record: Record::new(setup), task }
}
