//! The advisor on 3 × 3, 5 × 5 and 6 × 6: how often it wins, and that a move takes no longer than
//! the 4 × 4's budget.

use std::process::ExitCode;
use std::time::Duration;

use fairground_benchmarks::{Report, time};
use games_core::twenty48::{Advisor, Merge, Setup, Size, Twenty48};
use games_core::{Budget, Game, Random};

/// Each size, its games, and the tile at which one is stopped, since a large board hardly ends.
const CASES: [(Size, u64, u32); 3] =
    [(Size::Three, 20, 1_024), (Size::Five, 3, 16_384), (Size::Six, 3, 16_384)];
const MOVE_BUDGET: Duration = Duration::from_millis(2);
const LEAST_SHARE_WON: f64 = 0.85;

/// The best tile, and the moves that were made.
fn play(advisor: &mut Advisor, size: Size, seed: u64, last_tile: u32) -> (u32, u32) {
    let setup = Setup::deal_sized(size, Merge::Once, &mut Random::new(seed));
    let (mut game, mut moves) = (Twenty48::start(&setup).expect("a dealt game"), 0);
    while game.board().best_tile() < last_tile
        && let Some(way) =
            advisor.advise(game.board(), &mut Budget::new(Advisor::STEPS_A_MOVE)).best()
    {
        game.play(&way).expect("a hint is legal");
        moves += 1;
    }
    (game.board().best_tile(), moves)
}

fn main() -> ExitCode {
    let (mut advisor, mut times, mut is_strong) = (Advisor::default(), Vec::new(), true);
    for (size, count, last_tile) in CASES {
        let name = format!("{0} × {0}", size.side());
        let (games, elapsed) = time(|| {
            Vec::from_iter((1..=count).map(|seed| play(&mut advisor, size, seed, last_tile)))
        });
        let with = |tile| games.iter().filter(|&&(best, _)| best >= tile).count();
        for tile in (size.goal().ilog2()..=last_tile.ilog2()).map(|rank| 1 << rank) {
            println!("{name}: {tile} in {} of {count} games", with(tile));
        }
        is_strong &= with(size.goal()) as f64 >= LEAST_SHARE_WON * count as f64;
        times.push((name, elapsed / games.iter().map(|(_, moves)| moves).sum::<u32>()));
    }
    println!();

    let mut report = Report::new("Budget");
    for (name, each) in times {
        report.row(&format!("a move on {name}"), each, MOVE_BUDGET, 1.0);
    }
    let speed = report.finish();
    if is_strong { speed } else { ExitCode::FAILURE }
}
