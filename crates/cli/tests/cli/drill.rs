use std::collections::BTreeSet;

use games_core::{
    Game, History, Record,
    minefield::{Minefield, Move},
};

use crate::{objects, printed, refusal};

#[test]
fn every_listed_topic_deals_a_record_that_review_accepts() {
    let topics = objects("drill --list", "");
    assert!(topics.len() >= 45 && topics.iter().all(|topic| topic["title"].is_string()));
    assert_eq!(objects("drill --list 2048", "").len(), 3);
    for game in BTreeSet::from_iter(topics.iter().map(|topic| topic["game"].as_str().unwrap())) {
        let topic =
            topics.iter().rfind(|topic| topic["game"] == game).unwrap()["topic"].as_str().unwrap();
        let drill = objects(&format!("drill {game} {topic} --seed 1"), "").remove(0);
        assert_eq!(objects("review", drill["record"].to_string())[0]["game"], game);
        assert!(!drill["answers"].as_array().unwrap().is_empty());
    }
}

#[test]
fn a_seed_names_its_drill_and_the_answers_are_moves() {
    let drills = objects("drill minefield 1-2-1 --seed 7 --count 3", "");
    assert_eq!(drills[2..], objects("drill Minefield 1-2-1 --seed 9", ""));
    let history =
        History::replay(Record::<Minefield>::from_json(&drills[0]["record"].to_string()).unwrap())
            .unwrap();
    for dig in serde_json::from_value::<Vec<Move>>(drills[0]["answers"].clone()).unwrap() {
        let mut game = history.game().clone();
        assert!(game.play(&dig).is_ok() && game.exploded().is_none());
    }
    assert!(printed("drill minefield 1-2-1 --seed 7", "").starts_with("Find the 1-2-1 pattern"));
}

#[test]
fn a_run_never_repeats_a_drill() {
    let drills = objects("drill fifteen finish --seed 1 --count 400", "");
    assert_eq!(
        BTreeSet::from_iter(drills.iter().map(|drill| drill["record"].to_string())).len(),
        400
    );
}

#[test]
fn an_unknown_game_or_topic_is_refused_with_those_that_there_are() {
    assert!(refusal("drill memory span", "").contains("minefield, 2048"));
    assert!(refusal("drill sudoku octopus", "").contains("skyscraper"));
    assert!(refusal("drill sudoku", "").contains("TOPIC"));
}
