use serde::{Deserialize, Serialize};

use super::{Level, Removal, Variant};

/// What a player chooses before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// How hard it is.
    pub level: Level,
    /// How its clues are taken out.
    pub removal: Removal,
    /// Its rules. A daily is classic, whatever this says.
    #[serde(default, skip_serializing_if = "Variant::is_classic")]
    pub variant: Variant,
}

impl Default for Params {
    fn default() -> Self {
        Self::new(Variant::Classic, Level::Easy)
    }
}

impl Params {
    /// A fair puzzle of this variant and level.
    pub fn new(variant: Variant, level: Level) -> Self {
        Self { level, removal: Removal::Counted, variant }
    }
}
