//! How the game is dealt and counted.

use serde::{Deserialize, Serialize};

use super::{Memory, Mode, Move, Proof, Setup, Shuffle};
use crate::{
    session::{ModeKey, Playable, Request, Standing, Undo},
    store::{GameResult, Origin, Score},
};

/// What a player chooses before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// What is shown.
    pub mode: Mode,
    /// How much of its usual time Classic's showing gets. The other modes ignore it.
    pub showing_percent: u32,
    /// How the layouts are made.
    pub shuffle: Shuffle,
}

impl Default for Params {
    fn default() -> Self {
        Self { mode: Mode::classic(9), showing_percent: 100, shuffle: Shuffle::FisherYates }
    }
}

/// How quickly a Classic grid was recalled, for its number of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// Under 2 s for nine tiles.
    Lightning,
    /// Under 3.5 s.
    Swift,
    /// Under 6 s.
    Steady,
    /// Any longer.
    Careful,
}

impl Speed {
    /// The speed of recalling so many tiles in this time.
    pub fn of(tiles: u8, recall_ms: u32) -> Self {
        match recall_ms.saturating_mul(9) / u32::from(tiles.max(1)) {
            ..2_000 => Self::Lightning,
            2_000..3_500 => Self::Swift,
            3_500..6_000 => Self::Steady,
            _ => Self::Careful,
        }
    }
}

impl Playable for Memory {
    type Params = Params;
    type Evidence = ();
    type Proof = Proof;
    const UNDO: Undo = Undo::Never;

    fn params(setup: &Setup) -> Params {
        Params { mode: setup.mode, showing_percent: 100, shuffle: setup.shuffle }
    }

    fn with_fault(params: Params) -> Params {
        Params { shuffle: Shuffle::Sattolo, ..params }
    }

    fn deal_at_once(request: &Request<Params>) -> Option<Setup> {
        let Params { mut mode, showing_percent, shuffle } = request.params;
        if let Mode::Classic { show_ms, .. } = &mut mode {
            *show_ms = show_ms.saturating_mul(showing_percent) / 100;
        }
        Some(request.source.deal(|random| Setup::deal(mode, shuffle, random), Setup::daily))
    }

    fn proof(&self, setup: &Setup, origin: &Origin, _: Option<&()>) -> Proof {
        Proof::of(self, setup, origin)
    }

    fn mode_key(setup: &Setup, _: &Origin) -> ModeKey {
        ModeKey::new(match setup.mode {
            Mode::Classic { tiles, .. } => format!("Classic, {tiles} tiles"),
            Mode::Flash { show_ms } => format!("Flash, {show_ms} ms"),
            Mode::Ladder => "Ladder".into(),
            Mode::Sequence => "Sequence".into(),
            Mode::Pattern => "Pattern".into(),
        })
    }

    fn standing(&self, _: u32) -> Standing {
        let score = match self.mode {
            Mode::Classic { .. } => Score::Millis(self.recall_ms()),
            Mode::Flash { .. } => Score::Points(self.cleared().into()),
            Mode::Ladder | Mode::Sequence | Mode::Pattern => Score::Points(self.span().into()),
        };
        Standing { won: self.has_won(), score }
    }

    fn has_mode(key: &str, is_daily: bool) -> bool {
        let has_number_between = |before, after| {
            let number = key.strip_prefix(before).and_then(|rest: &str| rest.strip_suffix(after));
            number.is_some_and(|number| number.parse::<u32>().is_ok())
        };
        let is_other = has_number_between("Classic, ", " tiles")
            || has_number_between("Flash, ", " ms")
            || matches!(key, "Sequence" | "Pattern");
        key == "Ladder" || (is_other && !is_daily)
    }

    fn can_score(result: &GameResult) -> bool {
        let is_timed = result.mode.starts_with("Classic");
        let has_its_unit = match result.score {
            Score::Millis(_) => is_timed || result.is_from_elsewhere(),
            Score::Points(_) => !is_timed,
            Score::Moves(_) | Score::Guesses(_) => false,
        };
        has_its_unit && !result.is_instant_win()
    }

    fn pace(step: &Move) -> u32 {
        match *step {
            Move::Tap(_, wait_ms) => wait_ms.min(1_500),
            Move::Show | Move::Hide | Move::Void => 900,
        }
    }
}
