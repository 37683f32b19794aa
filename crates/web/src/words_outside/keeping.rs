//! The sheet, and the one that Clear or a paste has replaced. Both are settings, and so are in backups.

use games_core::{
    Game, json,
    words::{Words, outside::Sheet},
};

use crate::shell::settings;

const PRESENT: &str = "your-game";
const REPLACED: &str = "your-game-replaced";

pub(super) struct Kept {
    pub(super) sheet: Sheet,
    /// Until the next change.
    replaced: Option<Sheet>,
}

fn read(name: &str) -> Option<Sheet> {
    json::from_str(&settings::get(Words::ID, name)?).ok()
}

impl Kept {
    pub(super) fn load() -> Self {
        Self { sheet: read(PRESENT).unwrap_or_default(), replaced: read(REPLACED) }
    }

    pub(super) fn can_bring_back(&self) -> bool {
        self.replaced.is_some()
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Sheet)) {
        change(&mut self.sheet);
        self.replaced = None;
        self.save();
    }

    pub(super) fn replace(&mut self, sheet: Sheet) {
        if sheet != self.sheet {
            let before = std::mem::replace(&mut self.sheet, sheet);
            self.replaced = Some(before).filter(|before| !before.is_blank());
            self.save();
        }
    }

    pub(super) fn bring_back(&mut self) {
        if let Some(before) = self.replaced.take() {
            self.edit(|sheet| *sheet = before);
        }
    }

    fn save(&self) {
        settings::set(Words::ID, REPLACED, &json::to_string(&self.replaced));
        settings::set(Words::ID, PRESENT, &json::to_string(&self.sheet));
    }
}
