//! Every technique, in every variant, against the solution. Each link of a chain is checked too.

use std::collections::BTreeSet;

use super::ample;
use crate::{
    Random,
    sudoku::{
        Candidate, Cause, Cells, Digits, Grid, Hint, Inference, Layout, Level, Params, Solutions,
        Step, Technique, Variant, solve::Position, wording::deduction,
    },
};

/// Solves some puzzles, and shows `check` the positions where singles run out.
fn each_position(variant: Variant, puzzles: u64, mut check: impl FnMut(&Position, &Grid, &Grid)) {
    let mut random = Random::new(45);
    for (seed, level) in (0..puzzles).zip([Level::Hard, Level::Expert].into_iter().cycle()) {
        let setup = Params::new(variant, level).deal(&mut Random::new(seed), &mut ample()).unwrap();
        let (layout, mut grid) = (setup.layout().unwrap(), setup.givens);
        let Ok(Solutions::One(truth)) = layout.solutions(&grid, &mut ample()) else { panic!() };
        let mut at = Position::on(&layout, &grid);
        while let Some(step) = at.easiest_step(u8::MAX, &mut ample()).unwrap() {
            assert_sound(&step, &at, &grid, &truth);
            // A killer has many more such positions than the rest, so most are passed over.
            let is_kept = step.technique != Technique::CageCombinations || random.chance(1, 16);
            if step.placed.is_none() && is_kept {
                check(&at, &grid, &truth);
            }
            at.apply(&step);
            step.placed.into_iter().for_each(|Candidate(cell, digit)| grid.0[cell] = digit);
        }
        assert_eq!(grid, truth);
    }
}

fn is_sound(step: &Step, truth: &Grid) -> bool {
    let is_true = |&Candidate(cell, digit): &Candidate| truth[cell] == digit;
    step.placed.iter().all(is_true) && !step.removed.iter().any(is_true)
}

fn assert_sound(step: &Step, at: &Position, grid: &Grid, truth: &Grid) {
    assert!(is_sound(step, truth), "{step:?}");
    let mut named = step.pattern.iter().chain(&step.removed).chain(&step.fins);
    assert!(named.all(|mark| at.digits[mark.0].contains(mark.1)), "{step:?}");
    assert!(step.total.iter().all(|total| truth.sum(total.area()) == total.sum), "{step:?}");
    for place in 0..step.walk.len() {
        assert!(follows(&step.walk, place, at), "link {place} of {step:?}");
    }
    if let [first, .., last] = &step.walk[..] {
        let is_refuted = |&mark: &Candidate| match first.is_true {
            true => first.marks == [mark] && last.marks.is_empty(),
            false => {
                last.is_true && clash(at.layout, &[mark], &[&first.marks[..], &last.marks].concat())
            }
        };
        assert!(step.removed.iter().all(is_refuted), "{step:?}");
    }
    let hint = Hint::Step(step.clone(), at.digits.to_vec());
    assert_eq!(hint.frames(at.layout).len(), step.walk.len());
    let texts = hint.frames(at.layout).into_iter().map(|frame| frame.text);
    for text in texts.chain([deduction(step, grid, at.layout)]) {
        assert!(text.ends_with('.') && !text.contains("  ") && !text.contains(" ."), "{text}");
    }
}

fn clash(layout: &Layout, ones: &[Candidate], others: &[Candidate]) -> bool {
    ones.iter().all(|&Candidate(a, x)| {
        others
            .iter()
            .all(|&Candidate(b, y)| if x == y { layout.peers(a).contains(b) } else { a == b })
    })
}

