//! Each game's proof and seal, for fair, broken and linked boards.

use crate::session::tests::page::{Page, today};
use crate::{
    Direction,
    blocks::{self, Blocks},
    dice::{self, DiceLab},
    fifteen::{self, Fifteen},
    memory::{self, Memory, Speed},
    minefield::{self, Field, Laying, Logic, Minefield},
    session::{
        Command, Place,
        Seal::{Broken, Kept, Pending},
        Verdict,
        tests::players::Player,
    },
    sudoku::{self, Sudoku},
    twenty48::{self, Twenty48},
    words::{self, Words},
};

/// Asserts the proof of the game on a page, and its seal.
macro_rules! assert_proof {
    ($page:expr, $expected:pat, $seal:expr) => {
        let proof = $page.session.proof();
        assert!(matches!(proof, $expected), "{proof:?}");
        assert_eq!(proof.seal(), $seal);
    };
}

fn fair<G: Player>() -> Page<G> {
    Page::at(Place::Free)
}

fn broken<G: Player>() -> Page<G> {
    let mut page = Page::blank(1);
    page.run(Command::NewBroken(Default::default()));
    page
}

fn linked<G: Player>(page: &Page<G>) -> Page<G> {
    Page::of_link(page.session.setup().clone())
}

/// The same game again, before the solver has answered.
fn unexamined<G: Player>(mut page: Page<G>) -> Page<G> {
    page.send(Command::Open(page.session.place().clone(), Default::default()));
    page
}

#[test]
fn blocks() {
    use blocks::Proof::*;
    let mut page = fair::<Blocks>();
    page.play(200);
    assert_proof!(page, Limited { longest_wait: 7..=12 }, Kept);
    assert_proof!(linked(&page), Limited { .. }, Kept);
    assert_proof!(broken::<Blocks>(), Unlimited { .. }, Broken);
    assert_proof!(linked(&broken::<Blocks>()), Unlimited { .. }, Broken);
}

#[test]
fn dice() {
    use dice::{Par, Proof::*};
    let link = |text: &str| Page::<DiceLab>::of_link(text.parse::<dice::Puzzle>().unwrap().into());
    assert_proof!(fair::<DiceLab>(), Solvable(_), Kept);
    assert_proof!(Page::<DiceLab>::at(Place::Daily(today())), Solvable(_), Kept);
    assert_proof!(unexamined(fair::<DiceLab>()), Searching, Pending);
    assert_proof!(broken::<DiceLab>(), SolvableByLuck(_) | Impossible, Broken);
    let page = link("goal: eliminate\n 11 03 n1\n 12 04 13");
    assert_proof!(page, Solvable(Par { attacks: 3, is_proved: true, .. }), Kept);
    assert_proof!(link("goal: eliminate\n 11 02 n1\n 12 02 16"), Impossible, Broken);
}

#[test]
fn fifteen() {
    use fifteen::{Proof::*, Shuffle};
    let link = |tiles: &str, shuffle| {
        Page::<Fifteen>::of_link(fifteen::Setup { board: tiles.parse().unwrap(), shuffle })
    };
    assert_proof!(fair::<Fifteen>(), Solvable(_), Kept);
    assert_proof!(broken::<Fifteen>(), SolvableByLuck(_) | Impossible(_), Broken);
    assert_proof!(link("1 2 3 4 5 6 0 7 8", None), Solvable(_), Kept);
    assert_proof!(link("1 2 3 4 5 6 0 7 8", Some(Shuffle::Array)), SolvableByLuck(_), Broken);
    assert_proof!(link("1 2 3 4 5 6 0 8 7", Some(Shuffle::Walk)), Impossible(_), Broken);
}

#[test]
fn memory() {
    use memory::Proof::*;
    assert_proof!(fair::<Memory>(), Fair { layouts: 362_880, .. }, Kept);
    assert_proof!(linked(&fair::<Memory>()), Unchecked { layouts: 362_880 }, Pending);
    assert_proof!(broken::<Memory>(), Biased { dealt: 4, unmoved: 0 }, Broken);
}

