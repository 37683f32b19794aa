//! Which key does what: the player's choices, kept in the settings.

use std::cell::Cell;

use games_core::{
    Game,
    blocks::{Action, Blocks},
};

use super::legends::Legends;
use crate::{
    games::blocks::{
        bindings::{self, KEY_BUTTONS, KEY_LIST, KEY_NEWS, OPTIONS_DIALOG},
        wording,
    },
    shell::{Hud, Key, Node, dom, settings},
};

/// Something that a key can be bound to.
struct Command {
    /// `Wait` pauses.
    action: Action,
    setting: &'static str,
    usual_codes: &'static str,
}

const COMMANDS: &[Command] = &[
    Command { action: Action::Left, setting: "key-left", usual_codes: "ArrowLeft" },
    Command { action: Action::Right, setting: "key-right", usual_codes: "ArrowRight" },
    Command { action: Action::Down, setting: "key-down", usual_codes: "ArrowDown" },
    Command { action: Action::Drop, setting: "key-drop", usual_codes: "Space" },
    Command { action: Action::Clockwise, setting: "key-clockwise", usual_codes: "ArrowUp KeyX" },
    Command { action: Action::Anticlockwise, setting: "key-anticlockwise", usual_codes: "KeyZ" },
    Command { action: Action::Flip, setting: "key-flip", usual_codes: "KeyA" },
    Command { action: Action::Hold, setting: "key-hold", usual_codes: "KeyC ShiftLeft" },
    Command { action: Action::Wait, setting: "key-pause", usual_codes: "KeyP Escape" },
];

pub(crate) struct Keys {
    /// For each of [`COMMANDS`], its key codes with spaces between.
    codes: Vec<String>,
    legends: Legends,
    /// The command that is waiting for its new key.
    rebinding: Option<usize>,
    /// What the last change did to another command.
    news: String,
    /// Whether the page's lists of keys are up to date.
    is_shown: Cell<bool>,
}

impl Default for Keys {
    fn default() -> Self {
        let codes = |command: &Command| {
            settings::get(Blocks::ID, command.setting).unwrap_or_else(|| command.usual_codes.into())
        };
        let codes = COMMANDS.iter().map(codes).collect();
        let (legends, rebinding, news, is_shown) = Default::default();
        Self { codes, legends, rebinding, news, is_shown }
    }
}

impl Keys {
    pub(super) fn action(&self, code: &str) -> Option<Action> {
        let has_code = |codes: &String| codes.split_ascii_whitespace().any(|bound| bound == code);
        self.codes.iter().position(has_code).map(|index| COMMANDS[index].action)
    }

    /// What is printed on an action's first key.
    pub(crate) fn legend(&self, action: Action) -> String {
        let index = COMMANDS.iter().position(|command| command.action == action);
        let code = index.and_then(|index| self.codes[index].split_ascii_whitespace().next());
        self.legends.of(code.unwrap_or_default())
    }

    pub(crate) fn set_layout(&mut self, layout: js_sys::Map) {
        self.legends.layout = Some(layout);
        self.is_shown.set(false);
    }

    /// Notes what a key types, if it is bound.
    pub(super) fn learn(&self, key: &Key) {
        if self.action(&key.code).is_some() && self.legends.learn(key) {
            self.is_shown.set(false);
        }
    }

    pub(crate) fn start_rebinding(&mut self, command: usize) {
        self.rebinding = Some(command);
        self.news.clear();
        self.is_shown.set(false);
    }

    /// Gives a key to the command that is waiting. False if none was.
    pub(super) fn finish_rebinding(&mut self, code: &str) -> bool {
        let Some(command) = self.rebinding.take() else { return false };
        self.is_shown.set(false);
        if !dom::is_dialog_open() {
            return false;
        }
        if !matches!(code, "Escape" | "Tab") {
            self.bind(command, code);
        }
        true
    }

    /// Another command that loses its only key gets this one's old keys in exchange.
    fn bind(&mut self, command: usize, code: &str) {
        let freed = without(&self.codes[command], code);
        self.set(command, code);
        for index in (0..COMMANDS.len()).filter(|&index| index != command) {
            let (action, is_only_key) = (COMMANDS[index].action, self.codes[index] == code);
            self.set(
                index,
                &if is_only_key { freed.clone() } else { without(&self.codes[index], code) },
            );
            if is_only_key {
                let given = (!freed.is_empty()).then(|| self.legend(action));
                self.news = wording::key_taken(action, given.as_deref());
            }
        }
    }

    pub(crate) fn reset(&mut self) {
        self.news.clear();
        for (index, command) in COMMANDS.iter().enumerate() {
            self.set(index, command.usual_codes);
        }
    }

    fn set(&mut self, command: usize, codes: &str) {
        settings::set(Blocks::ID, COMMANDS[command].setting, codes);
        self.codes[command] = codes.into();
        self.is_shown.set(false);
    }

    /// Fills in the lists of keys, if they have changed.
    pub(crate) fn show(&self, hud: &mut Hud) {
        if self.is_shown.replace(true) {
            return;
        }
        let (mut rows, mut buttons) = (Vec::new(), Vec::new());
        for (index, (command, codes)) in COMMANDS.iter().zip(&self.codes).enumerate() {
            let label = wording::command(command.action);
            let keys = self.with_key_caps(Node::new("dt"), codes);
            rows.push(Node::new("div").child(keys).child(Node::new("dd").text(label)));
            let keys = match self.rebinding == Some(index) {
                true => Node::new("span").text(wording::PRESS_A_KEY),
                false => self.with_key_caps(Node::new("span"), codes),
            };
            let button = Node::button(bindings::Action::Rebind, index);
            buttons.push(button.text(label).text(" ").child(keys));
        }
        hud.text(KEY_NEWS, &self.news);
        hud.nodes(KEY_LIST, rows);
        hud.nodes(KEY_BUTTONS, buttons);
        // The shell keeps a dialog's keys from the game, unless it has this.
        hud.attribute(OPTIONS_DIALOG, "data-keys", self.rebinding.map(|_| ""));
    }

    fn with_key_caps(&self, parent: Node, codes: &str) -> Node {
        let add = |parent: Node, code| {
            parent.child(Node::new("kbd").text(self.legends.of(code))).text(" ")
        };
        match codes {
            "" => add(parent, ""),
            _ => codes.split_ascii_whitespace().fold(parent, add),
        }
    }
}

fn without(codes: &str, unwanted: &str) -> String {
    let mut kept = String::new();
    for code in codes.split_ascii_whitespace().filter(|&code| code != unwanted) {
        kept += if kept.is_empty() { "" } else { " " };
        kept += code;
    }
    kept
}
