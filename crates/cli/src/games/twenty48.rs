use std::fmt;

use anyhow::Result;
use games_core::{
    Game, Random,
    twenty48::{Advisor, Merge, Setup, Size, Twenty48},
};
use serde::Serialize;

use crate::{batch::Batch, output::Output};

#[derive(clap::Subcommand)]
pub(crate) enum Verb {
    /// Let the advisor play whole games
    Play {
        #[command(flatten)]
        batch: Batch,
        /// New tiles that the advisor may consider for one move
        #[arg(long, value_name = "N", default_value_t = Advisor::STEPS_A_MOVE)]
        steps: u64,
        /// Squares along a side, from 3 to 6
        #[arg(long, value_name = "N", default_value = "4", value_parser = size_of_side)]
        size: Size,
    },
}

impl Verb {
    pub(crate) fn run(self, output: &Output) -> Result<()> {
        let Self::Play { batch, steps, size } = self;
        let mut advisor = Advisor::default();
        output.print_each(batch.seeds()?, |seed| Played::by(&mut advisor, size, seed, steps))
    }
}

fn size_of_side(text: &str) -> Result<Size, &'static str> {
    let size = Size::ALL.into_iter().find(|size| text.parse() == Ok(size.side()));
    size.ok_or("a side has 3, 4, 5 or 6 squares")
}

#[derive(Serialize)]
struct Played {
    seed: u64,
    score: u32,
    best_tile: u32,
    moves: u32,
}

impl Played {
    fn by(advisor: &mut Advisor, size: Size, seed: u64, steps: u64) -> Result<Self> {
        let mut game =
            Twenty48::start(&Setup::deal_sized(size, Merge::Once, &mut Random::new(seed)))?;
        let moves = advisor.play_out(&mut game, steps);
        Ok(Self { seed, score: game.score(), best_tile: game.board().best_tile(), moves })
    }
}

impl fmt::Display for Played {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { seed, score, best_tile, moves } = self;
        write!(out, "seed {seed}: {score} points in {moves} moves, best tile {best_tile}")
    }
}
