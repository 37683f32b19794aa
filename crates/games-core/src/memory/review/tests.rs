use super::*;
use crate::{
    Record,
    memory::{Mode, Setup, Shuffle},
    review::testing::{checked_review, figure, indices},
};

/// A game of nine tiles, which are in order.
fn tapping(squares: &[u8]) -> Record<Memory> {
    let mode = Mode::classic(9);
    let layouts = vec![(0..9).collect(); mode.layouts().into()];
    let taps = squares.iter().map(|&square| Move::Tap(square, 100 + 100 * u32::from(square)));
    let moves = [Move::Show, Move::Hide].into_iter().chain(taps).collect();
    Record { setup: Setup { mode, shuffle: Shuffle::FisherYates, layouts }, moves }
}

#[test]
fn a_full_recall_is_clean_and_its_taps_are_timed() {
    let review = checked_review(&tapping(&[0, 1, 2, 3, 4, 5, 6, 7, 8]));
    assert!(review.is_clean());
    assert_eq!(
        (figure(&review, "span"), figure(&review, "tap_ms")),
        (Some(9.into()), Some(500.into()))
    );
}

#[test]
fn a_miss_says_what_was_taken_for_what() {
    for (wrong, kind) in [(5, "neighbour"), (3, "skip"), (6, "miss")] {
        let review = checked_review(&tapping(&[0, 1, wrong]));
        let moment = &review.moments()[0];
        assert_eq!((indices(&review), moment.kind,), (vec![4], kind));
        assert!(matches!(moment.better, Move::Tap(2, _)));
        assert!(moment.text.starts_with(&format!("You tapped {} when 3 was next.", wrong + 1)));
    }
}

/// One round that was looked away from, and then one whose lights are the first few squares.
fn tapping_lights(mode: Mode, squares: &[u8]) -> Record<Memory> {
    let layouts = (0..mode.layouts()).map(|round| (0..mode.numbers(round)).collect()).collect();
    let taps = squares.iter().map(|&square| Move::Tap(square, 100));
    let moves = [Move::Show, Move::Void, Move::Show, Move::Hide].into_iter().chain(taps).collect();
    Record { setup: Setup { mode, shuffle: Shuffle::FisherYates, layouts }, moves }
}

#[test]
fn a_miss_among_lights_is_held_against_the_next_square_or_the_nearest() {
    for (mode, taps, kind, better, words) in [
        (Mode::Sequence, [0, 2], "neighbour", 1, "the 3rd square when the 2nd of 3"),
        (Mode::Sequence, [0, 15], "miss", 1, "a square that never lit"),
        (Mode::Pattern, [1, 10], "neighbour", 3, "You had 1 of the 4."),
        (Mode::Pattern, [3, 4], "miss", 2, "not near any"),
    ] {
        let review = checked_review(&tapping_lights(mode, &taps));
        let moment = &review.moments()[0];
        assert_eq!((moment.index, moment.kind, moment.better), (5, kind, Move::Tap(better, 100)));
        assert!(moment.text.contains(words), "{}", moment.text);
        assert_eq!(figure(&review, "voided"), Some(1.into()));
    }
}
