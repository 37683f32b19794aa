//! How a game begins.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::{Cage, Error, Grid, Layout, Level, Removal, Variant, layout::CLASSIC};

static SHARED_CLASSIC: LazyLock<Arc<Layout>> = LazyLock::new(|| Arc::new(CLASSIC.clone()));

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The clues.
    pub givens: Grid,
    /// The level that was asked for, or `None` if it was typed in. No proof rests on this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// How it was made. No proof rests on this either.
    #[serde(default, skip_serializing_if = "is_counted")]
    pub removal: Removal,
    /// Its rules.
    #[serde(default, skip_serializing_if = "Variant::is_classic")]
    pub variant: Variant,
    /// In a jigsaw, each cell's region, from 1 to 9.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub regions: Option<Grid>,
    /// In a killer, the cages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cages: Vec<Cage>,
}

fn is_counted(removal: &Removal) -> bool {
    *removal == Removal::Counted
}

impl From<Grid> for Setup {
    fn from(givens: Grid) -> Self {
        let (level, removal, variant, regions, cages) = Default::default();
        Self { givens, level, removal, variant, regions, cages }
    }
}

impl Setup {
    /// Whether it is anything but classic, so that a reader who knows only clues would misread it.
    pub fn is_variant(&self) -> bool {
        !self.variant.is_classic()
    }

    /// Its houses and cages, or why they are malformed. They are shared, since a game is often copied.
    pub fn layout(&self) -> Result<Arc<Layout>, Error> {
        let is_classic = !self.is_variant() && self.regions.is_none() && self.cages.is_empty();
        // That matters to a list of thousands. A page is lighter without the table.
        if is_classic && cfg!(not(target_family = "wasm")) {
            return Ok(Arc::clone(&SHARED_CLASSIC));
        }
        let layout = Layout::new(self.variant, self.regions.as_ref(), &self.cages)?;
        let fits =
            |cell| layout.cells().contains(cell) && layout.digits().contains(self.givens[cell]);
        match self.givens.filled().iter().all(fits) {
            true => Ok(Arc::new(layout)),
            false => Err(Error::OffGrid),
        }
    }
}
