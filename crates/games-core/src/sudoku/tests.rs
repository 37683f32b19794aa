//! The variants, from dealing to the review.

use proptest::prelude::*;

use super::*;
use crate::{
    Attempt, Budget, Game, History, Notes, Outcome, Random, Record, json,
    review::{
        Review,
        testing::{checked_review, indices},
    },
    session::{Playable, Seal, Verdict},
    store::Origin,
    testing::{assert_record_is_robust, seeded},
};

const VARIANTS: [Variant; 4] = [Variant::Killer, Variant::Jigsaw, Variant::Diagonal, Variant::Mini];

/// What a page allows each job.
fn budget() -> Budget {
    Budget::new(2_000_000)
}

fn dealt(variant: Variant, level: Level, seed: u64) -> Setup {
    Params::new(variant, level).deal(&mut Random::new(seed), &mut budget()).unwrap()
}

fn solution(setup: &Setup) -> Grid {
    match setup.layout().unwrap().solutions(&setup.givens, &mut budget()) {
        Ok(Solutions::One(only)) => only,
        other => panic!("{other:?}"),
    }
}

/// Counts up to two by plain backtracking, straight from the rules and with no layout.
fn count_plainly(setup: &Setup, grid: &mut Grid) -> usize {
    let side = setup.variant.side();
    let cells = (0..81).filter(|cell| cell / 9 < side && cell % 9 < side);
    let block = |at: usize| match setup.regions {
        Some(regions) => usize::from(regions[at]),
        None => at / 9 / (side / 3) * 3 + at % 9 / 3,
    };
    let sees = |a: usize, b: usize| {
        let on = |line: fn(usize) -> bool| setup.variant == Variant::Diagonal && line(a) && line(b);
        (a / 9 == b / 9 || a % 9 == b % 9 || block(a) == block(b))
            || (on(|at| at / 9 == at % 9) || on(|at| at / 9 + at % 9 == 8))
            || setup.cages.iter().any(|cage| cage.cells.contains(&a) && cage.cells.contains(&b))
    };
    let is_wrong = |cage: &Cage| {
        let digits = cage.cells.iter().map(|&cell| u32::from(grid[cell]));
        digits.clone().all(|digit| digit != 0) && digits.sum::<u32>() != cage.sum
    };
    if setup.cages.iter().any(is_wrong) {
        return 0;
    }
    let choices = |cell: usize| {
        let is_free = |&digit: &u8| !cells.clone().any(|it| grid[it] == digit && sees(cell, it));
        (cell, Vec::from_iter((1..=side as u8).filter(is_free)))
    };
    let blanks = cells.clone().filter(|&cell| grid[cell] == 0).map(choices);
    let Some((cell, digits)) = blanks.min_by_key(|(_, digits)| digits.len()) else { return 1 };
    let mut found = 0;
    for digit in digits {
        grid.0[cell] = digit;
        found += if found < 2 { count_plainly(setup, grid) } else { 0 };
    }
    grid.0[cell] = 0;
    found.min(2)
}

#[test]
fn counts_are_those_of_plain_backtracking() {
    let (mut random, mut seen) = (Random::new(19), [false; 3]);
    for (seed, variant) in (0..40).zip(VARIANTS.into_iter().cycle()) {
        let setup = dealt(variant, Level::Easy, seed);
        let (layout, mut grid) = (setup.layout().unwrap(), solution(&setup));
        layout.cells().iter().filter(|_| random.chance(3, 5)).for_each(|cell| grid.0[cell] = 0);
        if random.chance(1, 2) {
            let cell = (layout.cells() - grid.filled()).first().unwrap();
            grid.0[cell] = layout.allowed(&grid, cell).first().unwrap();
        }
        let count = match layout.solutions(&grid, &mut budget()).unwrap() {
            Solutions::None => 0,
            Solutions::One(_) => 1,
            Solutions::Several(..) => 2,
        };
        assert_eq!(count, count_plainly(&setup, &mut grid), "{variant:?} {grid}");
        seen[count] = true;
    }
    assert_eq!(seen, [true; 3]);
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn every_variant_is_unique_of_its_level_and_finished_by_hints(seed: u64) {
        for (variant, level) in VARIANTS.into_iter().flat_map(|it| Level::ALL.map(|l| (it, l))) {
            let setup = dealt(variant, level, seed);
            let (layout, mut game) = (setup.layout().unwrap(), Sudoku::start(&setup).unwrap());
            let grade = layout.grade(&setup.givens, &mut budget()).unwrap().unwrap();
            prop_assert_eq!(grade.level(), Some(level));
            let has_no_clues = variant == Variant::Killer && level >= Level::Hard;
            prop_assert_eq!(setup.givens == Grid::EMPTY, has_no_clues);
            prop_assert_eq!(Sudoku::examine(&setup), Some(Evidence::One(grade)));
            prop_assert_eq!(follow_hints(&mut game).last().map(|it| it.level()), Some(level));
            prop_assert_eq!(count_plainly(&setup, &mut game.grid().clone()), 1);

            let read = read_setups(&layout.solo_id(&setup.givens));
            prop_assert_eq!(read, Ok(vec![Setup { level: None, ..setup }]));
        }
    }
}

