//! Medals, in pictures and in words.

use games_core::store::Medals;

use super::Node;

/// The end of a list: ", first try, in par".
pub fn words(medals: Medals) -> String {
    let earned = [(medals.first_try, ", first try"), (medals.par, ", in par")];
    earned.into_iter().filter_map(|(is_earned, words)| is_earned.then_some(words)).collect()
}

/// For a place whose label has the words.
pub fn badges(medals: Medals) -> Option<Node> {
    let earned = [(medals.first_try, "medal first-try"), (medals.par, "medal par")];
    let badges = earned.into_iter().filter(|&(is_earned, _)| is_earned);
    let badges = badges.map(|(_, class)| Node::new("i").class(class));
    let row = Node::new("span").class("medals").with("aria-hidden", "true").children(badges);
    (!medals.is_empty()).then_some(row)
}
