//! The mechanics under How to, by the rule set of the puzzle on the table.

use std::convert::Infallible;

use games_core::dice::Mechanic;
use web_sys::Event;

use super::{table, wording};
use crate::shell::{Detail, Host, Hud, Node, Widget, bindings, format};

bindings! {
    root "[data-game=dice] #help";
    fields { RULES = "rules", }
}

struct Help;

pub(super) fn mount() {
    if let Some(host) = Host::mount(ROOT, |_| Help) {
        // A dialog takes the focus as it opens.
        host.on(host.root(), "focusin", |host, _: &Event| host.show());
    }
}

impl Widget for Help {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        let dice = table::game().map(|game| game.game().puzzle().dice).unwrap_or_default();
        let row = |mechanic: Mechanic| {
            let name = Node::new("b").text(format::capitalised(mechanic.name()));
            let rule = Node::new("dd").text(wording::rule(mechanic, dice));
            Node::new("div").child(Node::new("dt").child(name)).child(rule)
        };
        hud.nodes(RULES, Mechanic::ALL.map(row).into());
    }
}