/// Wins by hints that all give a reason, and returns their techniques, the hardest last.
fn follow_hints(game: &mut Sudoku) -> Vec<Technique> {
    let mut used = Vec::new();
    while let Some(hint) = game.hint(&mut budget()).unwrap() {
        let Hint::Step(step, _) = &hint else { panic!("{hint:?}") };
        used.push(step.technique);
        game.remedy(&hint).iter().for_each(|step| _ = game.play(step).unwrap());
    }
    assert_eq!(game.outcome(), Outcome::Won);
    used.sort_by_key(|technique| technique.rating());
    used
}

#[test]
fn a_puzzle_past_master_has_no_level_but_is_explained_to_the_end() {
    let dig = |seed| Dig::new(Removal::Counted, &mut Random::new(seed)).down_to(0, &mut budget());
    let graded = |puzzle: Grid| (puzzle, grade(&puzzle, &mut budget()).unwrap().unwrap());
    let all = (0..).map(|seed| graded(dig(seed).unwrap()));
    for (puzzle, grade) in all.filter(|(_, grade)| grade.level().is_none()).take(6) {
        assert!(grade.is_explained() && grade.tenths() >= 80, "{puzzle}");
        let used = follow_hints(&mut Sudoku::start(&puzzle.into()).unwrap());
        assert_eq!(used.last().map(|hardest| hardest.rating()), Some(grade.tenths()));
        let mut steps = budget();
        super::grade(&puzzle, &mut steps).unwrap();
        assert!(super::grade(&puzzle, &mut Budget::new(steps.spent() - 1)).is_err());
    }
}

#[test]
fn dealt_regions_are_irregular_and_an_unchecked_variant_is_called_broken() {
    let jigsaw = dealt(Variant::Jigsaw, Level::Easy, 1).layout().unwrap();
    assert!(
        (0..81).all(|at| jigsaw.cells_of(jigsaw.around(at)[2]) != House::around(at)[2].cells())
    );
    for variant in VARIANTS {
        let params = Sudoku::with_fault(Params::new(variant, Level::Master));
        let setup = params.deal(&mut Random::new(1), &mut budget()).unwrap();
        assert_eq!(Sudoku::params(&setup), params);
        assert_eq!(Sudoku::examine(&setup).unwrap().proof(&setup).seal(), Seal::Broken);
    }
}

