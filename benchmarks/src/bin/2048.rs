//! The advisor's strength and speed, over forty seeded games on one thread.

use std::process::ExitCode;
use std::time::Duration;

use fairground_benchmarks::{Report, own_processor_time};
use games_core::twenty48::{Advisor, Merge, Setup, Twenty48};
use games_core::{Game, Random};

const GAMES: u64 = 40;
/// Five hundred moves a second.
const MOVE_BUDGET: Duration = Duration::from_millis(2);
const LEAST_SHARE_WITH_8192: f64 = 0.85;

fn main() -> ExitCode {
    let mut advisor = Advisor::default();
    let play = |seed| {
        let setup = Setup::deal(Merge::Once, &mut Random::new(seed));
        let mut game = Twenty48::start(&setup).expect("a dealt game");
        let moves = advisor.play_out(&mut game, Advisor::STEPS_A_MOVE);
        (game, moves)
    };
    let mut games = Vec::new();
    let elapsed = own_processor_time(|| games.extend((1..=GAMES).map(play)));

    let mean = |of: &dyn Fn(&Twenty48) -> u32| {
        games.iter().map(|(game, _)| f64::from(of(game))).sum::<f64>() / GAMES as f64
    };
    let share_with = |tile| mean(&|game| (game.board().best_tile() >= tile).into());
    for tile in [4_096, 8_192, 16_384, 32_768] {
        println!("{tile}: {:.1}% of {GAMES} games", 100.0 * share_with(tile));
    }
    println!("Mean score: {:.0}\n", mean(&Twenty48::score));

    let mut report = Report::new("Budget");
    let moves: u32 = games.iter().map(|(_, moves)| moves).sum();
    report.row("a move", elapsed / moves, MOVE_BUDGET, 1.0);
    let speed = report.finish();
    if share_with(8_192) >= LEAST_SHARE_WITH_8192 { speed } else { ExitCode::FAILURE }
}
