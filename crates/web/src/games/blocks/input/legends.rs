//! What is printed on the player's keys. Controls are bound to places on the keyboard, so that
//! they stay under the same fingers on every layout.

use games_core::{Game, blocks::Blocks};

use crate::{
    games::blocks::wording,
    shell::{Key, settings},
};

#[derive(Default)]
pub(super) struct Legends {
    /// The browser's word for it. Without that, each key is learnt when it is first pressed.
    pub(super) layout: Option<js_sys::Map>,
}

impl Legends {
    pub(super) fn of(&self, code: &str) -> String {
        let told = || self.layout.as_ref()?.get(&code.into()).as_string();
        let learnt = || settings::get(Blocks::ID, &setting(code));
        match told().or_else(learnt).filter(|_| varies(code)) {
            Some(typed) => typed.to_ascii_uppercase(),
            None => wording::key(code).into(),
        }
    }

    /// True if the key is not what it was taken for.
    pub(super) fn learn(&self, key: &Key) -> bool {
        // With Shift, a key that is not a letter types another sign than its own.
        let sign = || key.text.parse::<char>().ok().filter(|_| !key.shift);
        let Some(typed) = key.letter().or_else(sign) else { return false };
        let typed = String::from(typed.to_ascii_uppercase());
        let is_news = self.layout.is_none() && varies(&key.code) && self.of(&key.code) != typed;
        if is_news {
            settings::set(Blocks::ID, &setting(&key.code), &typed);
        }
        is_news
    }
}

/// These are better known by their names than by what they type.
fn varies(code: &str) -> bool {
    !["Digit", "Numpad", "Space"].iter().any(|kind| code.starts_with(kind))
}

fn setting(code: &str) -> String {
    ["legend-", code].concat()
}
