//! What the crate's tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::{Game, History, Outcome, Random, Record, link};

/// Settings for a property test that tries the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

/// `text` cut short, or with a few characters dropped, doubled or replaced.
pub(crate) fn mangled(text: &str, random: &mut Random) -> String {
    const SPLINTERS: [&str; 14] =
        ["", "0", "1", "9", "255", "4294967295", "-", "\"", ",", "]", "*", " ", "\n", "é"];
    let mut pieces: Vec<String> = text.chars().map(String::from).collect();
    if random.chance(1, 5) {
        pieces.truncate(random.index(pieces.len()));
    } else {
        for _ in 0..=random.below(3) {
            let at = random.index(pieces.len());
            pieces[at] = match random.below(4) {
                0 => pieces[at].repeat(2),
                1 => pieces[random.index(pieces.len())].clone(),
                _ => SPLINTERS[random.index(SPLINTERS.len())].into(),
            };
        }
    }
    pieces.concat()
}

/// How many inputs a fuzzing test tries: `usual`, or `FAIRGROUND_FUZZ` times as many.
pub(crate) fn fuzz_rounds(usual: usize) -> usize {
    usual * std::env::var("FAIRGROUND_FUZZ").map_or(1, |times| times.parse().expect("a number"))
}

/// One of the samples, with pieces of others put in, pieces cut out or repeated, and [`mangled`].
pub(crate) fn spliced(samples: &[String], random: &mut Random) -> String {
    let sample = |random: &mut Random| Vec::from_iter(samples[random.index(samples.len())].chars());
    let span = |length: usize, random: &mut Random| {
        let (start, most) = (random.index(length + 1), [2, 12, 400][random.index(3)]);
        start..length.min(start + random.index(most))
    };
    let mut text = sample(random);
    for _ in 0..random.below(4) {
        let (other, place) = (sample(random), span(text.len(), random));
        let piece = match random.below(4) {
            0 => Vec::new(),
            1 => text[place.clone()].repeat(2 + random.index(9)),
            2 => {
                Vec::from_iter(char::from_u32(random.index([0x80, 0x2700][place.len() % 2]) as u32))
            }
            _ => other[span(other.len(), random)].to_vec(),
        };
        text.splice(place, piece);
    }
    let text = String::from_iter(text);
    if text.is_empty() || random.chance(1, 2) { text } else { mangled(&text, random) }
}

/// Asserts that a real record survives JSON and a link, and that damaged copies of it are
/// refused or replayed without a panic.
pub(crate) fn assert_record_is_robust<G: Game>(record: &Record<G>) {
    let json = record.to_json();
    let back = link::decode::<G>(&link::encode(record)).unwrap();
    assert_eq!(History::replay(back).unwrap().record().to_json(), json);

    let mut random = Random::named(G::ID);
    let refused = (0..3_000)
        .map(|_| Record::<G>::from_json(&mangled(&json, &mut random)).and_then(History::replay))
        .filter(Result::is_err)
        .count();
    assert!(refused > 0);
}

/// The smallest game whose position depends on every move and on their order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tally(u32);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("zero adds nothing")]
pub(crate) struct Zero;

impl Game for Tally {
    const ID: &'static str = "tally";
    type Setup = u32;
    type Move = u32;
    type Effect = ();
    type Error = Zero;

    fn start(setup: &u32) -> Result<Self, Zero> {
        Ok(Self(*setup))
    }

    fn play(&mut self, step: &u32) -> Result<(), Zero> {
        self.0 = self.0.wrapping_mul(31).wrapping_add(step.checked_sub(1).ok_or(Zero)?);
        Ok(())
    }

    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }

    fn is_broken(_: &u32) -> bool {
        false
    }
}

/// A game of [`Tally`] that is `length` moves old.
pub(crate) fn tally(length: usize) -> History<Tally> {
    let moves = (0..length as u32).map(|turn| 1 + turn % 7).collect();
    History::replay(Record { setup: 5, moves }).unwrap()
}
