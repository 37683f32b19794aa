use games_core::blocks::Landing;

use crate::{games::blocks::wording, shell::Tween};

const LANDING_MS: f64 = 180.0;
const FEATS_MS: f64 = 1_100.0;

/// What is moving in the well. Play goes on meanwhile.
#[derive(Default)]
pub(crate) struct Motion {
    pub(super) landing: Option<Landing>,
    pub(super) landing_tween: Tween,
    /// The phrases that float up the well.
    pub(super) feats: Vec<String>,
    pub(super) feats_tween: Tween,
}

impl Motion {
    pub(crate) fn land(&mut self, landing: Landing, mut feats: Vec<String>) {
        (self.landing, self.landing_tween) = (Some(landing), Tween::new(LANDING_MS));
        // One line is worth saying, but not worth covering the well for.
        feats.retain(|feat| feat != wording::SINGLE);
        if !feats.is_empty() {
            (self.feats, self.feats_tween) = (feats, Tween::new(FEATS_MS));
        }
    }

    pub(crate) fn forget_landing(&mut self) {
        (self.landing, self.landing_tween) = (None, Tween::default());
    }
}
