//! One command, with all that could be seen before and after it.

use super::snapshot::{StoreSnapshot, TabSnapshot};
use crate::{
    Date,
    session::{Command, Event, Place, Playable, Refusal},
};

pub(super) struct Step<'a, G: Playable> {
    pub(super) command: &'a Command<G>,
    pub(super) events: &'a [Event<G>],
    pub(super) before: &'a TabSnapshot<G>,
    pub(super) after: &'a TabSnapshot<G>,
    pub(super) store_before: &'a StoreSnapshot<G>,
    pub(super) store_after: &'a StoreSnapshot<G>,
    pub(super) today: Date,
    /// The time since this tab's last command.
    pub(super) waited_ms: u32,
    /// Whether the store would take any write.
    pub(super) has_room: bool,
    /// Whether another tab or an import has written to this tab's slot since it last looked.
    pub(super) is_behind: bool,
}

impl<G: Playable> Step<'_, G> {
    pub(super) fn refusal(&self) -> Option<&Refusal<G::Error>> {
        self.events.iter().find_map(|event| match event {
            Event::Refused(refusal) => Some(refusal),
            _ => None,
        })
    }

    pub(super) fn is_accepted(&self) -> bool {
        self.refusal().is_none()
    }

    /// Whether another game was put on the table.
    pub(super) fn started(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Started))
    }

    pub(super) fn moved(&self) -> bool {
        self.is_accepted() && matches!(self.command, Command::Play(_) | Command::Redo)
    }

    /// Whether the tab went to a place, which may be the one that it was at.
    pub(super) fn opened(&self) -> bool {
        let had_no_saved_game = G::is_broken(&self.before.own.setup) || !self.before.has_game();
        self.is_accepted()
            && match self.command {
                Command::Open(..) | Command::OpenRecord(_) => true,
                Command::New(_) if had_no_saved_game => self.after.place == Place::Free,
                Command::NewBroken(_) => false,
                _ => self.before.place != self.after.place,
            }
    }

    /// Whether the player gave up a game on the game's own page for a new one.
    pub(super) fn abandoned(&self) -> bool {
        matches!(self.command, Command::New(_) | Command::Searched(..))
            && (self.is_accepted() && !self.opened())
            && (self.before.own.progress.begun && !self.after.own.progress.begun)
            && (self.before.slot().is_some() && self.after.slot().is_some())
    }
}
