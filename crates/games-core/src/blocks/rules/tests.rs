use Action::*;

use super::*;
use crate::{
    Budget, History, Random,
    blocks::{ADVICE_STEPS, advise},
    testing::assert_record_is_robust,
};

fn setup(mode: Mode) -> Setup {
    Setup::deal(mode, Dealer::Bag, &mut Random::new(1))
}

/// A game whose well is drawn top row first, with a piece's box at a column and row.
fn staged(rows: &[&str], shape: Shape, facing: u8, (x, y): (i8, i8)) -> Blocks {
    let mut game = Blocks::start(&setup(Mode::Marathon)).unwrap();
    let filled = rows.iter().rev().zip(0..).flat_map(|(row, y)| {
        row.bytes().zip(0..).filter(|(square, _)| *square == b'#').map(move |(_, x)| (x, y))
    });
    game.well = Well::with(Shape::O, filled);
    game.falling = Falling::new(Piece::new(shape, facing).moved(x, y));
    assert!(game.well.fits(game.piece()));
    game
}

fn land(game: &mut Blocks, actions: &[Action]) -> Landing {
    actions.iter().for_each(|&action| _ = game.play(&Move(0, action)).unwrap());
    game.play(&Move(0, Drop)).unwrap().landing.unwrap()
}

#[test]
fn a_piece_falls_a_row_a_second_and_locks_after_half_a_second_at_rest() {
    let mut game = staged(&[], Shape::O, 0, (4, 2));
    game.play(&Move(1_999, Wait)).unwrap();
    assert_eq!(game.piece().bottom(), 1);
    assert_eq!(game.play(&Move(500, Wait)).unwrap().landing, None);
    let before = game.clone();
    for late in [Move(2, Wait), Move(1, Left), Move(u16::MAX, Wait)] {
        assert_eq!(game.play(&late), Err(Error::TooLate));
        assert_eq!(game, before);
    }
    assert!(game.play(&Move(1, Wait)).unwrap().landing.is_some());
}

#[test]
fn the_lock_is_put_off_fifteen_times_and_no_more() {
    let mut game = staged(&[], Shape::O, 0, (4, 0));
    let steps = [Left, Right].into_iter().cycle();
    let made = steps.take(99).take_while(|&step| game.play(&Move(499, step)).is_ok()).count();
    // The sixteenth is allowed, but buys no time.
    assert_eq!(made, 16);
    assert!(game.play(&Move(1, Wait)).unwrap().landing.is_some());
}

#[test]
fn a_wait_does_the_same_whole_or_a_tick_at_a_time() {
    let mut random = Random::new(3);
    for lines in (0..150).step_by(3) {
        let mut game = Blocks { lines, ..Blocks::start(&setup(Mode::Marathon)).unwrap() };
        for _ in 0..150 {
            let actions = [Wait, Left, FarRight, Down, FarDown, Clockwise, Flip, Hold, Drop];
            let (ms, action) = (random.below(400) as u16, *random.pick(&actions).unwrap());
            let mut ticked = game.clone();
            if game.play(&Move(ms, action)).is_ok() {
                (0..ms).for_each(|_| _ = ticked.play(&Move(1, Wait)).unwrap());
                let _ = ticked.play(&Move(0, action));
            }
            assert_eq!(game, ticked);
        }
    }
}

#[test]
fn a_piece_is_held_once_until_the_next_lock() {
    let mut game = Blocks::start(&setup(Mode::Sprint)).unwrap();
    let (first, second) = (game.piece(), game.previews()[0]);
    game.play(&Move(0, Hold)).unwrap();
    assert_eq!((game.held(), game.piece().shape()), (Some(first.shape()), second));
    assert_eq!(game.play(&Move(0, Hold)), Err(Error::AlreadyHeld));
    land(&mut game, &[]);
    game.play(&Move(0, Hold)).unwrap();
    assert_eq!(game.piece(), first);
}

#[test]
fn a_t_spin_needs_three_corners_and_a_turn_as_its_last_move() {
    let slot = ["####......", "###...####", "####.#####"];
    let mut game = staged(&slot, Shape::T, 1, (3, 0));
    assert_eq!((land(&mut game, &[Clockwise]).spin, game.score()), (Some(Spin::Full), 1_200));
    assert_eq!(land(&mut staged(&slot, Shape::T, 1, (3, 5)), &[Flip, Flip]).spin, None);

    let mut game = staged(&[".#########"], Shape::T, 0, (0, 0));
    assert_eq!((land(&mut game, &[Clockwise]).spin, game.score()), (Some(Spin::Mini), 200));
}

