//! Counts the presses that steer each piece, which its record cannot tell.

use games_core::blocks::{Action, Blocks, Event, Landing, Well};

/// A piece that has landed, the well that it came into, and the presses that steered it.
pub(super) type Steered = (Landing, Well, usize);

#[derive(Clone)]
pub(super) struct Presses {
    /// As it was when the piece in play came in.
    well: Well,
    count: usize,
    last: Option<Action>,
    pub(super) landed: Option<Steered>,
}

impl Presses {
    pub(super) fn new(game: &Blocks) -> Self {
        Self { well: game.well().clone(), count: 0, last: None, landed: None }
    }

    /// Notes a press that has done something. All of a finger's drag one way is one press.
    pub(super) fn note(&mut self, action: Action, is_by_finger: bool) {
        match action {
            Action::Left | Action::Right => {
                let goes_on = self.last.replace(action) == Some(action);
                self.count += usize::from(!(is_by_finger && goes_on));
            }
            Action::Clockwise | Action::Anticlockwise | Action::Flip => self.count += 1,
            _ => {}
        }
    }

    /// `game` is as the move left it.
    pub(super) fn follow(&mut self, event: &Event, game: &Blocks) {
        if event.landing.is_some() || event.action == Action::Hold {
            let Self { well, count, .. } = std::mem::replace(self, Self::new(game));
            self.landed = event.landing.map(|landing| (landing, well, count));
        }
    }
}
