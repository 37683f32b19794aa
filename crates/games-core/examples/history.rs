//! Writes the backup of a player of 30 games a day, for the browser's benchmark of storage.
//!
//! `cargo run --release --example history -- YEARS LAST_DAY > backup.json`
//!
//! Each day has all eight dailies, with their records, and the last 1,000 other games have theirs.
//! The games are modelled on those that were won in the fixtures.

use std::io::{BufWriter, Write, stdout};

use games_core::{
    Date, History, Random, Record,
    blocks::Blocks,
    dice::DiceLab,
    fifteen::Fifteen,
    link,
    memory::Memory,
    minefield::Minefield,
    session::{Playable, Request, Source},
    sudoku::Sudoku,
    twenty48::Twenty48,
    words::Words,
};
use serde_json::{Value, json};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1/every-mode");
const OTHER_RECORDS_A_GAME: usize = 1_000 / 8;

struct Player {
    days: Vec<Date>,
    random: Random,
    results: Vec<String>,
    records: Vec<String>,
}

/// A game that was won, and how it was counted.
struct Model<G: Playable> {
    record: Record<G>,
    case: Value,
}

fn models<G: Playable>(slot: &str) -> Vec<Model<G>> {
    let lines = std::fs::read_to_string(format!("{FIXTURES}/{}.jsonl", G::ID)).unwrap();
    let cases = lines.lines().map(|line| line.parse::<Value>().unwrap());
    let model = |case: Value| {
        let fragment = case["link"].as_str().unwrap().split_once('#').unwrap().1;
        Model { record: link::decode(fragment).unwrap(), case }
    };
    let is_wanted =
        |case: &Value| case["won"] == true && case["slot"].as_str().unwrap().starts_with(slot);
    cases.filter(is_wanted).map(model).collect()
}

impl Player {
    fn play<G: Playable>(&mut self, others_a_day: usize, slot: &str) {
        let (daily, others) = (models::<G>("daily").remove(0), models::<G>(slot));
        let (mut results, mut to_play) = (Vec::new(), self.days.len() * others_a_day);
        for (day, date) in self.days.clone().into_iter().enumerate() {
            let at = 1_000_000_000_000 + day as u64 * 86_400_000;
            results.push(self.result(&daily, date, None, at));
            let record = self.daily(&daily, date);
            self.keep(&record, date, None, at);
            for game in 1..=others_a_day as u64 {
                let (model, id) = (self.random.pick(&others).unwrap(), Some(self.random.seed()));
                results.push(self.result(model, date, id, at + game));
                if to_play <= OTHER_RECORDS_A_GAME {
                    self.keep(&model.record, date, id, at + game);
                }
                to_play -= 1;
            }
        }
        self.results.push(format!("\"{}\":{}", G::ID, Value::from(results)));
    }

    fn result<G: Playable>(
        &mut self,
        model: &Model<G>,
        date: Date,
        id: Option<u64>,
        at: u64,
    ) -> Value {
        let mut score = model.case["score"].clone();
        if let Some(figure) =
            score.as_object_mut().unwrap().iter_mut().find(|(unit, _)| *unit != "guesses")
        {
            *figure.1 = (figure.1.as_u64().unwrap() + 4 * u64::from(self.random.below(50))).into();
        }
        let (mode, won) = (&model.case["mode"], self.random.chance(9, 10));
        json!({"date": date, "id": id, "mode": mode, "won": won, "score": score, "at": at})
    }

    /// The date's board with as many of the model's moves as it will take, in a random order. A
    /// board that must be searched for is the model's own, or this would take an hour.
    fn daily<G: Playable>(&mut self, model: &Model<G>, date: Date) -> Record<G> {
        let request =
            Request { params: G::params(&model.record.setup), source: Source::Daily(date) };
        let Some(Ok(mut game)) = G::deal_at_once(&request).map(History::<G>::start) else {
            return model.record.clone();
        };
        let moves = &model.record.moves;
        for _ in 0..moves.len() * 10 {
            if game.played() < moves.len() {
                let _ = game.play(self.random.pick(moves).unwrap().clone());
            }
        }
        game.record().clone()
    }

    fn keep<G: Playable>(&mut self, record: &Record<G>, date: Date, id: Option<u64>, at: u64) {
        let times: Vec<u32> = record.moves.iter().map(|_| 200 + self.random.below(2_000)).collect();
        let progress = json!({
            "id": id.unwrap_or(self.random.seed()), "date": date, "daily": id.is_none(), "helped": false,
            "elapsed_ms": times.iter().sum::<u32>(), "begun": true, "finished": true, "played_at": at,
        });
        let (record, times) = (record.to_json(), Value::from(times));
        self.records.push(format!(
            r#"{{"slot":"past-1","progress":{progress},"record":{record},"times":{times}}}"#
        ));
    }
}

fn main() -> std::io::Result<()> {
    let [_, years, last_day] = &std::env::args().collect::<Vec<_>>()[..] else {
        panic!("give the number of years, and the last day")
    };
    let (days, last_day) =
        (years.parse::<i32>().unwrap() * 1_461 / 4, last_day.parse::<Date>().unwrap());
    let days = (1 - days..=0).map(|day| last_day.plus_days(day)).collect();
    let mut player =
        Player { days, random: Random::new(1), results: Vec::new(), records: Vec::new() };
    player.play::<Twenty48>(3, "free");
    player.play::<Blocks>(3, "free");
    player.play::<DiceLab>(2, "puzzle");
    player.play::<Fifteen>(3, "free");
    player.play::<Memory>(3, "free");
    player.play::<Minefield>(3, "free");
    player.play::<Sudoku>(2, "free");
    player.play::<Words>(3, "free");

    let (results, records) = (player.results.join(","), player.records.join(","));
    let mut file = BufWriter::new(stdout());
    write!(
        file,
        r#"{{"kind":"fairground-backup","version":1,"settings":{{}},"results":{{{results}}},"#
    )?;
    write!(file, r#""saves":[],"records":[{records}],"aside":{{}}}}"#)?;
    file.flush()
}
