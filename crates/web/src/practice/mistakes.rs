//! The player's own mistakes: those that are due, those to come, and those that were dismissed.

use games_core::practice::ledger::{self, Mistake};

use super::{source, wording};
use crate::{
    shell::{Detail, Hud, Node, Widget, address, bindings, clock, notice, storage},
    site::{Listed, catalogue},
};

bindings! {
    root "#mistakes";
    actions {}
    unlisted_actions {
        /// Its key is the place in the list on show.
        Toggle = "toggle-mistake",
    }
    fields {
        SUMMARY = "due",
        LIST = "mistakes",
    }
    flags {
        HAS_DUE = "due",
        HAS_ANY = "any",
    }
    parts { START = ".start-due", }
}

struct Mistakes {
    games: Vec<Listed>,
}

pub(super) fn mount() {
    catalogue::mount_current(ROOT, |_| Mistakes { games: Listed::on_page() });
}

/// All but those that have been answered right.
fn listed() -> Vec<Mistake> {
    let mut all = ledger::mistakes(&storage::local());
    all.retain(|mistake| mistake.due().is_some() || mistake.is_dismissed());
    all
}

impl Mistakes {
    fn row(&self, place: usize, mistake: &Mistake) -> Node {
        let name = catalogue::name_of(&self.games, &mistake.game);
        let link = Node::new("a").with("href", address::of(&source::path_of_mistake(mistake)));
        let link = link.text(format!("{name}: {}", mistake.task));
        let when = Node::new("small").text(wording::when(mistake, clock::today()));
        let verb = wording::toggle(mistake.is_dismissed());
        let button = Node::button(Action::Toggle, place)
            .with("aria-label", format!("{verb} {name}: {}", mistake.task));
        Node::new("li").children([Node::new("span").children([link, when]), button.text(verb)])
    }
}

impl Widget for Mistakes {
    type Action = Action;

    fn act(&mut self, Action::Toggle: Action, detail: &Detail) {
        let Some(mistake) = listed().into_iter().nth(detail.key) else { return };
        notice::say(wording::toggled(!mistake.is_dismissed()));
        if let Err(error) = mistake.toggle(&mut storage::local()) {
            storage::report_failure(&error);
        }
    }

    fn show(&self, hud: &mut Hud) {
        let (all, today) = (listed(), clock::today());
        let due = all.iter().filter(|mistake| mistake.is_due(today)).count();
        hud.text(SUMMARY, wording::due(due, all.iter().filter_map(Mistake::due).min(), today));
        hud.flag(HAS_DUE, due > 0);
        hud.flag(HAS_ANY, !all.is_empty());
        if let Some(first) = source::first_due() {
            hud.attribute(START, "href", Some(&address::of(&source::path_of_mistake(&first))));
        }
        hud.nodes(
            LIST,
            all.iter().enumerate().map(|(place, mistake)| self.row(place, mistake)).collect(),
        );
    }
}
