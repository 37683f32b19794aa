//! Random sequences of actions for each game, the same on every run.
//!
//! `SEQUENCES=2000 cargo test -p games-core --lib sequences -- --nocapture` tries more, and
//! prints what happened in them.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{actions::act, players::Player, searches::Searches, tally::Tally, world::World};
use crate::{
    blocks::Blocks, dice::DiceLab, fifteen::Fifteen, memory::Memory, minefield::Minefield,
    sudoku::Sudoku, twenty48::Twenty48, words::Words,
};

const ACTIONS_IN_A_SEQUENCE: usize = 150;
const LOG_LINES_SHOWN: usize = 60;

const MUST_HAPPEN_IN_EVERY_GAME: [&str; 12] = [
    "win",
    "late daily",
    "abandoned game",
    "game brought back",
    "failed save",
    "recovered save",
    "followed tab",
    "import",
    "foreign import",
    "imported game played",
    "link played",
    "best watched",
];

fn run<G: Player>(sequences: u64, must_happen: &[&str]) {
    let sequences = std::env::var("SEQUENCES").map_or(sequences, |count| count.parse().unwrap());
    let (mut searches, mut tally) = (Searches::<G>::new(), Tally::new());
    for seed in 0..sequences {
        let mut world = World::new(seed, &mut searches, &mut tally);
        let sequence = || (0..ACTIONS_IN_A_SEQUENCE).for_each(|_| act(&mut world));
        if catch_unwind(AssertUnwindSafe(sequence)).is_err() {
            let latest = &world.log[world.log.len().saturating_sub(LOG_LINES_SHOWN)..];
            panic!("sequence {seed} failed after:\n{}", latest.join("\n"));
        }
    }
    println!("{}: {sequences} sequences, {tally:?}", G::ID);
    for name in MUST_HAPPEN_IN_EVERY_GAME.iter().chain(must_happen) {
        assert!(tally.contains_key(name), "there was no {name}");
    }
}

#[test]
fn blocks() {
    run::<Blocks>(10, &["loss", "run filled"]);
}

#[test]
fn dice() {
    run::<DiceLab>(40, &["loss", "puzzle played", "failed deal", "late answer"]);
}

#[test]
fn fifteen() {
    run::<Fifteen>(15, &["run filled", "run undone"]);
}

#[test]
fn memory() {
    run::<Memory>(20, &["loss", "goal"]);
}

#[test]
fn minefield() {
    run::<Minefield>(24, &["loss", "failed deal", "late answer"]);
}

#[test]
fn sudoku() {
    run::<Sudoku>(20, &["failed deal", "late answer"]);
}

#[test]
fn twenty48() {
    run::<Twenty48>(15, &["loss", "goal", "run filled", "run undone"]);
}

#[test]
fn words() {
    run::<Words>(80, &["loss"]);
}
