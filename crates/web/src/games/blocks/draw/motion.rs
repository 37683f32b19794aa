use games_core::blocks::Landing;

use crate::{
    games::blocks::wording,
    shell::{Tween, clock},
};

const LANDING_MS: f64 = 100.0;
/// Cleared rows flash and burst, and then the rest fall. The more rows, the longer it takes.
const CLEAR_MS: f64 = 200.0;
const CLEAR_MS_A_LINE: f64 = 30.0;
const CELEBRATION_MS: f64 = 1_300.0;
const FRAME_MS: f64 = 17.0;
const FEATS_MS: f64 = 1_100.0;

/// What is moving in the well. Play goes on meanwhile.
#[derive(Default)]
pub(crate) struct Motion {
    pub(super) landing: Option<Landing>,
    pub(super) landing_tween: Tween,
    /// The phrases that float up the well.
    pub(super) feats: Vec<String>,
    pub(super) feats_tween: Tween,
    pub(super) celebration: Tween,
}

impl Motion {
    pub(crate) fn land(&mut self, landing: Landing, mut feats: Vec<String>) {
        let ms = match landing.lines() {
            0 => LANDING_MS,
            lines => CLEAR_MS + CLEAR_MS_A_LINE * f64::from(lines),
        };
        (self.landing, self.landing_tween) = (Some(landing), Tween::new(ms));
        // One line is worth saying, but not worth covering the well for.
        feats.retain(|feat| feat != wording::SINGLE);
        if !feats.is_empty() {
            (self.feats, self.feats_tween) = (feats, Tween::new(FEATS_MS));
        }
    }

    /// Whether a landing has a frame left to draw.
    pub(crate) fn is_landing(&self) -> bool {
        self.landing_tween.share(clock::now() - FRAME_MS) < 1.0
    }

    pub(crate) fn celebrate(&mut self) {
        self.celebration = Tween::new(CELEBRATION_MS);
    }

    pub(crate) fn forget_landing(&mut self) {
        (self.landing, self.landing_tween) = (None, Tween::default());
    }
}
