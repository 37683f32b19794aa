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
