//! Hints, a newcomer's first moves, and the solver's demonstration.

use games_core::{
    Game,
    blocks::{Action, Event, Piece},
    session::Command,
};

use super::jobs::{Advice, Advise, Demonstrate, Message, Table};
use crate::shell::table::Until;

/// What a newcomer is taught, in order: each lesson's actions, its usual one first.
const LESSONS: [&[Action]; 4] = [
    &[Action::Left, Action::Right],
    &[Action::Clockwise, Action::Anticlockwise, Action::Flip],
    &[Action::Drop],
    &[Action::Hold],
];
/// Someone who has placed this many pieces is managing without.
const PIECES_OF_TEACHING: u32 = 12;

#[derive(Default)]
pub(super) struct Coach {
    /// Where the solver would put the piece.
    hinted: Option<Piece>,
    /// Which of the [`LESSONS`] have been tried in this game.
    has_tried: [bool; LESSONS.len()],
}

impl Coach {
    pub(super) fn hinted(&self) -> Option<Piece> {
        self.hinted
    }

    /// The next control to teach.
    pub(super) fn lesson(&self, table: &Table) -> Option<Action> {
        let next = self.has_tried.iter().position(|&tried| !tried)?;
        (table.is_newcomer() && table.game().placed() < PIECES_OF_TEACHING)
            .then(|| LESSONS[next][0])
    }

    pub(super) fn show_hint(&mut self, advice: Advice, table: &mut Table) {
        if table.apply(Command::Help) {
            let mut game = table.game().clone();
            let landing = advice.moves.iter().find_map(|step| game.play(step).ok()?.landing);
            self.hinted = landing.map(|landing| landing.piece);
            table.tell(advice.sentence);
        }
    }

    /// A hint stays until its piece has locked, or has been put in hold.
    pub(super) fn follow(&mut self, event: &Event, table: &Table) {
        for (tried, lesson) in self.has_tried.iter_mut().zip(LESSONS) {
            *tried |= lesson.contains(&event.action);
        }
        let is_hold = event.action == Action::Hold;
        let is_held =
            |hinted: &mut Piece| is_hold && hinted.shape() != table.game().piece().shape();
        self.hinted.take_if(|hinted| event.landing.is_some() || is_held(hinted));
    }
}

pub(super) fn ask_for_hint(table: &mut Table) {
    let job = Advise { setup: table.setup().clone(), moves: table.record().moves.clone() };
    table.ask(Until::NextMove, &job, Message::Hint);
}

pub(super) fn ask_for_demonstration(table: &mut Table) {
    let job = Demonstrate { setup: table.setup().clone() };
    table.ask(Until::NextGame, &job, Message::Demonstration);
}