#[test]
fn a_classic_setup_is_written_as_ever_and_a_variant_says_what_it_is() {
    let classic = dealt(Variant::Classic, Level::Hard, 1);
    let expected = format!(r#"{{"givens":"{}","level":"hard"}}"#, classic.givens);
    assert_eq!((json::to_string(&classic), classic.is_variant()), (expected, false));
    for (variant, key) in VARIANTS.into_iter().zip(["Killer", "Jigsaw", "Diagonal", "Mini"]) {
        let (setup, key) = (dealt(variant, Level::Easy, 1), format!("{key} Easy"));
        assert!(setup.is_variant());
        assert_eq!(json::from_str::<Setup>(&json::to_string(&setup)).unwrap(), setup);
        assert_eq!(Sudoku::mode_key(&setup, &Origin::Dealt).as_str(), key);
        assert!(Sudoku::has_mode(&key, false) && !Sudoku::has_mode(&key, true));
        assert_record_is_robust(History::<Sudoku>::start(setup).unwrap().record());
    }
    assert!(!Sudoku::has_mode("Killer ", false));
}

#[test]
fn a_malformed_variant_is_refused_with_its_cause() {
    let refusal = |variant, spoil: &dyn Fn(&mut Setup)| {
        let mut setup = dealt(variant, Level::Easy, 1);
        spoil(&mut setup);
        Sudoku::start(&setup).unwrap_err()
    };
    let killer =
        |spoil: &dyn Fn(&mut Vec<Cage>)| refusal(Variant::Killer, &|it| spoil(&mut it.cages));
    assert_eq!(killer(&|cages| cages[1].cells.push(0)), Error::TwoCages(0));
    assert_eq!(killer(&|cages| cages[1].cells.push(81)), Error::CageOffGrid(1));
    assert_eq!(killer(&|cages| _ = cages.remove(0)), Error::NoCage(0));
    assert_eq!(killer(&|cages| cages.clear()), Error::Cages);
    for sum in [0, 2, 36, u32::MAX] {
        assert!(matches!(
            killer(&|cages| cages[2].sum = sum),
            Error::ImpossibleSum { cage: 2, .. }
        ));
    }
    let one_more =
        |cages: &mut Vec<Cage>| cages.iter_mut().find(|it| it.sum < 17).unwrap().sum += 1;
    assert_eq!(killer(&one_more), Error::CageTotal(406));
    let moved =
        refusal(Variant::Jigsaw, &|it| it.regions = it.regions.and_then(|it| it.with(0, 2)));
    assert_eq!(moved, Error::RegionSize { region: 1, size: 8 });
    assert_eq!(refusal(Variant::Jigsaw, &|it| it.variant = Variant::Classic), Error::Regions);
    assert_eq!(refusal(Variant::Mini, &|it| it.givens.0[6] = 1), Error::OffGrid);
    assert_eq!(refusal(Variant::Mini, &|it| it.givens.0[0] = 7), Error::OffGrid);
    let on_one_diagonal =
        |it: &mut Setup| it.givens = Grid::EMPTY.with(0, 1).unwrap().with(80, 1).unwrap();
    assert_eq!(refusal(Variant::Diagonal, &on_one_diagonal), Error::Clash);
}

#[test]
fn a_mini_has_no_seventh_row_or_digit() {
    let mut game = Sudoku::start(&Setup { variant: Variant::Mini, ..Grid::EMPTY.into() }).unwrap();
    for off_grid in [Candidate(6, 1), Candidate(54, 1), Candidate(0, 7)] {
        assert_eq!(game.play(&Move::Put(off_grid)), Err(Error::OffGrid));
    }
    game.play(&Move::Auto(true)).unwrap();
    assert_eq!(
        [game.marks(0).len(), game.marks(6).len(), game.left(6), game.left(7)],
        [6, 0, 6, 0]
    );
}

#[test]
fn a_killer_is_not_won_by_a_grid_that_breaks_its_sums() {
    let setup = dealt(Variant::Killer, Level::Hard, 1);
    let (truth, mut game) = (solution(&setup), Sudoku::start(&setup).unwrap());
    for cell in 0..81 {
        game.play(&Move::Put(Candidate(cell, truth[cell] % 9 + 1))).unwrap();
    }
    assert!(game.grid().conflicts().is_empty() && !game.layout().conflicts(game.grid()).is_empty());
    assert_eq!(game.outcome(), Outcome::Playing);
}

#[test]
fn a_cages_combinations_narrow_as_digits_are_written() {
    let setup = dealt(Variant::Killer, Level::Hard, 1);
    let (truth, mut game) = (solution(&setup), Sudoku::start(&setup).unwrap());
    let cage = setup.cages.iter().max_by_key(|cage| cage.combinations().len()).unwrap();
    let (first, own) = (cage.cells[0], Digits::gather(cage.cells.iter().map(|&cell| truth[cell])));
    assert_eq!(game.combinations(first), cage.combinations());
    for &cell in &cage.cells {
        game.play(&Move::Put(Candidate(cell, truth[cell]))).unwrap();
        let open = game.combinations(first);
        assert!(open.contains(&own) && open.iter().all(|set| set.contains(truth[cell])));
    }
    assert_eq!(game.combinations(first), [own]);
}

#[test]
fn a_review_of_a_variant_finds_the_wrong_digit_and_the_long_wait() {
    for variant in VARIANTS {
        let setup = dealt(variant, Level::Hard, 2);
        let truth = solution(&setup);
        let digits = setup.givens.differences(&truth).iter().map(|at| Candidate(at, truth[at]));
        let mut record = Record::<Sudoku> { moves: digits.map(Move::Put).collect(), setup };
        assert!(checked_review(&record).is_clean());

        let mut times = vec![1_000; record.moves.len()];
        times[2] = 90_000;
        let notes = Notes { times, ..Notes::default() };
        let timed = Review::of(Attempt { record: record.clone(), notes }).unwrap();
        assert_eq!(
            Vec::from_iter(timed.moments().iter().map(|it| (it.index, it.kind))),
            [(2, "stall")]
        );

        let right @ Move::Put(Candidate(cell, digit)) = record.moves[3].clone() else { panic!() };
        record.moves.insert(3, Move::Put(Candidate(cell, digit % 6 + 1)));
        let review = checked_review(&record);
        assert_eq!((indices(&review), &review.moments()[0].better), (vec![3], &right));
    }
}

#[test]
fn variants_are_read_in_order_among_classic_puzzles_and_a_fault_names_its_line() {
    let [classic, jigsaw] = [Variant::Classic, Variant::Jigsaw].map(|it| dealt(it, Level::Easy, 1));
    let (clues, regions) = (jigsaw.givens, jigsaw.regions.unwrap());
    let line =
        format!(r#"{{"variant":"jigsaw","puzzle":"{clues}","regions":"{regions}","n":[1]}}"#);
    let text = format!("# three\n{line}\n{}\n2x3:a1zh\n", classic.givens);
    let variants = Vec::from_iter(read_setups(&text).unwrap().iter().map(|it| it.variant));
    assert_eq!(variants, [Variant::Jigsaw, Variant::Classic, Variant::Mini]);
    let spread = line.replace('{', "{\n").replace(',', ",\n");
    assert_eq!(read_setups(&spread), Ok(vec![Setup { level: None, ..jigsaw }]));

    for (last, cause) in [
        (&line.replace("\"regions\":\"1", "\"regions\":\"2")[..], "region 1 has the wrong size"),
        (&line.replace("jigsaw", "mini"), "`puzzle` needs 36 cells, but has 81"),
        (&line.replace("jigsaw", "killer"), "a jigsaw needs regions"),
        (&line.replace("jigsaw", "thermo"), "a thermo puzzle that cannot be read"),
        ("2x3:a1z", "part of it is missing"),
        ("2x3:a7zh", "no such cell or digit"),
        ("3x3k:zzzc,é,a", "part of it is missing"),
        ("3x2:a1zh", "a 3x2 puzzle that cannot be read"),
        (&classic.givens.to_string()[1..], "has 80 cells"),
    ] {
        let message = read_setups(&format!("{text}{last}")).unwrap_err().to_string();
        assert!(message.starts_with("line 5") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_damaged_id_never_panics() {
    let mut random = Random::new(3);
    for variant in VARIANTS {
        let setup = dealt(variant, Level::Easy, 1);
        let id = setup.layout().unwrap().solo_id(&setup.givens);
        for _ in 0..100 {
            let (mut damaged, at) = (id.clone(), random.index(id.len()));
            let scraps = ["", "_", "z", "y", ",", "9", "99999999999", "é", ":"];
            damaged.replace_range(at..=at, random.pick(&scraps).unwrap());
            for setup in read_setups(&damaged).unwrap_or_default() {
                let _ = setup.layout().unwrap().solutions(&setup.givens, &mut Budget::new(2_000));
            }
        }
    }
}
