//! From keys, real or on the screen, to a guess.

use games_core::{
    session::Phase,
    words::{Word, Words},
};

use super::{
    bindings::{BOARD, PRESSED_BY_ENTER},
    jobs::Table,
    wording,
};
use crate::shell::{Input, Stage, dom, format};

#[derive(Clone, Copy)]
pub(super) enum Intent {
    Write(char),
    Delete,
    Submit,
    /// A key that is held down, and must not act twice.
    Nothing,
}

/// `None` if the input is not the game's.
pub(super) fn intent(input: &Input) -> Option<Intent> {
    let Input::Key(key) = input else { return None };
    Some(match (key.letter(), key.text.as_str()) {
        (Some(letter), _) => Intent::Write(letter),
        (_, "Backspace" | "Delete") => Intent::Delete,
        (_, "Enter") if key.repeat => Intent::Nothing,
        (_, "Enter") => Intent::Submit,
        _ => return None,
    })
}

/// After typing, Enter must send the guess, and not press whichever button had the focus.
pub(super) fn leave_controls(stage: &Stage) {
    if dom::find(stage.root(), &(PRESSED_BY_ENTER.selector() + ":focus")).is_some()
        && let Some(board) = stage.find(BOARD)
    {
        dom::focus(&board);
    }
}

const DRAFT: &str = "draft";

/// The guess being written. It outlasts a reload, and a change of mode.
#[derive(Default)]
pub(super) struct Draft {
    capitals: String,
}

impl Draft {
    pub(super) fn recall(table: &Table) -> Self {
        let mut draft = Self::default();
        if table.is_playing() || table.phase() == Phase::Paused {
            let kept = table.recall(DRAFT);
            kept.chars()
                .filter(char::is_ascii_uppercase)
                .for_each(|letter| _ = draft.write(letter));
        }
        draft
    }

    pub(super) fn remember(&self, table: &Table) {
        table.remember(DRAFT, &self.capitals);
    }

    pub(super) fn capitals(&self) -> &str {
        &self.capitals
    }

    /// The capital that was added, if there was room.
    pub(super) fn write(&mut self, letter: char) -> Option<char> {
        let capital =
            (self.capitals.len() < Word::LENGTH).then_some(letter.to_ascii_uppercase())?;
        self.capitals.push(capital);
        Some(capital)
    }

    /// The capital that was taken away, if there was one.
    pub(super) fn delete(&mut self) -> Option<char> {
        self.capitals.pop()
    }

    /// Plays it, or says why it cannot be played.
    pub(super) fn submit(&self, table: &mut Table) -> Result<(), String> {
        if self.capitals.len() != Word::LENGTH {
            return Err(wording::TOO_SHORT.into());
        }
        let guess = Words::read_guess(&self.capitals).map_err(format::sentence)?;
        // Forgotten first, or another tab would find it there when it hears of the move.
        table.remember(DRAFT, "");
        table.try_play(guess).inspect_err(|_| self.remember(table))
    }
}
