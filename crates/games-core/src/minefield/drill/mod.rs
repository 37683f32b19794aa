//! Drills: dig a square that can be proved safe, where the way in is a given rule or pattern.

mod posing;
mod task;
#[cfg(test)]
mod tests;
mod topics;

use self::task::DigSafely;
use super::{Chance, Field, Minefield, Move, Setup, Sketch, Square};
use crate::{
    History, Random, Record,
    practice::{Drill, Drilled, Topic},
};

impl Drilled for Minefield {
    type Task = DigSafely;
    const TOPICS: &'static [Topic] = topics::TOPICS;

    fn pose(topic: &Topic, random: &mut Random) -> Option<Drill<Self>> {
        let record = posing::position_for(topic.key, random)?;
        Some(Drill { record, task: DigSafely { topic: topic.key.into() } })
    }

    /// The numbers that were on show, with a flag only where one is proved.
    fn of_moment(before: &History<Self>, _: Sketch) -> Option<Drill<Self>> {
        let game = before.game();
        let open =
            (0..game.squares().len()).filter(|&at| matches!(game.squares()[at], Square::Open(_)));
        let mut flags = task::with_chance(game, Chance::MINE);
        flags.retain(|&mine| game.squares()[mine] == Square::Flagged);
        // The squares are opened again in an order that proves nothing.
        let setup = before.record().setup.clone().with_strictness(false);
        let record = posing::record_of(setup, open, flags)?;
        Some(Drill { record, task: DigSafely { topic: String::new() } })
    }

    /// Mirrored one way, the other or both.
    fn disguise(drill: Drill<Self>, random: &mut Random) -> Drill<Self> {
        let (setup, ways) = (&drill.record.setup, 1 + random.below(3));
        let mirror = |square| mirrored(setup.field(), square, ways & 1 == 1, ways & 2 == 2);
        let Some((first, mines)) = setup.first().zip(setup.mines().ok()) else { return drill };
        let mines: Vec<bool> = (0..mines.len()).map(|square| mines[mirror(square)]).collect();
        let moves = drill.record.moves.iter().map(|step| match *step {
            Move::Dig(square) => Move::Dig(mirror(square)),
            Move::Flag(square) => Move::Flag(mirror(square)),
        });
        let setup = Setup::of_mines(setup.field(), setup.laying(), mirror(first), &mines);
        Drill { record: Record { setup, moves: moves.collect() }, task: drill.task }
    }
}

fn mirrored(field: Field, square: usize, across: bool, down: bool) -> usize {
    let (column, row) = (square % field.width(), square / field.width());
    let column = if across { field.width() - 1 - column } else { column };
    (if down { field.height() - 1 - row } else { row }) * field.width() + column
}
