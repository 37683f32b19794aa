//! The keyboard on the screen.

use games_core::words::{Keyboard, Row};

use crate::{
    games::words::{
        bindings::{Action, Layout},
        wording,
    },
    shell::Node,
};

const ENTER: char = '>';
const DELETE: char = '<';
const DELETE_ICON: &str = "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5";

/// The rows of keys, each letter with its best mark so far.
pub(crate) fn keyboard(layout: Layout, rows: &[Row]) -> Vec<Node> {
    let keys = match layout {
        Layout::Azerty => ["AZERTYUIOP", "QSDFGHJKLM", ">WXCVBN<"],
        Layout::Qwertz => ["QWERTZUIOP", "ASDFGHJKL", ">YXCVBNM<"],
        Layout::Qwerty => ["QWERTYUIOP", "ASDFGHJKL", ">ZXCVBNM<"],
    };
    keys.map(|keys| Node::new("div").children(keys.chars().map(|name| key(name, rows)))).into()
}

fn key(name: char, rows: &[Row]) -> Node {
    match name {
        ENTER => Node::button(Action::Enter, "").text("Enter"),
        DELETE => {
            let icon = Node::new("svg").class("icon").with("viewBox", "0 0 24 24");
            let icon = icon.child(Node::new("path").with("d", DELETE_ICON));
            Node::button(Action::Delete, "").with("aria-label", "Delete").child(icon)
        }
        letter => {
            let key = Node::button(Action::Letter, letter).text(letter);
            match Keyboard::Best.mark(rows, letter) {
                Some(mark) => key
                    .with("data-mark", wording::mark(mark))
                    .with("aria-label", wording::tile(letter, mark)),
                None => key,
            }
        }
    }
}
