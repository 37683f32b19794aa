use super::*;
use crate::{
    Budget, Date, Game, History, Random, Record,
    link::{self, LinkError},
    sudoku::{Candidate, Move, Setup, Solutions, Sudoku, solutions},
    testing::{fuzz_rounds, spliced},
};

/// Its fifth row and its first column are empty, which is what trips readers up.
const PUZZLE: &str =
    ".3..7.....6.195....98....6..2..6...3..........1..2...6..1...28....419..5....8..79";

/// The puzzle with a blank of choice, each row written by `row` from its number and its cells.
fn written(blank: &str, row: impl Fn(usize, Vec<String>) -> String) -> String {
    write(PUZZLE, blank, row)
}

fn write(puzzle: &str, blank: &str, row: impl Fn(usize, Vec<String>) -> String) -> String {
    let cells: Vec<_> = puzzle.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    (1..).zip(cells.chunks(9)).map(|(number, cells)| row(number, cells.to_vec())).collect()
}

fn rows(blank: &str, between: &str) -> String {
    written(blank, |_, cells| cells.join(between) + "\n")
}

fn boxed(blank: &str, bar: &str, rule: &str) -> String {
    let body = written(blank, |number, cells| {
        let boxes: Vec<_> = cells.chunks(3).map(|three| format!(" {} ", three.join(" "))).collect();
        format!("{bar}{}{bar}\n{}", boxes.join(bar), if number % 3 == 0 { rule } else { "" })
    });
    format!("{rule}{body}")
}

fn forms() -> Vec<String> {
    let zeros = PUZZLE.replace('.', "0");
    let mut forms = vec![
        format!("\u{FEFF} {PUZZLE}  # rated 2.3\r\n"),
        format!("https://example.org/9x9?id=12&bd={zeros}&level=3"),
        format!("{}\n{}", &PUZZLE[..72], &PUZZLE[72..]),
        format!("{}\n{}\n{}", &zeros[..27], &zeros[27..54], &zeros[54..]),
        format!("0000183b305c {zeros}  1.2"),
        format!("quiz,solution\n{zeros},{}", PUZZLE.replace('.', "1")),
        format!("{{\"puzzle\": \"{PUZZLE}\"}}"),
        format!("Grid 01\n2026-12-01\n{}\nPage 42\n", rows("0", "")),
        format!("[Puzzle]\n{}[State]\n{}", rows(".", ""), rows("1", "")),
        format!("```\n{}```", rows(".", " ")),
        format!("---------\n{}---------\n", rows(".", "")),
        format!("Easy,,,,,,,,\n,,,,,,,,\n{}", rows("", ",").replacen(",3", ",3.0", 1) + "\n"),
        format!("A;B;C;D;E;F;G;H;I\n{}", rows("", ";")),
        format!("  1 2 3 4 5 6 7 8 9\n{}", written(".", |n, c| format!("{n} {}\n", c.join(" ")))),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            written("", |n, c| format!("{},{}\n", n - 1, c.join(",")))
        ),
        format!("[\n{}]", written("0", |_, cells| format!("  [{}],\n", cells.join(", ")))),
        format!("grid = [{}]", written("null", |_, cells| format!("[{}],", cells.join(",")))),
        written(".", |number, cells| format!("Row {number}: {}\n", cells.concat())),
        written(".", |n, c| format!("{} | {}\n", char::from(b'@' + n as u8), c.join(" "))),
        written(" ", |number, cells| {
            let rule = if number == 1 { "|---".repeat(9) + "|\n" } else { String::new() };
            format!("| {} |\n{rule}", cells.join(" | "))
        }),
        written(".", |_, cells| cells.concat() + "/"),
        written("0", |_, cells| cells.join(" ") + " "),
        written(".", |_, cells| format!("> {}\r\r", cells.concat())),
        rows(".", "").replace("...", "…").replace('7', "７"),
        rows("", "\t"),
        rows("\"\"", ","),
        rows(" ", ""),
        boxed(".", "|", ".-------.-------.-------.\n"),
        boxed("·", "│", "├───────┼───────┼───────┤\n"),
        boxed(" ", "|", "+-------+-------+-------+\n"),
        boxed("-", "|", "*-----------------------*\n"),
    ];
    for blank in ["0", "_", "-", "*", "x", "?"] {
        forms.extend([PUZZLE.replace('.', blank), rows(blank, ""), rows(blank, "\u{A0}")]);
    }
    forms
}

