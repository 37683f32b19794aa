//! How the game is dealt and counted.

use serde::{Deserialize, Serialize};

use super::{Action, Blocks, Dealer, Mode, Move, Proof, Setup};
use crate::{
    Game, Outcome,
    session::{ModeKey, Playable, Request, Standing, Undo},
    store::{GameResult, Origin, Score},
};

/// What a player chooses before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// What it is played for.
    pub mode: Mode,
    /// How its pieces are chosen.
    pub dealer: Dealer,
}

impl Default for Params {
    fn default() -> Self {
        Self { mode: Mode::Marathon, dealer: Dealer::Bag }
    }
}

impl Playable for Blocks {
    type Params = Params;
    type Evidence = ();
    type Proof = Proof;
    const HAS_TIMED_MOVES: bool = true;
    const UNDO: Undo = Undo::Helps;
    const MAY_WITHDRAW: bool = true;

    fn params(setup: &Setup) -> Params {
        Params { mode: setup.mode, dealer: setup.dealer }
    }

    fn with_fault(params: Params) -> Params {
        Params { dealer: Dealer::Independent, ..params }
    }

    fn deal_at_once(request: &Request<Params>) -> Option<Setup> {
        let Params { mode, dealer } = request.params;
        Some(request.source.deal(|random| Setup::deal(mode, dealer, random), Setup::daily))
    }

    fn proof(&self, setup: &Setup, _: &Origin, _: Option<&()>) -> Proof {
        Proof::of(self, setup)
    }

    fn mode_key(setup: &Setup, _: &Origin) -> ModeKey {
        ModeKey::new(key_of(setup.mode))
    }

    /// The game keeps its own time, in its moves.
    fn standing(&self, _: u32) -> Standing {
        let score = match self.mode().is_against_the_clock() {
            true => Score::Millis(self.elapsed_ms()),
            false => Score::Points(self.score()),
        };
        Standing { won: self.outcome() == Outcome::Won, score }
    }

    fn has_mode(key: &str, is_daily: bool) -> bool {
        mode_of(key).is_some_and(|mode| !is_daily || mode == Mode::Attack)
    }

    fn can_score(result: &GameResult) -> bool {
        let is_timed = mode_of(&result.mode).is_some_and(Mode::is_against_the_clock);
        match result.score {
            Score::Millis(_) if result.is_instant_win() => false,
            Score::Millis(_) => is_timed || result.is_from_elsewhere(),
            Score::Points(_) => !is_timed,
            Score::Moves(_) | Score::Guesses(_) => false,
        }
    }

    fn allows_undo(setup: &Setup) -> bool {
        setup.mode == Mode::Practice
    }

    /// Back to where a piece came in. In Practice only a drop locks one.
    fn moves_to_undo(moves: &[Move]) -> usize {
        1 + moves.iter().rev().skip(1).take_while(|step| step.1 != Action::Drop).count()
    }

    fn pace(&Move(wait_ms, _): &Move) -> u32 {
        wait_ms.into()
    }
}

fn key_of(mode: Mode) -> &'static str {
    match mode {
        Mode::Marathon => "Marathon",
        Mode::Sprint => "Sprint",
        Mode::Attack => "Two minutes",
        Mode::Practice => "Practice",
        Mode::Sprint20 => "Sprint 20",
        Mode::Sprint100 => "Sprint 100",
        Mode::Dig => "Dig",
    }
}

fn mode_of(key: &str) -> Option<Mode> {
    use Mode::*;
    let modes = [Marathon, Sprint, Attack, Practice, Sprint20, Sprint100, Dig];
    modes.into_iter().find(|&mode| key_of(mode) == key)
}
