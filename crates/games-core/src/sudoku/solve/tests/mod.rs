mod soundness;

use proptest::prelude::*;

use super::*;
use crate::{
    Random,
    sudoku::{Candidate, Dig, Digits, Removal, Solutions, solutions},
    testing::seeded,
};

fn ample() -> Budget {
    Budget::new(10_000_000)
}

/// Solves the puzzle of a seed. Wherever singles run out, every technique is tried, not only the
/// easiest. Returns those that applied.
fn check_every_technique(seed: u64) -> Vec<Technique> {
    let puzzle =
        Dig::new(Removal::Counted, &mut Random::new(seed)).down_to(0, &mut ample()).unwrap();
    let Ok(Solutions::One(truth)) = solutions(&puzzle, &mut ample()) else { panic!("not unique") };
    let is_true = |&Candidate(cell, digit): &Candidate| truth[cell] == digit;
    let (mut at, mut applied) = (Position::of(&puzzle), Vec::new());
    while let Some(easiest) = at.easiest_step(u8::MAX, &mut ample()).unwrap() {
        let is_single = easiest.technique.level() == Level::Easy;
        let others = Technique::CLASSIC.iter().filter(|_| !is_single).filter_map(|t| t.find(&at));
        for step in others.chain([easiest.clone()]) {
            assert!(
                step.placed.iter().all(is_true) && !step.removed.iter().any(is_true),
                "{step:?}"
            );
            let mut named = step.pattern.iter().chain(&step.removed);
            assert!(named.all(|mark| at.digits[mark.0].contains(mark.1)), "{step:?}");
            for Link { ends, strong } in &step.links {
                let truths = ends.iter().filter(|end| is_true(end)).count();
                assert!(if *strong { truths >= 1 } else { truths <= 1 }, "{step:?}");
            }
            applied.push(step.technique);
        }
        at.apply(&easiest);
    }
    applied
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_technique_removes_a_true_digit(seed: u64) {
        prop_assert!(!check_every_technique(seed).is_empty());
    }
}

#[test]
fn that_check_reaches_every_technique() {
    let applied: Vec<_> = (0..300).flat_map(check_every_technique).collect();
    for technique in Technique::CLASSIC {
        assert!(applied.contains(technique), "{technique:?}");
    }
}

#[test]
fn techniques_are_tried_easiest_first() {
    assert!(Technique::CLASSIC.is_sorted_by_key(|technique| technique.rating()));
    assert!(Technique::EASIEST_FIRST.is_sorted_by_key(|technique| technique.rating()));
}

#[test]
fn a_puzzle_beyond_the_techniques_is_said_to_be_so() {
    // Arto Inkala's, of 2012.
    let puzzle =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let found = grade(&puzzle.parse().unwrap(), &mut ample()).unwrap().unwrap();
    assert_eq!((found.level(), found.tenths() > BEYOND), (None, true));
    assert_eq!(grade(&Grid::EMPTY, &mut ample()), Ok(None));
}

/// An empty grid with some marks taken out. `12=34` leaves row 1, column 2 with only 3 and 4.
/// `5r1:28` leaves 5 only the second and eighth cells of row 1; `c` and `b` are columns and boxes.
fn sketch(text: &str) -> Position<'static> {
    let mut at = Position::of(&Grid::EMPTY);
    for word in text.split(' ') {
        let number = |index: usize| usize::from(word.as_bytes()[index] - b'1');
        let kept = |from: usize| Digits::gather(word[from..].bytes().map(|byte| byte - b'0'));
        if word.contains('=') {
            let cell = number(0) * 9 + number(1);
            (Digits::ALL - kept(3)).iter().for_each(|digit| at.remove(Candidate(cell, digit)));
        } else {
            let house = CLASSIC.houses()["brc".find(&word[1..2]).unwrap() * 9 + number(2)];
            let others = house.cells().iter().zip(1..).filter(|&(_, nth)| !kept(4).contains(nth));
            others.for_each(|(cell, _)| at.remove(Candidate(cell, number(0) as u8 + 1)));
        }
    }
    at
}

/// A test for each technique: a sketch, how many marks it decides, and one of them as row, column
/// and digit.
macro_rules! cases {
    ($($name:ident: $technique:ident, $sketch:literal => $count:literal, $mark:literal;)*) => {$(
        #[test]
        fn $name() {
            let step = Technique::$technique.search(&sketch($sketch), &mut ample()).unwrap().unwrap();
            let decided = step.placed.iter().chain(&step.removed);
            let decided: Vec<_> = decided.map(|&Candidate(c, d)| (c / 9 + 1) * 100 + (c % 9 + 1) * 10 + usize::from(d)).collect();
            assert!(decided.len() == $count && decided.contains(&$mark), "{decided:?}");
            assert_eq!(Technique::$technique.search(&Position::of(&Grid::EMPTY), &mut ample()), Ok(None));
        }
    )*};
}

