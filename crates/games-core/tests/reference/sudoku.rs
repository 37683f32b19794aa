use games_core::{
    Budget,
    sudoku::{Grid, ReadError, Solutions, count, grade, read_all, solutions},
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
fn variants_are_refused_by_name() {
    for case in cases("sudoku-variants.jsonl") {
        let fields: serde_json::Value = serde_json::from_str(&case).unwrap();
        let name = fields["variant"].as_str().unwrap().replace("mini", "6 × 6");
        for text in [&case, fields["solo_id"].as_str().unwrap()] {
            assert_eq!(read_all(text), Err(ReadError::Variant(1, name.clone())), "{text}");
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