/// Whether a link follows from the marks and from the earlier links that it names, and no others.
fn follows(walk: &[Inference], place: usize, at: &Position) -> bool {
    let Inference { marks, is_true, cause, after } = &walk[place];
    let earlier = |truth: bool| {
        let named = after.iter().map(|&it| &walk[..place][it]).filter(|it| it.is_true == truth);
        Vec::from_iter(named.flat_map(|it| it.marks.clone()))
    };
    let left = |cells: Cells, digits: Digits| {
        let mut left = at.marks(cells, digits);
        left.retain(|mark| !earlier(false).contains(mark));
        left
    };
    match *cause {
        Cause::Supposed => place == 0,
        Cause::Clash => {
            !is_true && !earlier(true).is_empty() && clash(at.layout, marks, &earlier(true))
        }
        Cause::Cell(cell) => *is_true && left(Cells::of(cell), Digits::ALL) == *marks,
        Cause::House(house, digit) => {
            *is_true && left(at.layout.cells_of(house), Digits::of(digit)) == *marks
        }
        Cause::Set(ref cells) => {
            let set = Cells::gather(cells.clone());
            let digits = Digits::gather(left(set, Digits::ALL).iter().map(|mark| mark.1));
            let in_a_house = at.houses().any(|it| (set - at.layout.cells_of(it)).is_empty());
            in_a_house && digits.len() == set.len() && left(set, Digits::of(marks[0].1)) == *marks
        }
        Cause::Cage(_) => {
            let Candidate(cell, digit) = marks[0];
            let cage = at.cages.iter().find(|cage| cage.cells.contains(cell)).unwrap();
            let mut ways = vec![vec![digit]];
            for other in ((cage.cells & at.blanks()) - Cells::of(cell)).iter() {
                let choices = left(Cells::of(other), Digits::ALL);
                let longer = |way: &Vec<u8>| {
                    let unused = choices.iter().filter(|mark| !way.contains(&mark.1));
                    Vec::from_iter(unused.map(|mark| [&way[..], &[mark.1]].concat()))
                };
                ways = ways.iter().flat_map(longer).collect();
            }
            let sum = |way: &Vec<u8>| u32::from(way.iter().sum::<u8>());
            !is_true && ways.iter().all(|way| sum(way) != at.still_needed(cage))
        }
    }
}

/// Also fails unless each technique that is not of the classic levels was put to the test.
fn no_technique_removes_a_true_digit(variant: Variant, puzzles: u64) {
    let (mut untested, mut is_first) = (BTreeSet::new(), true);
    each_position(variant, puzzles, |at, grid, truth| {
        if std::mem::take(&mut is_first) {
            untested.extend(at.techniques().filter(|it| *it >= Technique::XChain));
            // These apply only where a single does.
            untested.retain(|it| !matches!(it, Technique::CageLastCell | Technique::Rule45Cell));
        }
        for technique in at.techniques() {
            if let Some(step) = technique.search(at, &mut ample()).unwrap() {
                assert_sound(&step, at, grid, truth);
                untested.remove(&technique);
            }
        }
    });
    assert!(!is_first && untested.is_empty(), "{untested:?}");
}

#[test]
fn in_classic_puzzles() {
    no_technique_removes_a_true_digit(Variant::Classic, 24);
}

#[test]
fn in_killers() {
    no_technique_removes_a_true_digit(Variant::Killer, 8);
}

#[test]
fn in_jigsaws() {
    no_technique_removes_a_true_digit(Variant::Jigsaw, 12);
}

#[test]
fn in_diagonal_puzzles() {
    no_technique_removes_a_true_digit(Variant::Diagonal, 12);
}

#[test]
fn in_minis() {
    no_technique_removes_a_true_digit(Variant::Mini, 30);
}

#[test]
fn a_unique_rectangle_is_never_tried_where_it_would_remove_a_true_digit() {
    for variant in [Variant::Killer, Variant::Jigsaw, Variant::Diagonal] {
        each_position(variant, 1, |at, _, _| {
            let mut tried = at.techniques();
            assert!(!tried.any(|it| matches!(it, Technique::UniqueRectangle | Technique::Bug)));
        });
    }
    let mut is_misled = false;
    each_position(Variant::Killer, 12, |at, _, truth| {
        is_misled |=
            at.every_step(Technique::UniqueRectangle).iter().any(|it| !is_sound(it, truth));
    });
    assert!(is_misled, "cages tell the two halves of a rectangle apart");
}