cases! {
    box_single: BoxSingle, "5b1:5" => 1, 225;
    line_single: LineSingle, "5r2:7" => 1, 275;
    naked_single: NakedSingle, "34=6" => 1, 346;
    pointing: Pointing, "5b1:12" => 6, 195;
    claiming: Claiming, "5r1:12" => 6, 335;
    naked_pair: NakedPair, "11=12 15=12" => 14, 192;
    naked_triple: NakedTriple, "11=12 15=23 19=13" => 18, 123;
    naked_quad: NakedQuad, "11=12 14=23 15=34 19=14" => 20, 124;
    hidden_pair: HiddenPair, "1r1:15 2r1:15" => 14, 159;
    hidden_triple: HiddenTriple, "1r1:15 2r1:59 3r1:19" => 18, 194;
    hidden_quad: HiddenQuad, "1r1:14 2r1:45 3r1:59 4r1:19" => 20, 145;
    x_wing: XWing, "5r1:27 5r5:27" => 14, 975;
    swordfish: Swordfish, "5c1:14 5c5:47 5c9:17" => 18, 425;
    jellyfish: Jellyfish, "5r1:14 5r2:57 5r5:45 5r9:17" => 20, 315;
    skyscraper: Skyscraper, "5r1:14 5r5:15" => 4, 255;
    kite: Kite, "5r1:27 5c1:27" => 1, 775;
    turbot_fish: TurbotFish, "5b1:19 5r7:17" => 1, 375;
    empty_rectangle: EmptyRectangle, "5b1:2347 5c5:17" => 1, 715;
    xy_wing: XyWing, "11=12 15=13 51=23" => 1, 553;
    xyz_wing: XyzWing, "11=123 15=13 22=23" => 2, 133;
    w_wing: WWing, "11=12 55=12 1r9:15" => 2, 152;
    wxyz_wing: WxyzWing, "11=123 15=234 16=234 22=14" => 5, 244;
    vwxyz_wing: VwxyzWing, "11=1235 14=2345 15=2345 16=2345 22=14" => 5, 244;
    rectangle_with_one_way_out: UniqueRectangle, "11=12 12=12 41=12" => 2, 421;
    rectangle_with_one_extra_digit: UniqueRectangle, "11=12 12=12 41=123 42=123" => 13, 493;
    rectangle_with_a_locked_digit: UniqueRectangle, "11=12 12=12 1r4:12" => 2, 412;
    x_chain: XChain, "5r1:14 5r5:47 5r9:27" => 4, 225;
    xy_chain: XyChain, "11=12 15=23 55=34 59=14" => 2, 191;
    alternating_chain: Chain, "1r1:15 2c5:15 59=12" => 1, 511;
    finned_x_wing: FinnedXWing, "5r1:27 5r5:278" => 2, 475;
    finned_swordfish: FinnedSwordfish, "5r1:14 5r5:47 5r9:178" => 2, 775;
    grouped_chain: GroupedChain, "5r1:127 5c1:237" => 1, 775;
    almost_locked_sets: AlsXz, "11=12 15=23 51=14 56=34" => 6, 263;
    forcing_chain: ForcingChain, "11=123 15=14 16=24 17=34" => 1, 121;
}

#[test]
fn a_rectangle_in_four_boxes_is_harmless() {
    assert_eq!(Technique::UniqueRectangle.find(&sketch("11=12 15=12 51=12")), None);
}

#[test]
fn last_cell() {
    let grid = Grid::try_from(format!("1234.6789{}", ".".repeat(72))).unwrap();
    assert_eq!(
        Technique::LastCell.find(&Position::of(&grid)).unwrap().placed,
        Some(Candidate(4, 5))
    );
}

#[test]
fn bug_places_the_one_mark_too_many() {
    let puzzle =
        "81....7.....87..........843.3..874....52.31....659..8.658..........52.....2....97";
    let mut at = Position::of(&puzzle.parse().unwrap());
    while let Some(step) = at.easiest_step(Technique::Bug.rating() - 1, &mut ample()).unwrap() {
        at.apply(&step);
    }
    let Candidate(cell, _) = Technique::Bug.find(&at).unwrap().placed.unwrap();
    assert_eq!((at.blanks() - at.with_marks(2)).only(), Some(cell));
}
