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
    shell::{Hud, Key, Node, dialog, settings},
};

/// What a key can be bound to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// `Wait` pauses.
    Play(Action),
    Restart,
}

impl Purpose {
    fn label(self) -> &'static str {
        match self {
            Self::Play(action) => wording::command(action),
            Self::Restart => wording::RESTART,
        }
    }
}

struct Command {
    purpose: Purpose,
    setting: &'static str,
    usual_codes: &'static str,
}

const fn plays(action: Action, setting: &'static str, usual_codes: &'static str) -> Command {
    Command { purpose: Purpose::Play(action), setting, usual_codes }
}

const COMMANDS: &[Command] = &[
    plays(Action::Left, "key-left", "ArrowLeft"),
    plays(Action::Right, "key-right", "ArrowRight"),
    plays(Action::Down, "key-down", "ArrowDown"),
    plays(Action::Drop, "key-drop", "Space"),
    plays(Action::Clockwise, "key-clockwise", "ArrowUp KeyX"),
    plays(Action::Anticlockwise, "key-anticlockwise", "KeyZ"),
    plays(Action::Flip, "key-flip", "KeyA"),
    plays(Action::Hold, "key-hold", "KeyC ShiftLeft"),
    plays(Action::Wait, "key-pause", "KeyP Escape"),
    Command { purpose: Purpose::Restart, setting: "key-restart", usual_codes: "KeyR" },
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
        let (codes, legends, rebinding, news, is_shown) = Default::default();
        let mut keys = Self { codes, legends, rebinding, news, is_shown };
        for &Command { setting, usual_codes, .. } in COMMANDS {
            // A player of release 1 may have given the key for Restart to another command.
            let usual = if keys.purpose(usual_codes).is_some() { "" } else { usual_codes };
            keys.codes.push(settings::get(Blocks::ID, setting).unwrap_or_else(|| usual.into()));
        }
        keys
    }
}

impl Keys {
    pub(super) fn purpose(&self, code: &str) -> Option<Purpose> {
        let has_code = |codes: &String| codes.split_ascii_whitespace().any(|bound| bound == code);
        self.codes.iter().position(has_code).map(|index| COMMANDS[index].purpose)
    }

    /// What is printed on an action's first key.
    pub(crate) fn legend(&self, action: Action) -> String {
        let index = COMMANDS.iter().position(|command| command.purpose == Purpose::Play(action));
        self.first_legend(index.map_or("", |index| &self.codes[index]))
    }

    fn first_legend(&self, codes: &str) -> String {
        self.legends.of(codes.split_ascii_whitespace().next().unwrap_or_default())
    }

    pub(crate) fn set_layout(&mut self, layout: js_sys::Map) {
        self.legends.layout = Some(layout);
        self.is_shown.set(false);
    }

    /// Notes what a key types, if it is bound.
    pub(super) fn learn(&self, key: &Key) {
        if self.purpose(&key.code).is_some() && self.legends.learn(key) {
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
        if !dialog::is_any_open() {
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
            let is_only_key = self.codes[index] == code;
            self.set(
                index,
                &if is_only_key { freed.clone() } else { without(&self.codes[index], code) },
            );
            if is_only_key {
                let given = (!freed.is_empty()).then(|| self.first_legend(&freed));
                self.news = wording::key_taken(COMMANDS[index].purpose.label(), given.as_deref());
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
            let label = command.purpose.label();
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
