//! The placement solver's strength and speed, over twenty seeded games of a thousand lines.

use std::process::ExitCode;
use std::time::Duration;

use fairground_benchmarks::{Report, time};
use games_core::blocks::{ADVICE_STEPS, Blocks, Dealer, Mode, Move, Setup, advise};
use games_core::{Budget, Game, Outcome, Random};

const GAMES: u64 = 20;
const LEAST_WINS: usize = 19;
const PIECE_BUDGET: Duration = Duration::from_millis(1);

fn play(seed: u64) -> Blocks {
    let setup = Setup::deal(Mode::Practice, Dealer::Bag, &mut Random::new(seed));
    let mut game = Blocks::start(&setup).expect("a dealt game");
    while !game.outcome().is_over() {
        for action in advise(&game, &mut Budget::new(ADVICE_STEPS)).expect("enough steps") {
            game.play(&Move(0, action)).expect("legal advice");
        }
    }
    game
}

fn main() -> ExitCode {
    let (games, elapsed) = time(|| (1..=GAMES).map(play).collect::<Vec<_>>());
    let wins = games.iter().filter(|game| game.outcome() == Outcome::Won).count();
    println!("1,000 lines: {wins} of {GAMES} games\n");

    let mut report = Report::new("Budget");
    let pieces: u32 = games.iter().map(Blocks::placed).sum();
    report.row("a piece", elapsed / pieces, PIECE_BUDGET, 1.0);
    let speed = report.finish();
    if wins >= LEAST_WINS { speed } else { ExitCode::FAILURE }
}
