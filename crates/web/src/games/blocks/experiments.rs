use games_core::{
    Random,
    blocks::{Dealer, LONGEST_WAIT, Shape, Supply},
};

use crate::figures::{Chart, Experiment, Kind, Series, Tone, Unit, percent, share};

const DEALERS: [(Dealer, &str, Tone); 2] =
    [(Dealer::Bag, "The bag", Tone::Fair), (Dealer::Independent, "Independent", Tone::Broken)];
/// Waits of this length and more share the last column.
const LAST_COLUMN: usize = 25;

/// For each dealer, how many pieces come between one long piece and the next.
#[derive(Default)]
pub(super) struct Waits {
    tallies: [Tally; 2],
}

#[derive(Default)]
struct Tally {
    /// How many waits there were of each length.
    counts: [u32; LAST_COLUMN + 1],
    longest: usize,
}

impl Tally {
    /// The share of waits that were as long as the bag's limit, or longer.
    fn share_of_long_waits(&self, trials: u32) -> f64 {
        share(self.counts[LONGEST_WAIT as usize..].iter().sum::<u32>(), trials)
    }
}

impl Experiment for Waits {
    const NAME: &'static str = "blocks-waits";
    const TRIALS: u32 = 200_000;

    fn trial(&mut self, random: &mut Random) {
        for (tally, (dealer, ..)) in self.tallies.iter_mut().zip(DEALERS) {
            let mut supply = Supply::new(dealer, random.seed());
            let mut wait_for_long_piece =
                || (0..).take_while(|_| supply.draw() != Shape::I).count();
            // The wait before the first one is not between two.
            wait_for_long_piece();
            let wait = wait_for_long_piece();
            tally.counts[wait.min(LAST_COLUMN)] += 1;
            tally.longest = tally.longest.max(wait);
        }
    }

    fn summary(&self, trials: u32) -> String {
        let [bag, independent] = &self.tallies;
        let missed = percent(independent.share_of_long_waits(trials));
        let (bag, independent) = (bag.longest, independent.longest);
        format!(
            "The bag’s longest wait was {bag}. Independent draws missed twelve times running in \
             {missed} of waits, and their longest was {independent}."
        )
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let label = |wait| format!("{wait}{}", if wait == LAST_COLUMN { "+" } else { "" });
        let tallies = || self.tallies.iter().zip(DEALERS);
        let series = tallies().map(|(tally, (_, name, tone))| {
            Series::new(name, tone, tally.counts.map(|count| share(count, trials)))
        });
        let bars = tallies()
            .map(|(tally, (_, name, tone))| (name, tone, tally.share_of_long_waits(trials)));
        let labels = (0..=LAST_COLUMN).map(label);
        vec![
            Chart::new(Kind::Columns, Unit::Percent, "Waits for the long piece", labels, series)
                .axes("Pieces in between", "Share of waits"),
            Chart::compare(Unit::Percent, "Waits of twelve or more", bars),
        ]
    }
}
