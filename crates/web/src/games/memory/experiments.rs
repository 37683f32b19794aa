use games_core::{
    Random,
    memory::{Census, Shuffle},
};

use crate::{
    figures::{Chart, Experiment, Kind, Series, Tone, Unit, percent, share},
    shell::format,
};

const SHUFFLES: [(Shuffle, &str, Tone); 4] = [
    (Shuffle::FisherYates, "Fisher-Yates", Tone::Fair),
    (Shuffle::Sattolo, "Off by one", Tone::Broken),
    (Shuffle::AnyIndex, "Swap with any", Tone::Broken),
    (Shuffle::CoinSort, "Sort by a coin toss", Tone::Broken),
];

/// For each shuffle, how often each number lands on each square.
#[derive(Default)]
pub(super) struct Places {
    counts: [[[u32; 9]; 9]; 4],
}

impl Experiment for Places {
    const NAME: &'static str = "memory-places";
    const TRIALS: u32 = 100_000;

    fn trial(&mut self, random: &mut Random) {
        for (counts, (shuffle, ..)) in self.counts.iter_mut().zip(SHUFFLES) {
            for (number, square) in
                counts.iter_mut().zip(shuffle.order(9, |bound| random.index(bound)))
            {
                number[usize::from(square)] += 1;
            }
        }
    }

    fn summary(&self, trials: u32) -> String {
        let range = |(counts, (_, name, _)): (&[[u32; 9]; 9], (Shuffle, &str, Tone))| {
            let counts = counts.as_flattened().iter();
            let [least, most] = [counts.clone().min(), counts.max()]
                .map(|n| percent(share(*n.unwrap_or(&0), trials)));
            format!("{name}: {least} to {most}. ")
        };
        self.counts.iter().zip(SHUFFLES).map(range).collect()
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let chart = |(counts, (_, name, tone)): (&[[u32; 9]; 9], (Shuffle, &str, Tone))| {
            let rows = (1..)
                .zip(counts)
                .map(|(number, row)| Series::new(number, tone, row.map(|n| share(n, trials))));
            Chart::new(Kind::Heat, Unit::Percent, name, 1..=9, rows)
                .axes("Square", "Number")
                .expecting("Fair", 1.0 / 9.0)
        };
        self.counts.iter().zip(SHUFFLES).map(chart).collect()
    }
}

/// Both loops, on every sequence of draws.
pub(super) struct Reach {
    next: u32,
    censuses: [Census; 2],
}

impl Default for Reach {
    fn default() -> Self {
        Self { next: 0, censuses: [Shuffle::FisherYates, Shuffle::Sattolo].map(Census::new) }
    }
}

impl Experiment for Reach {
    const NAME: &'static str = "memory-reach";
    const TRIALS: u32 = Census::LAYOUTS;
    const EXHAUSTIVE: bool = true;

    fn trial(&mut self, _: &mut Random) {
        self.censuses.iter_mut().for_each(|census| census.add(self.next));
        self.next += 1;
    }

    fn summary(&self, _: u32) -> String {
        let [fair, broken] = &self.censuses;
        let [fair, reached, at_home] =
            [fair.reached(), broken.reached(), broken.with_a_number_at_home()].map(format::number);
        format!(
            "The right loop reached {fair} layouts. The wrong one reached {reached}, and {at_home} of them leave any number in its own place."
        )
    }

    fn charts(&self, _: u32) -> Vec<Chart> {
        let bar =
            |(census, (_, name, tone)): (&Census, _)| (name, tone, f64::from(census.reached()));
        vec![Chart::compare::<&str>(
            Unit::Count,
            "Different layouts reached",
            self.censuses.iter().zip(SHUFFLES).map(bar),
        )]
    }
}
