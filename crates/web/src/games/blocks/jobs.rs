//! What is done in the worker, and what comes back to the view.

use std::iter::once_with;

use games_core::{
    Budget, Game,
    blocks::{ADVICE_STEPS, Action, Blocks, Hint, Move, Setup, advise},
};
use serde::{Deserialize, Serialize};

use super::{draw::Place, wording};
use crate::shell::{table, worker::Job};

pub(super) type Table = table::Table<Blocks, Message>;

pub(crate) enum Message {
    /// An on-screen button went down.
    Pressed(Action),
    Released(Action),
    /// The piece that has just landed took too many keys. This says what would have done.
    FinesseFault(String),
    GamepadConnected,
    /// What each key of the player's keyboard types, by its code.
    Layout(js_sys::Map),
    Hint(Advice),
    /// The solver's own game.
    Demonstration(Vec<Move>),
}

const DEMONSTRATION_PIECES: u32 = 140;
const DEMONSTRATION_PACE_MS: u16 = 60;

fn plan(game: &Blocks) -> Vec<Action> {
    advise(game, &mut Budget::new(ADVICE_STEPS)).unwrap_or_default()
}

/// How to place the piece that is in play after these moves.
#[derive(Serialize, Deserialize)]
pub(super) struct Advise {
    pub(super) setup: Setup,
    pub(super) moves: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Advice {
    pub(super) steps: [String; 3],
    pub(super) place: Place,
    /// Whether the place is for the piece that holding brings.
    pub(super) holds: bool,
    /// The key of the topic that it names, or nothing.
    pub(super) topic: String,
}

impl Job for Advise {
    const NAME: &'static str = "blocks-advise";
    type Reply = Advice;

    fn run(self) -> impl Iterator<Item = Option<Advice>> {
        once_with(move || {
            let mut game = Blocks::start(&self.setup).ok()?;
            for step in &self.moves {
                game.play(step).ok()?;
            }
            let Hint { nudge, reason, plan, place, topic } = Hint::of(&game)?;
            let steps = [nudge, reason, wording::advice(&plan)];
            Some(Advice { steps, place, holds: plan.contains(&Action::Hold), topic: topic.into() })
        })
    }
}

/// Replies with the solver's own game, at a pace that can be followed.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Demonstrate {
    pub(super) setup: Setup,
}

impl Job for Demonstrate {
    const NAME: &'static str = "blocks-demonstrate";
    type Reply = Vec<Move>;

    fn run(self) -> impl Iterator<Item = Option<Vec<Move>>> {
        once_with(move || {
            let (mut game, mut moves) = (Blocks::start(&self.setup).ok()?, Vec::new());
            for _ in 0..DEMONSTRATION_PIECES {
                let steps =
                    plan(&game).into_iter().map(|action| Move(DEMONSTRATION_PACE_MS, action));
                moves.extend(steps.filter(|step| game.play(step).is_ok()));
            }
            Some(moves)
        })
    }
}