#[test]
fn memory_rates_speed_by_the_tile() {
    use Speed::*;
    let speeds = [1_999, 2_000, 3_499, 3_500, 5_999, 6_000].map(|ms| Speed::of(9, ms));
    assert_eq!(speeds, [Lightning, Swift, Swift, Steady, Steady, Careful]);
    assert_eq!([4, 9, 25].map(|tiles| Speed::of(tiles, 3_000)), [Careful, Swift, Lightning]);
    assert_eq!([0, 25].map(|tiles| Speed::of(tiles, u32::MAX)), [Careful; 2]);
}

#[test]
fn minefield() {
    use minefield::Proof::*;
    let mut page = fair::<Minefield>();
    assert_proof!(page, Unlaid, Pending);
    page.run(Command::Revise(minefield::Params { first: Some(40), ..Default::default() }));
    assert_proof!(page, NoGuess { needs: Logic::Simple, instead_of: None, effort: Some(_) }, Kept);
    assert_proof!(linked(&page), NoGuess { needs: Logic::Simple, effort: None, .. }, Kept);
    assert_proof!(unexamined(page), Checking, Pending);
    assert_proof!(broken::<Minefield>(), Unchecked, Broken);

    // Nothing tells which of the squares behind the wall is the last mine.
    let coin_toss = |laying| {
        let layout = ["...*.", "...*.", "...*.", "...*.", "...**"].concat();
        let setup = minefield::Setup::laid(Field::new(5, 5, 6).unwrap(), laying, 0, &layout);
        Page::<Minefield>::of_link(setup.unwrap())
    };
    assert_proof!(coin_toss(Laying::Fair(Logic::Simple)), NotFair, Broken);
    assert_proof!(coin_toss(Laying::Unchecked), UncheckedGuess, Broken);
}

#[test]
fn sudoku() {
    use sudoku::{Grid, Proof::*};
    let link = |clues: &[(usize, u8)]| {
        let grid =
            clues.iter().try_fold(Grid::EMPTY, |grid, &(cell, digit)| grid.with(cell, digit));
        Page::<Sudoku>::of_link(grid.unwrap().into())
    };
    assert_proof!(fair::<Sudoku>(), One { .. }, Kept);
    assert_proof!(linked(&fair::<Sudoku>()), One { .. }, Kept);
    assert_proof!(unexamined(fair::<Sudoku>()), Counting, Pending);
    assert_proof!(broken::<Sudoku>(), OneByLuck { .. } | Several { .. }, Broken);
    assert_proof!(link(&[(0, 1)]), Several { clues: 1, .. }, Broken);
    // The first row needs a 9 in its last cell, and that column has one.
    let clues: Vec<_> = (0..8).zip(1..).chain([(80, 9)]).collect();
    assert_proof!(link(&clues), NoSolution { clashing: 9 }, Broken);
}

#[test]
fn twenty48() {
    use twenty48::{Merge, Proof::*};
    let after_left = |merge| {
        let board = [2, 2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0].try_into().unwrap();
        let mut page =
            Page::<Twenty48>::of_link(twenty48::Setup { board, seed: 1, goal: 64, merge });
        page.run(Command::Play(Direction::Left));
        page
    };
    assert_proof!(fair::<Twenty48>(), MergedOnce { merges: 0 }, Kept);
    assert_proof!(broken::<Twenty48>(), MayMergeTwice { merges: 0 }, Broken);
    assert_proof!(after_left(Merge::Once), MergedOnce { merges: 1 }, Kept);
    assert_proof!(after_left(Merge::Repeatedly), MergedTwice { merges: 2, repeats: 1 }, Broken);
}

#[test]
fn words() {
    use words::{Mode, Proof::*, Scoring};
    let after_error = |scoring| {
        let setup = words::Setup::new("other".parse().unwrap(), Mode::Normal, scoring);
        let mut page = Page::<Words>::of_link(setup);
        page.run(Command::Play("error".parse().unwrap()));
        page
    };
    assert_proof!(fair::<Words>(), Counted { marks: 0 }, Kept);
    assert_proof!(broken::<Words>(), Uncounted { marks: 0 }, Broken);
    assert_proof!(after_error(Scoring::TwoPasses), Counted { marks: 5 }, Kept);
    let page = after_error(Scoring::OnePass);
    assert_proof!(page, Miscounted { letter: 'r' | 'R', coloured: 3, in_answer: 1, .. }, Broken);
}
