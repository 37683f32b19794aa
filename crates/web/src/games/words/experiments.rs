use games_core::{
    Random,
    words::{Keyboard, Scoring, Word, Words, random_answer},
};

use crate::{
    figures::{Chart, Experiment, Kind, Series, Tone, Unit, percent, share},
    shell::format,
};

/// How often each scoring colours a letter the wrong number of times.
#[derive(Default)]
pub(super) struct WrongRows {
    /// Guesses by how often their commonest letter comes: once, twice, or more.
    guesses: [u32; 3],
    /// The same, for the wrong rows of each scoring.
    wrong: [[u32; 3]; 2],
}

impl WrongRows {
    const SCORINGS: [(Scoring, &str, Tone); 2] = [
        (Scoring::OnePass, "One pass", Tone::Broken),
        (Scoring::TwoPasses, "Two passes", Tone::Fair),
    ];
}

impl Experiment for WrongRows {
    const NAME: &'static str = "words-wrong-rows";
    const TRIALS: u32 = 100_000;

    fn trial(&mut self, random: &mut Random) {
        let (guess, answer) = (random_answer(random), random_answer(random));
        let most = guess.letters().into_iter().map(|letter| guess.count(letter)).max();
        let kind = most.unwrap_or(1).min(3) - 1;
        self.guesses[kind] += 1;
        for (wrong, (scoring, ..)) in self.wrong.iter_mut().zip(Self::SCORINGS) {
            wrong[kind] += u32::from(scoring.row(guess, answer).miscounted(answer).is_some());
        }
    }

    fn summary(&self, trials: u32) -> String {
        let [one, two] = self.wrong.map(|wrong| wrong.iter().sum::<u32>());
        let (one, two) = (percent(share(one, trials)), format::count(two, "row"));
        format!("One pass got {one} of rows wrong. Two passes got {two} wrong.")
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let scorings = || self.wrong.iter().zip(Self::SCORINGS);
        let overall = scorings()
            .map(|(wrong, (_, name, tone))| (name, tone, share(wrong.iter().sum::<u32>(), trials)));
        let by_kind = scorings().map(|(wrong, (_, name, tone))| {
            Series::new(name, tone, wrong.iter().zip(self.guesses).map(|(&n, of)| share(n, of)))
        });
        let kinds = ["No repeats", "A letter twice", "Three times"];
        vec![
            Chart::compare(Unit::Percent, "Rows marked wrongly", overall),
            Chart::new(Kind::Bars, Unit::Percent, "By the letters of the guess", kinds, by_kind),
        ]
    }
}

/// How many games have had a key drop to a worse mark, by each guess.
#[derive(Default)]
pub(super) struct ForgetfulKeys {
    /// For each keyboard.
    games: [[u32; Words::GUESSES]; 2],
}

impl ForgetfulKeys {
    const KEYBOARDS: [(Keyboard, &str, Tone); 2] = [
        (Keyboard::Latest, "Latest mark", Tone::Broken),
        (Keyboard::Best, "Best mark", Tone::Fair),
    ];
}

impl Experiment for ForgetfulKeys {
    const NAME: &'static str = "words-forgetful-keys";
    const TRIALS: u32 = 20_000;

    fn trial(&mut self, random: &mut Random) {
        let answer = random_answer(random);
        let guesses: [Word; Words::GUESSES] = std::array::from_fn(|_| random_answer(random));
        let rows = guesses.map(|guess| Scoring::TwoPasses.row(guess, answer));
        for (counts, (keyboard, ..)) in self.games.iter_mut().zip(Self::KEYBOARDS) {
            let mut dropped = false;
            for (turn, count) in counts.iter_mut().enumerate() {
                let drops =
                    |key| keyboard.mark(&rows[..=turn], key) < keyboard.mark(&rows[..turn], key);
                dropped |= guesses[turn].letters().into_iter().any(drops);
                *count += u32::from(dropped);
            }
        }
    }

    fn summary(&self, trials: u32) -> String {
        let [latest, best] = self.games.map(|counts| counts[Words::GUESSES - 1]);
        let (latest, best) = (percent(share(latest, trials)), format::count(best, "game"));
        format!("The latest mark took something back in {latest} of games; the best, in {best}.")
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let lines = self.games.iter().zip(Self::KEYBOARDS).map(|(counts, (_, name, tone))| {
            Series::new(name, tone, counts.map(|count| share(count, trials)))
        });
        let title = "Games in which a key has dropped";
        let chart = Chart::new(Kind::Lines, Unit::Percent, title, 1..=Words::GUESSES, lines);
        vec![chart.axes("Guesses made", "Share of games")]
    }
}
