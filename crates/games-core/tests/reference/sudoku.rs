use games_core::{
    Budget, Game, Outcome, Random,
    sudoku::{
        Grid, Hint, ReadError, Setup, Solutions, Sudoku, count, grade, read_all, read_setups,
        solutions,
    },
};

use crate::{awkward_pastes, cases};

fn ample() -> Budget {
    Budget::new(10_000_000)
}

#[test]
#[ignore = "needs the reference folder"]
fn counts_and_solutions_match_tdokus() {
    for case in cases("sudoku-counts.txt") {
        let fields: Vec<_> = case.split(':').collect();
        let puzzle: Grid = fields[0].parse().unwrap();
        assert_eq!(count(&puzzle, u32::MAX, &mut ample()).ok(), fields[1].parse().ok(), "{case}");
        if let ["1", solution] = fields[1..] {
            let expected = Solutions::One(solution.parse().unwrap());
            assert_eq!(solutions(&puzzle, &mut ample()), Ok(expected));
        }
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn every_paste_reads_the_same() {
    let read = |file| cases(&format!("sudoku-pastes/{file}")).join("\n").parse::<Grid>();
    let expected = cases("sudoku-pastes/line-dots.txt").concat();
    let files = "boxed.txt headers.sdk line-dots.txt line-zeros.txt link.txt rows-windows.txt \
                 spreadsheet.csv titled.txt";
    for file in files.split(' ') {
        assert_eq!(read(file).map(String::from), Ok(expected.clone()), "{file}");
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn other_programs_formats_hold_one_puzzle() {
    let meant = ".....8....78.5249.93.....8......19..15.....76..29......4.....52.1786.34....4.....";
    let meant: Grid = meant.parse().unwrap();
    for (name, text) in awkward_pastes("sudoku-") {
        let read = read_all(&text);
        let Ok([clues]) = read.as_deref() else { panic!("{name}: {read:?}") };
        assert_eq!(solutions(clues, &mut ample()), solutions(&meant, &mut ample()), "{name}");
        // Marks alone do not say which of the cells with one digit were clues.
        let is_marks_alone = ["729", "pencil-marks", ".sdx"].iter().any(|it| name.contains(it));
        assert!(is_marks_alone || *clues == meant, "{name}: {clues}");
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn the_classic_reader_refuses_variants_by_name() {
    for case in cases("sudoku-variants.jsonl") {
        let fields: serde_json::Value = serde_json::from_str(&case).unwrap();
        let name = fields["variant"].as_str().unwrap().replace("mini", "6 × 6");
        for text in [&case, fields["solo_id"].as_str().unwrap()] {
            assert_eq!(read_all(text), Err(ReadError::Variant(1, name.clone())), "{text}");
        }
    }
}

/// Plays every hint, each on the budget that the page gives it. All must have a reason.
fn win_by_hints(setup: &Setup) -> Grid {
    let mut game = Sudoku::start(setup).unwrap();
    while let Some(hint) = game.hint(&mut Budget::new(2_000_000)).unwrap() {
        assert!(matches!(hint, Hint::Step(..)), "{hint:?} in {setup:?}");
        game.remedy(&hint).iter().for_each(|step| _ = game.play(step).unwrap());
    }
    assert_eq!(game.outcome(), Outcome::Won);
    *game.grid()
}

#[test]
#[ignore = "needs the reference folder"]
fn variants_read_alike_in_both_forms_and_are_solved_and_explained() {
    for case in cases("sudoku-variants.jsonl") {
        let fields: serde_json::Value = serde_json::from_str(&case).unwrap();
        let (setups, id) = (read_setups(&case).unwrap(), fields["solo_id"].as_str().unwrap());
        let [setup] = &setups[..] else { panic!("{case}") };
        let layout = setup.layout().unwrap();
        assert_eq!(setup.variant.name(), fields["variant"]);
        assert_eq!(
            (layout.solo_id(&setup.givens).as_str(), read_setups(id)),
            (id, Ok(setups.clone()))
        );

        let won = win_by_hints(setup);
        assert_eq!(won.to_string().replace('.', ""), fields["solution"]);
        assert_eq!(layout.solutions(&setup.givens, &mut ample()), Ok(Solutions::One(won)));
    }
}

/// The same puzzle with other digits, its lines in another order, and perhaps transposed.
fn disguised(puzzle: &Grid, random: &mut Random) -> Grid {
    let [rows, columns] = [(); 2].map(|()| {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        random.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| random.shuffle(band));
        bands.concat()
    });
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    random.shuffle(&mut digits[1..]);
    let [down, across] = if random.chance(1, 2) { [9, 1] } else { [1, 9] };
    (0..81).fold(Grid::EMPTY, |grid, cell| {
        let moved = rows[cell / 9] * down + columns[cell % 9] * across;
        grid.with(moved, digits[usize::from(puzzle[cell])]).unwrap()
    })
}

#[test]
#[ignore = "needs the reference folder"]
fn every_puzzle_rated_under_nine_is_explained_however_it_is_turned() {
    let mut random = Random::new(9);
    for case in cases("sudoku-rated.txt") {
        let (puzzle, rating) = case.split_once(' ').unwrap();
        let (puzzle, rating): (Grid, f64) = (puzzle.parse().unwrap(), rating.parse().unwrap());
        if rating >= 9.0 {
            continue;
        }
        win_by_hints(&puzzle.into());
        for _ in 0..if rating < 7.5 { 1 } else { 4 } {
            let turned = disguised(&puzzle, &mut random);
            assert!(grade(&turned, &mut ample()).unwrap().unwrap().is_explained(), "{turned}");
        }
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn ratings_rank_puzzles_as_sudoku_explainer_does() {
    let rate = |case: &String| {
        let (puzzle, rating) = case.split_once(' ').unwrap();
        let grade = grade(&puzzle.parse().unwrap(), &mut ample()).unwrap().unwrap();
        (f64::from(grade.tenths()), rating.parse::<f64>().unwrap())
    };
    let (ours, theirs): (Vec<_>, Vec<_>) = cases("sudoku-rated.txt").iter().map(rate).unzip();
    let (all, hard) = (spearman(&ours, &theirs), spearman(&ours[600..], &theirs[600..]));
    println!("rank correlation: {all:.3}, and {hard:.3} among the hard ones alone");
    assert!(all >= 0.93, "{all}");
}

fn spearman(one: &[f64], other: &[f64]) -> f64 {
    // Ranks about their mean, and doubled. Ties share a rank.
    let ranks = |values: &[f64]| -> Vec<f64> {
        let rank = |value: &f64| values.iter().map(|v| f64::from(value.total_cmp(v) as i8)).sum();
        values.iter().map(rank).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    let (a, b) = (ranks(one), ranks(other));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}
