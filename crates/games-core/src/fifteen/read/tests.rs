use super::*;
use crate::{
    Date, Random, Record,
    fifteen::{Fifteen, Setup, Shuffle, Size},
    link,
    testing::{fuzz_rounds, spliced},
};

const TILES: [u8; 9] = [1, 2, 3, 4, 0, 6, 7, 5, 8];
const ROWS: &str = "1 2 3\n4 0 6\n7 5 8\n";

fn forms() -> Vec<String> {
    let setup = Setup { board: TILES.to_vec().try_into().unwrap(), shuffle: None };
    let link = link::encode(&Record::<Fifteen> { setup, moves: vec![5] });
    let mut forms = vec![
        format!("Try this (https://example.org/fifteen/#{link})."),
        format!("3\n{ROWS}"),
        format!("3 3\n{ROWS}"),
        format!("Puzzle 7, 4.12.2026\n12\n\n{ROWS}\n42"),
        format!("Start:\n{ROWS}\nGoal:\n1 2 3\n4 5 6\n7 8 0"),
        format!("{ROWS}\n{ROWS}"),
        format!("[code]{}[/code]", ROWS.trim()),
        format!("```text\n{ROWS}```"),
    ];
    forms.extend(
        [
            "1 2 3 4 0 6 7 5 8",
            "1,2,3,4,9,6,7,5,8",
            "1,2,3,4,,6,7,5,8",
            "1\t2\t3\r\n4\t.\t6\r\n7\t5\t8\r\n",
            "[[1, 2, 3], [4, x, 6], [7, 5, 8]]",
            "{\"size\": 3, \"tiles\": [[1, 2, 3], [4, null, 6], [7, 5, 8]]}",
            "int board[3][3] = {\n  {1, 2, 3},\n  {4, 0, 6},\n  {7, 5, 8}\n};",
            "[\n1,\n2,\n3,\n4,\n0,\n6,\n7,\n5,\n8\n]",
            "|01|02|03|\n|04|__|06|\n|07|05|08|",
            "+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 |   | 6 |\n| 7 | 5 | 8 |",
            "┌──┐\n│1 2 3│\n│4   6│\n│7 5 8│\n└──┘",
            "1\u{a0}2 3/4 - 6/7 5 8",
            "123406758",
            "123\n4_6\n758",
            "Is 123/406/758 solvable?",
            "I am stuck at 1, 2, 3, 4, 0, 6, 7, 5, 8.",
            "https://example.org/8-puzzle?state=1-2-3-4-0-6-7-5-8&moves=2",
            "3x3:1,2,3,4,0,6,7,5,8",
            "3 1 2 3 4 0 6 7 5 8",
            "1,2,3\n4,,6\n7,5,8",
            "Mine;;;;\n;;;;\n;1;2;3;\n;4;;6;\n;;;;\n;7;5;8.0;\n;;;;",
            "\"1\",\"2\",\"3\"\n\"4\",\"\",\"6\"\n\"7\",\"5\",\"8\"",
            "Row 1: 1 2 3\nRow 2: 4 * 6\nRow 3: 7 5 8",
        ]
        .map(String::from),
    );
    forms
}

#[test]
fn reads_every_usual_way_of_writing_a_board() {
    let misread = |form: &String| {
        let read = read_all(form).map(|boards| Vec::from_iter(boards.into_iter().map(Vec::from)));
        (read != Ok(vec![TILES.into()])).then(|| format!("{form}\n{read:?}\n"))
    };
    let misread: String = forms().iter().filter_map(misread).collect();
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn larger_boards_and_days_are_read_too() {
    let mut random = Random::new(1);
    for size in Size::ALL {
        let board = Shuffle::Array.board(size, &mut random);
        let rows = board.tiles().chunks(size.side()).map(|row| format!("{row:2?}\n"));
        let rows = String::from_iter(rows).replace([',', '[', ']'], "");
        for text in [format!("{:?}", board.tiles()), rows.replace(" 0", "  "), rows] {
            assert_eq!(text.parse().as_ref(), Ok(&board), "{text}");
        }
    }
    assert_eq!("123456789ABCDEF0".parse(), Ok(Board::solved(Size::Four)));
    let daily = Setup::daily(Date::new(2027, 1, 4).unwrap()).board;
    assert_eq!("https://example.org/fifteen/daily/?date=2027-01-04".parse(), Ok(daily));
}

#[test]
fn names_the_cause_of_a_refusal() {
    use ReadError::{Link, NotATile, Nothing, Row, Several, TooLong};
    for (text, error) in [
        ("", Nothing),
        ("1 2 three", NotATile("three".into())),
        ("1 -2 3", NotATile("-2".into())),
        ("1 2 3\n4 o 6\n7 5 8", NotATile("o".into())),
        ("l 2 3\n4 0 6\n7 5 8", NotATile("l".into())),
        ("1 2 3\n4 6\n7 5 8", Row { row: 2, found: 2, wanted: 3 }),
        ("1,2,3\n4,6\n7,5,8", Row { row: 2, found: 2, wanted: 3 }),
        ("1 2 3\n4 0 6", Error::Count(6).into()),
        ("1 2 3 4 5 6 7 9 0", Error::NoSuchTile { tile: 9, highest: 8 }.into()),
        ("1 2 3 4 5 6 7 _ _", Error::Repeated { tile: 0, missing: 8 }.into()),
        ("123406758\n123456708", Several(2)),
        ("https://example.org/fifteen/#1.eJyrVipLLSrOzM9T", Link(link::LinkError::Damaged)),
        (&"1 ".repeat(MAX_BYTES), TooLong),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
    }
}

#[test]
fn a_list_keeps_every_line_and_passes_over_no_slip() {
    assert_eq!(read_all(&"123406758\n".repeat(3)).map(|boards| boards.len()), Ok(3));
    assert_eq!(read_all(&format!("3\n{ROWS}").repeat(99)).map(|boards| boards.len()), Ok(99));
    assert_eq!(read_all("123406758\n123456780").map(|boards| boards.len()), Ok(2));
    assert_eq!(read_all("123406758\n\n1 2 3 4 0 6 7 5").map_err(|error| error.line), Err(3));
}

#[test]
fn fuzzed_text_is_refused_or_is_a_whole_board() {
    let (forms, mut random) = (forms(), Random::new(1));
    for _ in 0..fuzz_rounds(5_000) {
        let text = spliced(&forms, &mut random);
        for board in read_all(&text).unwrap_or_default() {
            let mut tiles = board.tiles().to_vec();
            tiles.sort_unstable();
            assert!(tiles.into_iter().eq(0..board.size().squares() as u8), "{text}");
        }
    }
}
