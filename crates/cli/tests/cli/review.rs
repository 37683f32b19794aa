use games_core::{Record, fifteen::Fifteen, link};
use serde_json::json;

use crate::{objects, printed, refusal};

const RELEASE_1_LINKS: &str = include_str!("../../../games-core/tests/fixtures/v1/links.txt");

fn record(moves: &[u8]) -> String {
    let setup = json!({ "board": [1, 2, 3, 4, 5, 6, 7, 0, 8], "shuffle": null });
    json!({ "version": 1, "game": "fifteen", "setup": setup, "moves": moves }).to_string()
}

fn link_to(moves: &[u8]) -> String {
    let fragment = link::encode(&Record::<Fifteen>::from_json(&record(moves)).unwrap());
    format!("https://example.org/games/fifteen/#{fragment}")
}

#[test]
fn a_record_and_its_link_get_the_same_review() {
    let input = format!(
        "# Two ways\r\n{}\r\n\r\nBeat this: {}.\r\n{}",
        record(&[5, 5, 8]),
        link_to(&[5, 5, 8]),
        record(&[8])
    );
    let [of_record, of_link, flawless] = &objects("review", input)[..] else { panic!() };
    assert_eq!(of_record, of_link);
    assert_eq!((&of_record["game"], &of_record["clean"]), (&json!("fifteen"), &json!(false)));
    assert_eq!(of_record["figures"]["over_par"], 2);
    let moment = &of_record["moments"][0];
    assert_eq!(
        [&moment["move"], &moment["kind"], &moment["better"]],
        [&json!(0), &json!("detour"), &json!(8)]
    );
    assert_eq!((&flawless["clean"], &flawless["moments"]), (&json!(true), &json!([])));
    assert!(
        printed("review", record(&[5, 5, 8])).contains("Move 1: Sliding 5 down added 2 moves.")
    );
}

#[test]
fn a_game_that_is_not_legal_is_refused_with_its_line_and_move() {
    let said = refusal("review", format!("{}\n{}", record(&[8]), link_to(&[5, 1])));
    assert!(said.contains("line 2") && said.contains("move 2 breaks the rules"), "{said}");
    assert!(refusal("review", "hello").contains("neither a record nor a link"));
    assert!(refusal("review", record(&[]).replace("fifteen", "chess")).contains("none of"));
}

#[test]
fn release_1s_links_are_reviewed_without_times() {
    let links = RELEASE_1_LINKS.split_whitespace().filter(|word| word.contains("#1."));
    let links: Vec<&str> = links.collect();
    let reviews = objects("review", links.join("\n"));
    assert!(links.len() >= 8 && reviews.len() == links.len());
    assert!(reviews.iter().all(|review| review["figures"].get("moves_per_second").is_none()));
}
