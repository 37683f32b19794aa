use crate::{objects, printed, refusal};

#[test]
fn check_reads_what_generate_prints_and_finds_the_same_logic() {
    for logic in ["simple", "pairs", "full"] {
        let verb = format!("minefield generate --size 9x9 --mines 10 --logic {logic} --seed 1");
        let boards = printed(&format!("{verb} --count 2"), "");
        assert_eq!(printed("minefield check", boards), format!("{logic}\n{logic}\n"));
    }
}

#[test]
fn generate_keeps_the_first_dig_clear() {
    let board = &objects("minefield generate --size 8x4 --mines 6 --first 0,0 --seed 1", "")[0];
    let layout = board["layout"].as_str().unwrap();
    assert_eq!((layout.len(), &layout[..2], &layout[8..10]), (32, "..", ".."));
    assert!(board["proved"] == true && board["attempts"].as_u64() >= Some(1));
}

#[test]
fn check_tells_a_guess_from_running_out_of_steps() {
    let fifty_fifty = "3 2 1 0 0 ..*... and a remark";
    assert_eq!(objects("minefield check", fifty_fifty)[0]["logic"], "guess");
    assert_eq!(printed("minefield check --steps 1", fifty_fifty), "unknown\n");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    assert!(refusal("minefield generate --size 4x4 --mines 8", "").contains("has room for 7"));
    assert!(refusal("minefield generate --size 101x4", "").contains("from 1 to 100"));
    assert!(refusal("minefield generate --first 30,0", "").contains("off the board"));
    let said = refusal("minefield check", "3 2 1 0 0 ..*...\n3 2 2 0 0 ..*...");
    assert_eq!(said, "error: standard input, line 2: the layout has 1 mine, not 2\n");
}
