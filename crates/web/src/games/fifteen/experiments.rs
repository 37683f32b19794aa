use games_core::{
    Random,
    fifteen::{Shuffle, Size},
};

use crate::{
    figures::{Chart, Experiment, Kind, Series, Tone, Unit, percent, share},
    shell::format,
};

const ARRAY: (Shuffle, &str, Tone) = (Shuffle::Array, "Shuffle the array", Tone::Broken);
const WANDER: (Shuffle, &str, Tone) = (Shuffle::Wander, "Moves that may undo", Tone::Broken);
const WALK: (Shuffle, &str, Tone) = (Shuffle::Walk, "400 legal moves", Tone::Fair);
const SWAP: (Shuffle, &str, Tone) = (Shuffle::Swap, "Shuffle, then swap if odd", Tone::Other);

/// How often each shuffle deals a board that cannot be solved.
#[derive(Default)]
pub(super) struct Impossible {
    counts: [u32; 3],
}

impl Impossible {
    const SHUFFLES: [(Shuffle, &str, Tone); 3] = [ARRAY, WALK, SWAP];
}

impl Experiment for Impossible {
    const NAME: &'static str = "fifteen-impossible";
    const TRIALS: u32 = 10_000;

    fn trial(&mut self, random: &mut Random) {
        for (count, (shuffle, ..)) in self.counts.iter_mut().zip(Self::SHUFFLES) {
            *count += u32::from(!shuffle.board(Size::Four, random).parity().is_even());
        }
    }

    fn summary(&self, trials: u32) -> String {
        let [array, walk, swap] = self.counts;
        let (array, honest) = (percent(share(array, trials)), format::count(walk + swap, "time"));
        format!("{array} of array shuffles were impossible. The other two failed {honest}.")
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let bar = |(&count, (_, name, tone))| (name, tone, share(count, trials));
        let bars = self.counts.iter().zip(Self::SHUFFLES).map(bar);
        vec![Chart::compare(Unit::Percent, "Boards that cannot be solved", bars)]
    }
}

/// How well the solvable shuffles mix: where the gap ends, and how far the tiles are from home.
#[derive(Default)]
pub(super) struct Mixing {
    tallies: [Tally; 3],
}

#[derive(Default)]
struct Tally {
    gaps: [u32; 16],
    /// In bands of [`Mixing::BAND`].
    distances: [u32; 16],
    total_distance: u32,
}

impl Mixing {
    const SHUFFLES: [(Shuffle, &str, Tone); 3] = [WANDER, WALK, SWAP];
    const BAND: usize = 4;
}

impl Experiment for Mixing {
    const NAME: &'static str = "fifteen-mixing";
    const TRIALS: u32 = 10_000;

    fn trial(&mut self, random: &mut Random) {
        for (tally, (shuffle, ..)) in self.tallies.iter_mut().zip(Self::SHUFFLES) {
            let board = shuffle.board(Size::Four, random);
            tally.gaps[board.gap()] += 1;
            tally.distances[board.distance() / Self::BAND] += 1;
            tally.total_distance += board.distance() as u32;
        }
    }

    fn summary(&self, trials: u32) -> String {
        let mean = |tally: &Tally| Unit::Decimal.format(share(tally.total_distance, trials));
        let squares = |tally: &Tally| tally.gaps.iter().filter(|&&count| count > 0).count();
        let [wander, walk, swap] = &self.tallies;
        format!(
            "Legal moves left the gap on {} squares, the swap on {}. The tiles ended {} steps from \
             home on average if moves could undo each other, {} if not, and {} after the swap.",
            squares(walk),
            squares(swap),
            mean(wander),
            mean(walk),
            mean(swap),
        )
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let shares = |counts: &[u32]| counts.iter().map(|&n| share(n, trials)).collect::<Vec<_>>();
        let tallies = || self.tallies.iter().zip(Self::SHUFFLES);
        let mut charts = Vec::from_iter(tallies().skip(1).map(|(tally, (_, name, tone))| {
            let rows =
                (1..).zip(tally.gaps.chunks(4)).map(|(n, row)| Series::new(n, tone, shares(row)));
            Chart::new(
                Kind::Heat,
                Unit::Percent,
                format!("The gap: {}", name.to_ascii_lowercase()),
                1..=4,
                rows,
            )
            .axes("Column", "Row")
            .expecting("Even", 1.0 / 16.0)
        }));
        let lines =
            tallies().map(|(t, (_, name, tone))| Series::new(name, tone, shares(&t.distances)));
        let bands = (0..16).map(|band| band * Self::BAND);
        let distances =
            Chart::new(Kind::Lines, Unit::Percent, "How far the tiles are from home", bands, lines);
        charts.push(distances.axes("Total steps, in bands of four", "Share of boards"));
        charts
    }
}
