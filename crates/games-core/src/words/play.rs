//! How the game is dealt and counted.

use serde::{Deserialize, Serialize};

use super::{Mode, Proof, Scoring, Setup, Word, Words, daily_answer, random_answer};
use crate::{
    Game, Outcome,
    session::{ModeKey, Playable, Request, Source, Standing, Undo},
    store::{GameResult, Origin, Score},
};

/// What a player chooses before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// Which guesses are allowed. The daily heeds it too.
    pub mode: Mode,
    /// How they are marked.
    pub scoring: Scoring,
    /// The word to find, if it is not to be drawn at random.
    pub answer: Option<Word>,
}

impl Default for Params {
    fn default() -> Self {
        Self { mode: Mode::Normal, scoring: Scoring::TwoPasses, answer: None }
    }
}

impl Playable for Words {
    type Params = Params;
    type Evidence = ();
    type Proof = Proof;
    const UNDO: Undo = Undo::Never;

    fn params(setup: &Setup) -> Params {
        Params { mode: setup.mode, scoring: setup.scoring, answer: None }
    }

    fn with_fault(params: Params) -> Params {
        Params { scoring: Scoring::OnePass, ..params }
    }

    fn deal_at_once(request: &Request<Params>) -> Option<Setup> {
        let Params { mode, scoring, answer } = request.params;
        let drawn = || request.source.deal(random_answer, daily_answer);
        Some(match request.source {
            Source::Seed(_) => Setup::new(answer.unwrap_or_else(drawn), mode, scoring),
            Source::Daily(_) => Setup::new(drawn(), mode, Scoring::TwoPasses),
        })
    }

    fn proof(&self, setup: &Setup, _: &Origin, _: Option<&()>) -> Proof {
        Proof::of(self, setup)
    }

    fn mode_key(setup: &Setup, _: &Origin) -> ModeKey {
        ModeKey::new(match setup.mode {
            Mode::Normal => "Normal",
            Mode::Hard => "Hard",
            Mode::Strict => "Strict",
        })
    }

    fn standing(&self, _: u32) -> Standing {
        let score = Score::Guesses(self.rows().len() as u32);
        Standing { won: self.outcome() == Outcome::Won, score }
    }

    fn has_mode(key: &str, _: bool) -> bool {
        matches!(key, "Normal" | "Hard" | "Strict")
    }

    fn can_score(result: &GameResult) -> bool {
        matches!(result.score, Score::Guesses(guesses) if guesses as usize <= Self::GUESSES)
            && !result.is_instant_win()
    }

    fn pace(_: &Word) -> u32 {
        1_100
    }
}
