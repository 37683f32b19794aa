//! The explainer's small case: one row that the reader edits, under both merges.

use games_core::twenty48::Merge;

use super::{draw::colour_rank, wording};
use crate::shell::{Detail, Host, Hud, Node, Widget, bindings};

bindings! {
    root "#row";
    actions {}
    unlisted_actions { ChangeTile = "change", }
    fields {
        BEFORE = "before",
        MERGED_ONCE = "once",
        MERGED_AGAIN = "again",
    }
    flags { BOTH_AGREE = "same", }
}

const CHOICES: [u32; 5] = [0, 2, 4, 8, 16];

struct Stepper {
    row: [u32; 4],
}

pub fn mount() {
    Host::mount(ROOT, |_| Stepper { row: [2, 2, 4, 0] });
}

fn tile(node: Node, value: u32) -> Node {
    let node = node.class("row-tile").with("data-rank", colour_rank(value));
    if value == 0 {
        node.child(Node::new("span").class("unseen").text(wording::EMPTY))
    } else {
        node.text(value)
    }
}

impl Widget for Stepper {
    type Action = Action;

    fn act(&mut self, Action::ChangeTile: Action, detail: &Detail) {
        if let Some(value) = self.row.get_mut(detail.key) {
            *value = CHOICES.into_iter().find(|choice| choice > value).unwrap_or(0);
        }
    }

    fn show(&self, hud: &mut Hud) {
        let buttons =
            (0..4).map(|place| tile(Node::button(Action::ChangeTile, place), self.row[place]));
        hud.nodes(BEFORE, buttons.collect());
        let [once, again] =
            [Merge::Once, Merge::Repeatedly].map(|merge| merge.row(self.row).unwrap_or_default());
        for (field, row) in [(MERGED_ONCE, once), (MERGED_AGAIN, again)] {
            hud.nodes(field, row.map(|value| tile(Node::new("li"), value)).into());
        }
        hud.flag(BOTH_AGREE, once == again);
    }
}
