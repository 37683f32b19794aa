use games_core::{
    Direction, Game, Random,
    twenty48::{Merge, Setup, Twenty48},
};

use crate::{
    figures::{Chart, Experiment, Kind, Series, Tone, Unit, percent, share},
    shell::format,
};

/// Empty, and 2 to 2048.
const VALUES: u32 = 12;

/// Every row of tiles up to 2048, under both merges.
#[derive(Default)]
pub(super) struct Rows {
    next: u32,
    with_a_merge: u32,
    wrong: u32,
}

impl Experiment for Rows {
    const NAME: &'static str = "2048-rows";
    const TRIALS: u32 = VALUES.pow(4);
    const EXHAUSTIVE: bool = true;

    fn trial(&mut self, _: &mut Random) {
        // Each digit of the trial's number, in base `VALUES`, is the rank of one tile.
        let ranks = [0, 1, 2, 3].map(|place| self.next / VALUES.pow(place) % VALUES);
        let row = ranks.map(|rank| if rank == 0 { 0 } else { 1 << rank });
        let [once, again] =
            [Merge::Once, Merge::Repeatedly].map(|merge| merge.row(row).unwrap_or_default());
        let tiles = |row: [u32; 4]| row.iter().filter(|&&tile| tile > 0).count();
        self.with_a_merge += u32::from(tiles(once) < tiles(row));
        self.wrong += u32::from(once != again);
        self.next += 1;
    }

    fn summary(&self, trials: u32) -> String {
        let (wrong, rows) = (format::number(self.wrong), format::count(trials, "row"));
        format!("The broken merge gets {wrong} of {rows} wrong.")
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let bars = [
            ("Nothing merges", Tone::Other, trials - self.with_a_merge),
            ("Tiles merge, and both agree", Tone::Fair, self.with_a_merge - self.wrong),
            ("A tile merges twice", Tone::Broken, self.wrong),
        ];
        let bars = bars.map(|(name, tone, rows)| (name, tone, share(rows, trials)));
        vec![Chart::compare(Unit::Percent, "What a move does to a row", bars)]
    }
}

/// Whole games by a player who keeps to a corner, under both merges.
#[derive(Default)]
pub(super) struct Games {
    /// Games in each band of [`Games::BAND`] points: fair, then broken.
    scores: [[u32; 12]; 2],
    points: [f64; 2],
    broken_moves: u32,
    wrong_moves: u32,
    /// What the broken games scored beyond what the right merge gives for the same moves.
    unearned: u32,
}

impl Games {
    const BAND: u32 = 1_000;
    const HABIT: [Direction; 4] =
        [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
}

impl Experiment for Games {
    const NAME: &'static str = "2048-games";
    const TRIALS: u32 = 1_000;

    fn trial(&mut self, random: &mut Random) {
        let setup = Setup::deal(Merge::Once, random);
        for (side, merge) in [Merge::Once, Merge::Repeatedly].into_iter().enumerate() {
            let Ok(mut game) = Twenty48::start(&Setup { merge, ..setup }) else { return };
            while let Some(turn) = Self::HABIT.iter().find_map(|way| game.play(way).ok()) {
                if merge == Merge::Repeatedly
                    && let Some(right) = turn.shift.before.shift(turn.direction, Merge::Once)
                {
                    self.broken_moves += 1;
                    self.wrong_moves += u32::from(right.after != turn.shift.after);
                    self.unearned += turn.shift.points.saturating_sub(right.points);
                }
            }
            self.scores[side][(game.score() / Self::BAND).min(11) as usize] += 1;
            self.points[side] += f64::from(game.score());
        }
    }

    fn summary(&self, trials: u32) -> String {
        let [fair, broken] = self.points.map(|points| Unit::Count.format(share(points, trials)));
        let wrong = percent(share(self.wrong_moves, self.broken_moves));
        let unearned = percent(share(self.unearned, self.points[1]));
        format!(
            "The fault changed {wrong} of moves, and {unearned} of the points came from second \
             merges. The mean score was {fair} with the right merge and {broken} with the wrong."
        )
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let sides = [("Merge once", Tone::Fair), ("Merge again", Tone::Broken)];
        let series = self.scores.iter().zip(sides).map(|(games, (name, tone))| {
            Series::new(name, tone, games.map(|count| share(count, trials)))
        });
        let chart = Chart::new(Kind::Columns, Unit::Percent, "Final scores", 0..12, series);
        vec![chart.axes("Thousands of points", "Share of games")]
    }
}
