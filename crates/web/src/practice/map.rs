//! The map of the topics, with how well each is known, and the one to learn next.

use std::convert::Infallible;

use games_core::practice::{Mastery, Topic, next_to_learn};

use super::wording;
use crate::{
    shell::{Detail, Hud, Node, Widget, address, bindings, storage},
    site::{Listed, catalogue},
};

bindings! {
    root ".practice";
    fields {
        NEXT_KICKER = "next-kicker",
        NEXT = "next-topic",
        TOPICS = "topics",
        KNOWN = "known",
    }
    flags { HAS_NEXT = "has-next", }
    parts { SECTIONS = ".topic-map > section", }
}

struct Map {
    games: Vec<Listed>,
}

pub(super) fn mount() {
    catalogue::mount_current(ROOT, |_| Map { games: Listed::all(SECTIONS) });
}

fn link(topic: &Topic) -> Node {
    Node::new("a").with("href", address::of_topic(topic.game, topic.key))
}

fn tile(topic: &Topic, mastery: Mastery) -> Node {
    let parts = [
        Node::new("b").text(topic.title),
        Node::plain(" "),
        Node::new("small").text(wording::standing(topic, mastery)),
    ];
    Node::new("li").child(link(topic).with("data-share", mastery.quarters()).children(parts))
}

impl Widget for Map {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        let all: Vec<_> =
            Topic::all().map(|topic| (topic, Mastery::of(&storage::local(), topic))).collect();
        for (place, game) in self.games.iter().enumerate() {
            let own = || all.iter().filter(|(topic, _)| topic.game == game.slug);
            hud.nodes(
                TOPICS.at(place),
                own().map(|&(topic, mastery)| tile(topic, mastery)).collect(),
            );
            hud.text(
                KNOWN.at(place),
                wording::known(own().filter(|(_, it)| it.is_known()).count(), own().count()),
            );
        }
        let next = next_to_learn(&storage::local());
        hud.flag(HAS_NEXT, next.is_some());
        if let Some(topic) = next {
            let has_begun = all.iter().any(|(_, mastery)| mastery.answered > 0);
            hud.text(NEXT_KICKER, wording::invitation(has_begun));
            let title = format!("{}: {}", catalogue::name_of(&self.games, topic.game), topic.title);
            let step = wording::next_step(Mastery::of(&storage::local(), topic));
            let card = Node::new("div").with("data-game", topic.game).children([
                Node::new("h3").text(title),
                Node::new("p").text(topic.idea),
                link(topic).class("button primary").text(step),
            ]);
            hud.nodes(NEXT, vec![card]);
        }
    }
}
