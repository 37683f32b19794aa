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
        let modes = [
            Mode::classic(12),
            Mode::Ladder,
            Mode::Flash { show_ms: 210 },
            Mode::Sequence,
            Mode::Pattern,
        ];
        let setup =
            Setup::deal(modes[seed as usize % modes.len()], Shuffle::FisherYates, &mut random);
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

fn dark_square(game: &Memory) -> u8 {
    (0..).find(|&square| game.number_on(square).is_none()).unwrap()
}

#[test]
fn a_sequence_is_lit_a_square_at_a_time_and_must_be_tapped_in_that_order() {
    let mut game = begin(Mode::Sequence).game().clone();
    game.play(&Move::Show).unwrap();
    let order = game.layout().to_vec();
    let times = (0..game.showing_ms().unwrap()).step_by(20);
    let mut seen = Vec::from_iter(times.map(|ms| game.lit_at(ms)));
    seen.dedup();
    assert_eq!(seen, [&order[..1], &[], &order[1..2], &[], &order[2..], &[]]);
    assert_eq!(game.play(&Move::Tap(order[0], 1)), Err(Error::OutOfTurn));

    game.play(&Move::Hide).unwrap();
    assert!(game.lit_at(0).is_empty() && game.possible_layouts() == 16 * 15 * 14);
    game.play(&Move::Tap(order[0], 1)).unwrap();
    for ignored in [order[0], 16] {
        assert_eq!(game.play(&Move::Tap(ignored, 1)), Err(Error::NoTile));
    }
    for wrong in [order[2], dark_square(&game)] {
        let mut game = game.clone();
        game.play(&Move::Tap(wrong, 1)).unwrap();
        assert_eq!(game.phase(), Phase::Missed(wrong));
    }
}

#[test]
fn a_pattern_is_tapped_in_any_order_up_to_half_the_grid() {
    let (mut history, mut random) = (begin(Mode::Pattern), Random::new(2));
    assert_eq!(history.game().possible_layouts(), 58_905);
    for squares in 4..=18 {
        assert_eq!(history.game().has_won(), squares > 10);
        history.play(Move::Show).unwrap();
        let mut lit = history.game().lit_at(0).to_vec();
        random.shuffle(&mut lit);
        history.play(Move::Hide).unwrap();
        for &square in &lit {
            assert_eq!(history.play(Move::Tap(square, 100)).unwrap().found, Some(square));
        }
        assert_eq!((history.game().phase(), history.game().span()), (Phase::Cleared, squares));
    }
    let game = history.game();
    assert_eq!((game.outcome(), game.possible_layouts()), (Outcome::Won, 9_075_135_300));
}

#[test]
fn lights_end_at_three_strikes_are_never_shown_twice_and_are_version_2() {
    for mode in [Mode::Sequence, Mode::Pattern] {
        let (mut history, mut shown) = (begin(mode), Vec::new());
        for is_voided in [true, false, true, false, true, false] {
            history.play(Move::Show).unwrap();
            assert!(!shown.contains(&history.game().layout().to_vec()));
            shown.push(history.game().layout().to_vec());
            history.play(if is_voided { Move::Void } else { Move::Hide }).unwrap();
            let miss = Move::Tap(dark_square(history.game()), 1);
            assert_eq!(history.play(miss).is_err(), is_voided);
        }
        assert!(history.game().is_played_out() && history.game().outcome() == Outcome::Lost);
        assert!(history.record().to_json().starts_with(r#"{"version":2,"#));
        assert_record_is_robust(history.record());
    }
}
