use super::{objects, printed};

#[test]
fn plays_each_seed_to_the_end_and_any_one_again_alone() {
    let games = objects("2048 play --seed 7 --count 2 --steps 200", "");
    assert_eq!(games[1], objects("2048 play --seed 8 --steps 200", "")[0]);
    for game in &games {
        let [score, best_tile, moves] =
            ["score", "best_tile", "moves"].map(|k| game[k].as_u64().unwrap());
        assert!(best_tile.is_power_of_two() && best_tile >= 256, "{game}");
        assert!(score > best_tile && moves > best_tile / 4, "{game}");
    }
    assert!(
        printed("2048 play --seed 7 --steps 200", "")
            .starts_with(&format!("seed 7: {} points", games[0]["score"]))
    );
}

#[test]
fn nine_squares_end_sooner_than_sixteen() {
    let moves = |size| {
        objects(&format!("2048 play --seed 7 --steps 200 --size {size}"), "")[0]["moves"].as_u64()
    };
    assert!(moves(3) < moves(4));
}
