use games_core::{
    History, Random, Record,
    blocks::{Action::*, Dealer, Mode, Setup},
};

use super::*;

const USUAL: Handling = Handling { delay: 150, rate: 30, soft_drop: 30 };
const INSTANT: Handling = Handling { delay: 80, rate: 0, soft_drop: 0 };

/// When, what, and whether it went down or up.
type Stroke = (f64, Action, bool);

/// Plays strokes that each reach the page 10 ms after their stamp, between frames at some rate.
fn play(mode: Mode, handling: Handling, strokes: &[Stroke], frames_a_second: f64) -> Vec<Move> {
    let setup = Setup::deal(mode, Dealer::Bag, &mut Random::new(5));
    let mut driver = Driver::new(Blocks::start(&setup).unwrap(), handling, 0.0);
    let mut frames = (0..).map(|n| f64::from(n) * 1_000.0 / frames_a_second).peekable();
    for &(time, action, down) in strokes {
        while let Some(frame) = frames.next_if(|&frame| frame < time + 10.0) {
            driver.frame(frame);
        }
        if down { _ = driver.press(action, time) } else { driver.release(action, time) }
    }
    let (last_time, ..) = strokes[strokes.len() - 1];
    driver.stop(last_time);
    let moves = driver.take_moves();
    let replayed = History::<Blocks>::replay(Record { setup, moves: moves.clone() }).unwrap();
    assert_eq!(replayed.game().well(), driver.game.well());
    assert_eq!(replayed.game().piece(), driver.game.piece());
    moves
}

fn actions(handling: Handling, strokes: &[Stroke]) -> Vec<Action> {
    let moves = play(Mode::Sprint, handling, strokes, 30.0);
    moves.into_iter().map(|Move(_, action)| action).filter(|&action| action != Wait).collect()
}

#[test]
fn the_same_inputs_give_the_same_game_at_any_frame_rate() {
    let mut random = Random::new(1);
    for (mode, handling) in
        [(Mode::Marathon, USUAL), (Mode::Attack, INSTANT), (Mode::Practice, USUAL)]
    {
        let mut time = 0.0;
        let stroke = |_| {
            time += f64::from(random.below(3_000)) / 10.0;
            let keys = [Left, Right, Left, Right, Down, Clockwise, Flip, Hold, Drop];
            (time, *random.pick(&keys).unwrap(), random.chance(1, 2))
        };
        let strokes: Vec<_> = (0..300).map(stroke).collect();
        let [slow, usual, fast] =
            [30.0, 60.0, 240.0].map(|rate| play(mode, handling, &strokes, rate));
        assert!(slow.len() > 100 && slow == usual && usual == fast);
    }
}

#[test]
fn taps_shorter_than_a_frame_all_count() {
    let strokes = [(1.0, Left, true), (1.2, Left, false), (3.0, Left, true), (5.0, Left, false)];
    assert_eq!(actions(USUAL, &strokes), [Left, Left]);
}

#[test]
fn a_held_key_waits_and_then_repeats() {
    let strokes = [(0.0, Right, true), (200.0, Right, false)];
    let moves = play(Mode::Sprint, USUAL, &strokes, 60.0);
    assert_eq!(moves, [Move(0, Right), Move(150, Right), Move(30, Right), Move(20, Wait)]);
    assert_eq!(actions(INSTANT, &strokes), [Right, FarRight]);
}

#[test]
fn the_latest_direction_wins_and_the_earlier_resumes() {
    let strokes =
        [(0.0, Left, true), (50.0, Right, true), (200.0, Right, false), (400.0, Left, false)];
    assert_eq!(actions(INSTANT, &strokes), [Left, Right, FarRight, FarLeft]);
}

#[test]
fn each_hard_drop_needs_its_own_press() {
    assert_eq!(actions(USUAL, &[(0.0, Drop, true), (3_000.0, Drop, false)]), [Drop]);
}

#[test]
fn a_drop_just_too_late_for_one_piece_spares_the_next() {
    let drop_at =
        |time| actions(INSTANT, &[(0.0, Down, true), (9.0, Down, false), (time, Drop, true)]);
    assert_eq!(
        [490.0, 540.0, 700.0].map(|time| drop_at(time).contains(&Drop)),
        [true, false, true]
    );
}

#[test]
fn each_tap_is_a_press_and_a_held_key_or_a_drag_is_one() {
    let setup = Setup::deal(Mode::Practice, Dealer::Bag, &mut Random::new(5));
    let presses = |steer: &dyn Fn(&mut Driver)| {
        let mut driver = Driver::new(Blocks::start(&setup).unwrap(), USUAL, 0.0);
        steer(&mut driver);
        driver.press(Drop, 1_000.0);
        driver.take_landed().map(|(_, _, presses)| presses).unwrap()
    };
    let tap = |driver: &mut Driver, action| {
        driver.press(action, 0.0);
        driver.release(action, 0.0);
    };
    assert_eq!(
        presses(&|driver| [Left, Left, Clockwise].into_iter().for_each(|it| tap(driver, it))),
        3
    );
    assert_eq!(presses(&|driver| [Left, Hold, Down].into_iter().for_each(|it| tap(driver, it))), 0);
    assert_eq!(presses(&|driver| _ = driver.press(Left, 0.0)), 1);
    assert_eq!(presses(&|driver| (0..3).for_each(|_| _ = driver.tap(Left, 0.0))), 1);
}
