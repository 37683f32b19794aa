//! Hints, the review's moments, a newcomer's first moves, and the solver's demonstration.

use games_core::{
    blocks::{Action, Event},
    session::Command,
};

use super::{
    draw::{Marks, Place},
    jobs::{Advice, Advise, Demonstrate, Message, Table},
};
use crate::shell::table::{HintStep, Until};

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
    marks: Marks,
    /// The place of a hint that has yet to reach its last step.
    withheld: Option<Place>,
    /// Whether the hint's place is for the piece that holding brings.
    is_for_held: bool,
    pub(super) topic: String,
    /// Which of the [`LESSONS`] have been tried in this game.
    has_tried: [bool; LESSONS.len()],
}

impl Coach {
    pub(super) fn marks(&self) -> Marks {
        self.marks
    }

    pub(super) fn is_hinting(&self) -> bool {
        self.withheld.or(self.marks.better).is_some()
    }

    /// The next control to teach.
    pub(super) fn lesson(&self, table: &Table) -> Option<Action> {
        let next = self.has_tried.iter().position(|&tried| !tried)?;
        (table.is_newcomer() && table.game().placed() < PIECES_OF_TEACHING)
            .then(|| LESSONS[next][0])
    }

    pub(super) fn show_hint(&mut self, advice: Advice, table: &mut Table) {
        if table.apply(Command::Help) {
            (self.marks, self.withheld) = (Marks::default(), Some(advice.place));
            (self.is_for_held, self.topic) = (advice.holds, advice.topic);
            table.give_hint(advice.steps);
        }
    }

    pub(super) fn show_step(&mut self, table: &Table) {
        if table.hint_step() == HintStep::Move {
            self.marks.better = self.withheld.take();
        }
    }

    pub(super) fn put_hint_away(&mut self) {
        (self.marks, self.withheld, self.topic) = Default::default();
    }

    pub(super) fn show_moment(&mut self, [played, better]: [Place; 2]) {
        self.marks = Marks { played: Some(played), better: Some(better) };
    }

    /// A hint's outline stays until its piece has locked, or has been put in hold.
    pub(super) fn follow(&mut self, event: &Event, table: &Table) {
        for (tried, lesson) in self.has_tried.iter_mut().zip(LESSONS) {
            *tried |= lesson.contains(&event.action);
        }
        let is_held = event.action == Action::Hold && !self.is_for_held;
        if event.landing.is_some() || is_held || self.withheld.is_some() || table.is_replaying() {
            self.put_hint_away();
        }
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
