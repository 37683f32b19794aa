use games_core::{
    Game, Outcome, Random,
    minefield::{Dealt, Field, Generator, Laying, Logic, Minefield, Move, Verdict},
};

use super::wording;
use crate::figures::{Chart, Experiment, Tone, Unit, percent, share};

const FIELDS: [Field; 3] = [Field::SMALL, Field::MEDIUM, Field::LARGE];

fn deal(field: Field, laying: Laying, random: &mut Random) -> Dealt {
    let random = Random::new(random.seed());
    let generator = Generator::new(field, field.middle(), laying, random, Generator::BUDGET);
    generator.expect("the standard boards have room").finish()
}

/// How often the very first dig is a mine.
#[derive(Default)]
pub(super) struct FirstDig {
    /// For each of [`FirstDig::LAYINGS`].
    deaths: [u32; 2],
}

impl FirstDig {
    const LAYINGS: [(Laying, &str, Tone); 2] = [
        (Laying::Blind, "Mines laid first", Tone::Broken),
        (Laying::Fair(Logic::Simple), "Mines laid after the dig", Tone::Fair),
    ];
}

impl Experiment for FirstDig {
    const NAME: &'static str = "minefield-first-dig";
    const TRIALS: u32 = 10_000;

    fn trial(&mut self, random: &mut Random) {
        for (deaths, (laying, ..)) in self.deaths.iter_mut().zip(Self::LAYINGS) {
            let setup = deal(Field::SMALL, laying, random).setup;
            let mut game = Minefield::start(&setup).expect("a dealt board is valid");
            game.play(&Move::Dig(Field::SMALL.middle())).expect("that is its first dig");
            *deaths += u32::from(game.outcome() == Outcome::Lost);
        }
    }

    fn summary(&self, trials: u32) -> String {
        let [blind, fair] = self.deaths.map(|deaths| percent(share(deaths, trials)));
        format!(
            "With the mines laid first, {blind} of games ended at once. Laid after, {fair} did."
        )
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let bar = |(&count, (_, name, tone))| (name, tone, share(count, trials));
        let density = share(Field::SMALL.mines() as u32, Field::SMALL.squares() as u32);
        let bars = self.deaths.iter().zip(Self::LAYINGS).map(bar);
        vec![
            Chart::compare(Unit::Percent, "Lost at the first dig", bars)
                .expecting("Squares that are mines", density),
        ]
    }
}

/// For each size, how many unchecked boards each logic can finish, and how many none can.
#[derive(Default)]
pub(super) struct Finishable {
    /// For each of [`FIELDS`].
    tallies: [Tally; 3],
}

/// A board that one logic finishes is counted under the greater ones too.
#[derive(Clone, Copy, Default)]
struct Tally {
    simple: u32,
    pairs: u32,
    full: u32,
    guess: u32,
}

impl Experiment for Finishable {
    const NAME: &'static str = "minefield-finishable";
    const TRIALS: u32 = 10_000;

    fn trial(&mut self, random: &mut Random) {
        for (tally, field) in self.tallies.iter_mut().zip(FIELDS) {
            match deal(field, Laying::Unchecked, random).verdict {
                Verdict::Needs(least) => {
                    tally.simple += u32::from(least == Logic::Simple);
                    tally.pairs += u32::from(least <= Logic::Pairs);
                    tally.full += 1;
                }
                Verdict::Guess => tally.guess += 1,
                Verdict::Unknown => {}
            }
        }
    }

    fn summary(&self, trials: u32) -> String {
        let [small, medium, large] = self.tallies.map(|tally| percent(share(tally.simple, trials)));
        let [.., of_large] = self.tallies;
        format!(
            "The two rules finished {small} of small boards, {medium} of medium and {large} of \
             large. However well you reason, {} of the large ones need a guess.",
            percent(share(of_large.guess, trials))
        )
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let chart = |(tally, field): (&Tally, Field)| {
            let bars = [
                ("Simple logic", Tone::Fair, share(tally.simple, trials)),
                ("Pairs logic", Tone::Fair, share(tally.pairs, trials)),
                ("Full logic", Tone::Fair, share(tally.full, trials)),
                ("Needs a guess", Tone::Broken, share(tally.guess, trials)),
            ];
            Chart::compare(Unit::Percent, wording::field(field), bars)
        };
        self.tallies.iter().zip(FIELDS).map(chart).collect()
    }
}
