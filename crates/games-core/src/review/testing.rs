//! What must hold of every game's review.

use super::{Judged, Review};
use crate::{History, Record};

/// Reviews a record, and checks that each better move is legal, and that the words are
/// all there and fit a phone.
pub(crate) fn checked_review<G: Judged>(record: &Record<G>) -> Review<G> {
    let review = Review::<G>::of(record.clone().into()).unwrap();
    let mut history = History::replay(record.clone()).unwrap();
    for moment in review.moments() {
        history.seek(moment.index);
        assert!(history.game().clone().play(&moment.better).is_ok(), "{}", moment.text);
        assert!(
            moment.text.ends_with('.') && moment.text.chars().count() <= 170,
            "{}",
            moment.text
        );
    }
    let report = review.report();
    assert!(!report.summary.is_empty() && !report.method.is_empty() && !report.figures.is_empty());
    assert!(report.summary.chars().count() <= 56, "{}", report.summary);
    review
}

/// The indices of a review's mistakes.
pub(crate) fn indices<G: Judged>(review: &Review<G>) -> Vec<usize> {
    review.moments().iter().filter(|it| it.is_mistake()).map(|moment| moment.index).collect()
}

/// The value of one of its figures.
pub(crate) fn figure<G: Judged>(review: &Review<G>, key: &str) -> Option<serde_json::Value> {
    let figures = review.conclusion()?.figures;
    figures.into_iter().find(|figure| figure.key == key).map(|figure| figure.value)
}