#[test]
fn every_ordinary_form_reads_the_same() {
    let misread = |form: &String| {
        let read = form.parse::<Grid>().map(String::from);
        (read != Ok(PUZZLE.into())).then(|| format!("{form}\n{read:?}\n"))
    };
    let misread: String = forms().iter().filter_map(misread).collect();
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn a_doubtful_paste_is_refused_with_its_cause() {
    use ReadError::*;
    let plain = rows(".", "");
    for (text, error) in [
        ("Hello".into(), Nothing),
        (PUZZLE[1..].into(), Cells(1, 80)),
        (format!("{PUZZLE}\n{PUZZLE}5"), Cells(2, 82)),
        (format!("{PUZZLE}\n{FAIR}"), Several(2)),
        (format!("{FAIR}."), Cells(1, 82)),
        (format!("{},{SOLUTION}", &FAIR[1..]), Cells(1, 80)),
        (format!("{FAIR}\n{}", FAIR.replacen('1', "l", 1)), Stranger(2, "l".into())),
        (
            format!(
                "x = [[{}]]",
                rows("0", ", ").trim().replace('\n', "], [").replacen("0, ", "", 1)
            ),
            Cells(1, 8),
        ),
        (
            format!("[{}]", rows("0", ",").replace('\n', ",").replacen('3', "Infinity", 1)),
            Stranger(1, "Infinity".into()),
        ),
        ("12 3 45 6 78 9 12 34\n".into(), Cells(1, 8)),
        ("3x3:e8d7_8a5".into(), Damaged(1, "a game ID of Solo")),
        ("3x3#123456789012".into(), Elsewhere(1, "a random seed of Solo".into())),
        ("see https://example.org/p/abc".into(), Elsewhere(1, "a link to example.org".into())),
        ("https://example.org/sudoku/#1.eJyrVipLLSrOzM9T".into(), Link(1, LinkError::Damaged)),
        ("3x3x:f4b7b2".into(), Variant(1, "diagonal".into())),
        (format!("{{\"puzzle\":\"{FAIR}\",\"cages\":[{{}}]}}"), Variant(1, "killer".into())),
        (format!("https://example.org/jigsaw?bd={FAIR}"), Variant(1, "jigsaw".into())),
        ("1....2\n".repeat(6), Variant(1, "6 × 6".into())),
        (format!("{}\n{PUZZLE}", &PUZZLE[..30]), Cells(1, 30)),
        (plain[10..].into(), Rows(1, 8)),
        (plain.replace("195", "19"), Cells(2, 8)),
        (plain.replace("195", "l95"), Stranger(2, "l".into())),
        (format!("123456789\n{}", plain.replace("79", "7")), Cells(10, 8)),
        (rows(".", " ").replace("9 5", "29 58"), Marks(2)),
        (rows("", ",").replace("9,5", "#REF!,5"), Stranger(2, "#REF".into())),
        // The empty column could be the puzzle's first or its last.
        (written("", |_, cells| cells.join(",") + ",\n"), Columns(1, 10)),
    ] {
        assert_eq!(text.parse::<Grid>(), Err(error), "{text}");
    }
}

#[test]
fn one_cell_is_not_called_cells() {
    assert!(read_all("5").unwrap_err().to_string().starts_with("line 1 has 1 cell, but"));
}

#[test]
fn puzzles_may_follow_one_another() {
    let [one, other] = [PUZZLE, FAIR].map(|line| line.parse::<Grid>().unwrap());
    let text = format!("{PUZZLE}\nGrid 02\n{}\n{}", fair_rows("0", ""), rows("0", ""));
    assert_eq!(read_all(&text), Ok(vec![one, other, one]));
    let eased = FAIR.replacen('.', "4", 1);
    assert_eq!(read_all(&format!("{FAIR}\n{eased}")).map(|grids| grids.len()), Ok(2));
    assert_eq!(read_all(&format!("{FAIR}\n").repeat(3)), Ok(vec![other; 3]));
    assert_eq!(read_all(&format!("{FAIR}\n{SOLUTION}\n{PUZZLE}")), Ok(vec![other, one]));
}

/// Unlike [`PUZZLE`], it has one solution, which lets the reader choose between readings.
const FAIR: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn fair_rows(blank: &str, between: &str) -> String {
    write(FAIR, blank, |_, cells| cells.join(between) + "\n")
}

fn fair_game(moves: Vec<Move>) -> History<Sudoku> {
    let setup = Grid::try_from(FAIR.to_owned()).unwrap().into();
    History::replay(Record { setup, moves }).unwrap()
}

/// A 4 in the first blank, and every mark but a 2 in the second.
fn begun() -> Vec<Move> {
    vec![Move::Put(Candidate(2, 4)), Move::Auto(true), Move::Strike(vec![Candidate(3, 2)])]
}

fn surrounded_forms() -> Vec<String> {
    let (zeros, plain) = (FAIR.replace('.', "0"), fair_rows(".", ""));
    let array = |blank, open: &str, close: &str| {
        write(FAIR, blank, |_, cells| format!("{open}{}{close}", cells.join(", ")))
    };
    let solved = write(SOLUTION, "", |_, cells| cells.concat() + "\n");
    let trimmed =
        |text: String| String::from_iter(text.lines().map(|it| it.trim_end().to_owned() + "\n"));
    let boxes =
        |cells: Vec<String>| Vec::from_iter(cells.chunks(3).map(|it| it.join(" "))).join(" | ");
    vec![
        format!("Can you do {zeros}? It took me 12:30."),
        format!("Try **{FAIR}**."),
        format!("Try {FAIR}."),
        format!("<a href=\"https://example.org/?p=%22{zeros}%22\">here</a>"),
        format!("https://example.org/puzzle-12-{zeros}.html"),
        format!("Puzzle 12: {}", fair_rows("0", " ").replace('\n', " ")),
        format!("{{\"rows\": \"{}\"}}", plain.replace('\n', "\\n")),
        format!("<pre>{}</pre>", plain.replace('\n', "<br>")),
        format!("[quote][code]{}[/code][/quote]", plain.trim()),
        format!("Stuck on this {} any ideas", plain.trim()),
        format!("4.12.2026\n{plain}"),
        format!("123454321\n{plain}"),
        format!("Number 203948571\n\nEasy\n{plain}42"),
        format!("Wrapped:\n{}\n{}", &FAIR[..60], &FAIR[60..]),
        format!("let grid: [[u8; 9]; 9] = [\n{}];", array("0", "    [", "], // a row\n")),
        format!("vec![{}]", array("None", "vec![", "],")),
        format!("m <- matrix(c({}), 9, 9)", array("NA", "", ",\n")),
        format!("array([{}], dtype=int8)", array("0.", "[", "],\n")),
        format!("{{\"id\": 7, \"grid\": [{}]}}", array("\"\"", "[", "],")),
        format!("{{\n\"grid\": [\n{}]\n}}", array("null", "[\n", "\n],\n").replace(", ", ",\n")),
        format!("{{\"solution\": \"{SOLUTION}\", \"grid\": [{}]}}", array("0", "[", "],")),
        format!("grid:\n{}", array("0", "  - [", "]\n")),
        format!("{SOLUTION},{zeros}"),
        format!("{plain}\n{FAIR}"),
        format!("Solution\n{solved}\nPuzzle\n{plain}"),
        format!(
            "{}\n,,,,,,,,\n{}",
            fair_rows("", ","),
            write(SOLUTION, "", |_, c| c.join(",") + "\n")
        ),
        plain
            .lines()
            .zip(solved.lines())
            .map(|(left, right)| format!("{left}   {right}\n"))
            .collect(),
        trimmed(fair_rows("", "\t")),
        trimmed(fair_rows(" ", "")),
        trimmed(write(FAIR, " ", |_, cells| boxes(cells) + "\n")),
        FAIR.replace('.', "o"),
        fair_rows("#", " "),
        format!("https://example.org/play/{}\n{}", &zeros[..45], &zeros[45..]),
        format!("7,{}", fair_rows("0", ",").trim().replace('\n', ",")),
        format!("{{{}}}", array("0", "new int[]{", "}, /* a row */\n")),
        write(FAIR, "", |_, cells| format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"))),
        write(FAIR, " ", |_, cells| cells.join(" & ") + " \\\\ \\hline\n"),
        write(FAIR, "0", |_, cells| cells.join(".000e+00 ") + ".000e+00\n"),
        "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9".into(),
        "https://example.org/play/?s=5NlQ19j9mGca3OIN1bWGk2m41TjS79".into(),
        format!("Look: https://example.org/sudoku/#{}.", link::encode(fair_game(vec![]).record())),
    ]
}

#[test]
fn the_puzzle_is_found_among_other_things() {
    let misread = |form: &String| {
        let read = read_all(form).map(|grids| Vec::from_iter(grids.into_iter().map(String::from)));
        (read != Ok(vec![FAIR.into()])).then(|| format!("{form}\n{read:?}\n"))
    };
    let misread: String = surrounded_forms().iter().filter_map(misread).collect();
    assert!(misread.is_empty(), "{misread}");
}

/// The game of [`begun`], as other programs write it.
fn begun_forms() -> Vec<String> {
    let history = fair_game(begun());
    let game = history.game();
    let bits = |cell| game.marks(cell).iter().map(|digit| 1 << (digit - 1)).sum::<u32>();
    let each = |write: &dyn Fn(usize, u8) -> String| {
        String::from_iter((0..81).map(|cell| write(cell, game.grid()[cell])))
    };
    let marks = |placed: &str| {
        each(&|cell, digit| {
            let marks = String::from_iter(game.marks(cell).iter().map(|mark| mark.to_string()));
            let word = if digit == 0 { marks } else { digit.to_string() };
            format!(
                "{}{word}{}",
                if cell == 2 { placed } else { "" },
                if cell % 9 == 8 { "\n" } else { " " }
            )
        })
    };
    let base_36 = |value: u32| {
        String::from_iter([value / 36, value % 36].map(|it| char::from_digit(it, 36).unwrap()))
    };
    let place = |cell, digit| match game.grid()[cell] == digit || game.marks(cell).contains(digit) {
        true => char::from(b'0' + digit),
        false => '.',
    };
    let places = |cell: usize, digits: std::ops::RangeInclusive<u8>| {
        String::from_iter(digits.map(|digit| place(cell, digit)))
    };
    let third = |line: usize| {
        let first = (line % 3 * 3) as u8 + 1;
        String::from_iter(
            (0..9).map(|column| places(line / 3 * 9 + column, first..=first + 2) + " "),
        ) + "\n"
    };
    vec![
        format!(
            "{FAIR}\n{}",
            each(&|cell, _| places(cell, 1..=9) + if cell % 9 == 8 { "\n" } else { "" })
        ),
        format!("{FAIR}\n{}", String::from_iter((0..27).map(third))),
        format!("{FAIR}\n\n{}", marks("").replacen(" 26 ", " *26 ", 1)),
        format!(":0000:x:{}:214::", FAIR.replacen('.', "+4", 1)),
        format!("https://example.org/sudoku/#{}", link::encode(history.record())),
        "https://example.org/?bd=S9B".to_owned()
            + &each(&|cell, digit| match digit {
                0 => base_36(18 + bits(cell)),
                _ => base_36(u32::from(digit) + if cell == 2 { 9 } else { 0 }),
            }),
        format!(
            "<game data=\"version: 3&#10;{}\"/>",
            each(&|cell, digit| format!(
                "{digit}|{}|{}|",
                bits(cell),
                u8::from(digit == 0 || cell == 2)
            ))
        ),
    ]
}

#[test]
fn play_goes_on_from_pasted_digits_and_marks() {
    let meant = fair_game(begun());
    for form in begun_forms() {
        let pasted: Pasted = form.parse().unwrap_or_else(|cause| panic!("{cause}: {form}"));
        assert_eq!(pasted.clues().to_string(), FAIR, "{form}");
        let game = fair_game(pasted.moves()).game().clone();
        // A cell with one mark left may be written as if it were filled.
        let options = |game: &Sudoku, cell: usize| match game.grid()[cell] {
            0 => Vec::from_iter(game.marks(cell).iter()),
            digit => vec![digit],
        };
        assert_eq!((game.grid()[2], options(&game, 3)), (4, vec![6]), "{form}");
        let is_kept =
            |cell| options(&game, cell).iter().all(|it| options(meant.game(), cell).contains(it));
        assert!((0..81).all(|cell| is_kept(cell) && !options(&game, cell).is_empty()), "{form}");
    }
}

#[test]
fn a_few_notes_are_the_players_own_and_a_solution_is_not_played() {
    let noted: Pasted = fair_rows(".", " ").replacen('.', "24", 1).parse().unwrap();
    assert_eq!(noted.moves(), [2, 4].map(|digit| Move::Mark(Candidate(2, digit))));
    assert_eq!(format!("{FAIR}\n{SOLUTION}").parse::<Pasted>().unwrap().moves(), []);
}

#[test]
fn marks_without_clues_become_a_puzzle_with_their_solution() {
    // Each cell has its digit and a 1, so only the cells of the 1s look like clues.
    let places = SOLUTION.chars().flat_map(|digit| {
        ('1'..='9').map(move |place| if place == digit || place == '1' { place } else { '.' })
    });
    let clues: Grid = String::from_iter(places).parse().unwrap();
    let found = solutions(&clues, &mut Budget::new(100_000));
    assert_eq!(found, Ok(Solutions::One(SOLUTION.parse().unwrap())));
}

#[test]
fn a_link_to_a_day_is_that_days_puzzle() {
    let daily = Setup::daily(Date::new(2027, 1, 4).unwrap(), &mut Budget::new(2_000_000)).unwrap();
    assert_eq!("https://example.org/sudoku/daily/?date=2027-01-04".parse(), Ok(daily.givens));
}

#[test]
fn fuzzed_pastes_never_panic_and_their_moves_are_legal() {
    let (forms, mut random) =
        ([forms(), surrounded_forms(), begun_forms()].concat(), Random::new(1));
    let mut refused = 0;
    for _ in 0..fuzz_rounds(5_000) {
        let text = spliced(&forms, &mut random);
        let Ok(pasted) = text.parse::<Pasted>() else {
            refused += 1;
            continue;
        };
        if let Ok(mut game) = Sudoku::start(&pasted.clues().into()) {
            assert!(pasted.moves().iter().all(|step| game.play(step).is_ok()), "{text}");
        }
    }
    assert!(refused > 1_000);
}
