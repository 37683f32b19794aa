//! The rows of the lists of what is stored.

use games_core::store::archive::PastGame;

use super::{seals, wording};
use crate::shell::{Node, bindings::Action};

pub(super) fn row(name: Node, detail: &str, buttons: impl IntoIterator<Item = Node>) -> Node {
    let words = Node::new("div").children([name, Node::new("small").text(detail)]);
    Node::new("li").child(words).children(buttons)
}

/// Its name for a screen reader says which of the rows it belongs to.
pub(super) fn button(action: impl Action, key: usize, text: &str, subject: &str) -> Node {
    Node::button(action, key).with("aria-label", format!("{text}: {subject}")).text(text)
}

pub(super) fn result<A: Action>(
    game: &str,
    past: &PastGame,
    index: usize,
    review: A,
    remove: Option<A>,
) -> Node {
    let words = wording::result(game, &past.result);
    let button = |action, text| button(action, index, text, &words.join(", "));
    let review = past.record.as_ref().map(|_| button(review, "Review"));
    let name = Node::new("span").text(format!("{} ", words[0])).children(seals::seal(game, past));
    row(name, &words[1], review.into_iter().chain(remove.map(|remove| button(remove, "Remove"))))
}