#[test]
fn the_longest_nudge_makes_a_triple() {
    let rows = ["##........", "#.........", "#.########", "#..#######", "#.########"];
    let landing = land(&mut staged(&rows, Shape::T, 0, (1, 2)), &[Clockwise]);
    assert_eq!((landing.spin, landing.lines()), (Some(Spin::Full), 3));
}

#[test]
fn back_to_back_combo_and_perfect_clear_add_up() {
    let mut game = staged(&[".#########"; 8], Shape::I, 1, (-2, 0));
    let upright = game.falling;
    land(&mut game, &[]);
    assert_eq!(game.score(), 800);
    game.falling = upright;
    let landing = land(&mut game, &[]);
    assert_eq!((landing.back_to_back, landing.combo, landing.perfect), (true, 1, true));
    assert_eq!(game.score(), 800 + 1_200 + 50 + 2_000);
}

#[test]
fn time_ends_an_attack_and_does_nothing_in_practice() {
    let mut game = Blocks { elapsed_ms: 119_990, ..Blocks::start(&setup(Mode::Attack)).unwrap() };
    assert_eq!(game.play(&Move(11, Wait)), Err(Error::TooLate));
    game.play(&Move(10, Wait)).unwrap();
    assert_eq!(game.outcome(), Outcome::Won);

    let mut game = Blocks::start(&setup(Mode::Practice)).unwrap();
    let piece = game.piece();
    (0..100_000).for_each(|_| _ = game.play(&Move(u16::MAX, Wait)).unwrap());
    assert_eq!((game.piece(), game.outcome()), (piece, Outcome::Playing));
}

#[test]
fn a_full_well_ends_the_game() {
    let mut game = Blocks::start(&setup(Mode::Marathon)).unwrap();
    assert!((0..30).any(|_| game.play(&Move(0, Drop)) == Err(Error::Over)));
    assert_eq!(game.outcome(), Outcome::Lost);
}

#[test]
fn a_record_is_short_and_robust() {
    let mut history = History::<Blocks>::start(setup(Mode::Marathon)).unwrap();
    while !history.game().outcome().is_over() {
        for action in advise(history.game(), &mut Budget::new(ADVICE_STEPS)).unwrap() {
            history.play(Move(1, action)).unwrap();
        }
    }
    assert_eq!((history.game().outcome(), history.game().level()), (Outcome::Won, 15));
    assert!(history.played() < 3_000);
    history.seek(40);
    assert_record_is_robust(history.record());
    assert_eq!(Blocks::start(&Setup { seed: 1 << 53, ..setup(Mode::Sprint) }), Err(Error::Seed));
}

#[test]
fn rubbish_has_one_gap_a_row_and_leaves_the_pieces_as_they_were() {
    let mut columns = [0; 10];
    for seed in 0..200 {
        let [dig, sprint] = [Mode::Dig, Mode::Sprint]
            .map(|mode| Blocks::start(&Setup { seed, ..setup(mode) }).unwrap());
        let dealt = |game: &Blocks| (game.piece(), game.previews, game.supply.clone());
        assert_eq!(dealt(&dig), dealt(&sprint));
        let rows = Vec::from_iter(dig.well.bits().take_while(|&row| row != 0));
        assert_eq!((rows.len(), dig.rubbish(), sprint.rubbish()), (10, 10, 0));
        assert!(rows.iter().all(|row| row.count_ones() == 9));
        assert!(rows.windows(2).all(|pair| pair[0] != pair[1]));
        rows.iter().for_each(|row| columns[row.trailing_ones() as usize] += 1);
    }
    assert!(columns.iter().all(|gaps| (150..250).contains(gaps)), "{columns:?}");
}

#[test]
fn a_timed_game_is_won_by_its_last_counted_line_and_no_sooner() {
    for (mode, goal) in [(Mode::Sprint20, 20), (Mode::Sprint100, 100), (Mode::Dig, 10)] {
        let mut history = History::<Blocks>::start(setup(mode)).unwrap();
        while !history.game().outcome().is_over() {
            assert!(history.game().counted_lines() < goal);
            for action in advise(history.game(), &mut Budget::new(ADVICE_STEPS)).unwrap() {
                history.play(Move(1, action)).unwrap();
            }
        }
        let game = history.game();
        assert_eq!((game.outcome(), game.level(), game.rubbish()), (Outcome::Won, 1, 0));
        assert!(game.counted_lines() >= goal);
        assert_eq!(game.lines() > game.counted_lines(), mode == Mode::Dig);
        assert!(history.record().to_json().starts_with(r#"{"version":2,"#));
    }
}
