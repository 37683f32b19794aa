use super::*;
use crate::{History, Random, session::Playable, testing::assert_record_is_robust};

fn begin(mode: Mode) -> History<Memory> {
    History::start(Setup::deal(mode, Shuffle::FisherYates, &mut Random::new(1))).unwrap()
}

/// Plays a round, rightly or beginning with 2, and returns how many numbers it had.
fn round(history: &mut History<Memory>, rightly: bool) -> usize {
    history.play(Move::Show).unwrap();
    history.play(Move::Hide).unwrap();
    let layout = history.game().layout().to_vec();
    for &square in if rightly { &layout[..] } else { &layout[1..2] } {
        history.play(Move::Tap(square, 100)).unwrap();
    }
    layout.len()
}

#[test]
fn a_tap_counts_once_and_never_during_the_showing() {
    let mut game = begin(Mode::classic(9)).game().clone();
    game.play(&Move::Show).unwrap();
    let [first, _, third, ..] = *game.layout() else { panic!() };
    assert_eq!(game.play(&Move::Tap(first, 1)), Err(Error::OutOfTurn));
    game.play(&Move::Hide).unwrap();
    game.play(&Move::Tap(first, 300)).unwrap();
    assert_eq!(game.play(&Move::Tap(first, 1)), Err(Error::NoTile));
    assert!(game.is_face_up(1) && !game.is_face_up(2));

    game.play(&Move::Tap(third, 200)).unwrap();
    assert_eq!((game.phase(), game.outcome()), (Phase::Missed(third), Outcome::Lost));
    assert!(game.is_face_up(2) && game.recall_ms() == 500);
}

#[test]
fn every_size_can_be_won() {
    for tiles in NUMBERS {
        let mut history = begin(Mode::classic(tiles));
        assert_eq!(round(&mut history, true), usize::from(tiles));
        assert_eq!(history.game().outcome(), Outcome::Won);
    }
    let setup = Setup::deal(Mode::classic(26), Shuffle::FisherYates, &mut Random::new(1));
    assert_eq!(Memory::start(&setup), Err(Error::Size));
}

#[test]
fn a_ladder_grows_when_cleared_and_ends_at_the_third_strike() {
    let mut history = begin(Mode::Ladder);
    let sizes = [true, false, true, false, false].map(|rightly| round(&mut history, rightly));
    assert_eq!(sizes, [4, 5, 5, 6, 6]);
    assert_eq!((history.game().span(), history.game().outcome()), (5, Outcome::Lost));
    assert_record_is_robust(history.record());
}

#[test]
fn a_ladder_is_hidden_by_its_first_tap_and_has_a_top() {
    let mut history = begin(Mode::Ladder);
    history.play(Move::Show).unwrap();
    let layout = history.game().layout().to_vec();
    history.play(Move::Tap(layout[0], 9_000)).unwrap();
    assert_eq!((history.game().phase(), history.game().recall_ms()), (Phase::Recalling, 0));
    history.play(Move::Tap(layout[2], 1)).unwrap();
    round(&mut history, false);
    while !history.game().outcome().is_over() {
        round(&mut history, true);
    }
    assert_eq!((history.game().span(), history.game().outcome()), (25, Outcome::Won));
}

#[test]
fn flash_is_ten_rounds_and_a_voided_one_is_never_shown_again() {
    let mut history = begin(Mode::Flash { show_ms: 210 });
    history.play(Move::Show).unwrap();
    let glimpsed = history.game().layout().to_vec();
    history.play(Move::Void).unwrap();
    for number in 0..10 {
        assert_eq!(round(&mut history, number >= 2), 5);
        assert_ne!(history.game().layout(), glimpsed);
    }
    assert_eq!((history.game().cleared(), history.game().outcome()), (8, Outcome::Won));
}

#[test]
fn a_ladder_counts_the_layouts_of_each_round_and_is_won_at_eight() {
    let mut history = begin(Mode::Ladder);
    assert_eq!(history.game().possible_layouts(), 657_720);
    let mut layouts = 30 * 29 * 28;
    for numbers in 4..=8 {
        assert!(!history.game().standing(0).won);
        round(&mut history, true);
        layouts *= 31 - numbers;
        assert_eq!(history.game().possible_layouts(), layouts);
    }
    assert!(history.game().standing(0).won && !history.game().outcome().is_over());
}

#[test]
fn a_hint_names_the_next_number_and_following_hints_never_misses() {
    for seed in 0..120 {
        let mut random = Random::new(seed);
        let modes = [Mode::classic(12), Mode::Ladder, Mode::Flash { show_ms: 210 }];
        let setup = Setup::deal(modes[seed as usize % 3], Shuffle::FisherYates, &mut random);
        let mut game = Memory::start(&setup).unwrap();
        for _ in 0..random.index(12) {
            let tap = Move::Tap(random.pick(game.layout()).copied().unwrap_or(0), 1);
            _ = game.play(random.pick(&[Move::Show, Move::Hide, Move::Void, tap]).unwrap());
        }
        let missed = game.missed();
        while !game.outcome().is_over() {
            assert_eq!(game.hint().is_some(), game.phase() == Phase::Recalling);
            let step = match game.hint() {
                Some(square) => {
                    assert_eq!(game.number_on(square), Some(game.found() + 1));
                    Move::Tap(square, 1)
                }
                None if game.phase() == Phase::Showing => Move::Hide,
                None => Move::Show,
            };
            game.play(&step).unwrap();
        }
        assert!(game.missed() == missed && (missed > 0 || game.has_won()), "{seed}");
    }
}
