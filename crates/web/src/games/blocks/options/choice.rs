//! Choosing a game's mode, and the colours of its pieces.

use games_core::{
    blocks::{Params, Shape},
    session::Place,
};

use crate::games::blocks::{
    bindings::{
        COLOUR_I, COLOUR_J, COLOUR_L, COLOUR_O, COLOUR_S, COLOUR_T, COLOUR_Z, HAS_OWN_COLOURS,
        MODE, PALETTE, TABLE,
    },
    jobs::Table,
};
use crate::shell::{Controls, Hud};

pub(crate) fn params(table: &Table) -> Params {
    let mut params = Params::default();
    params.mode = table.controls().chosen(MODE).unwrap_or(params.mode);
    params
}

/// Makes the list of modes name the player's own game, which may have been brought back.
pub(crate) fn show_choice(table: &Table) {
    if *table.place() == Place::Free {
        table.controls().choose(MODE, table.setup().mode);
    }
}

/// The canvas reads its colours from CSS, so a choice only has to reach the table's element.
#[derive(Default)]
pub(crate) struct Colours {
    /// One of the style sheet's.
    palette: String,
    /// The player's own, as custom properties.
    own: Option<String>,
}

impl Colours {
    pub(crate) fn chosen(controls: &Controls) -> Self {
        let pickers = [COLOUR_I, COLOUR_O, COLOUR_T, COLOUR_S, COLOUR_Z, COLOUR_J, COLOUR_L];
        let property = |(shape, picker): (Shape, _)| {
            format!("--shape-{}:{};", shape.letter().to_ascii_lowercase(), controls.text(picker))
        };
        let palette = controls.text(PALETTE);
        let own = (palette == "own").then(|| Shape::ALL.into_iter().zip(pickers).map(property));
        Self { own: own.map(String::from_iter), palette }
    }

    pub(crate) fn show(&self, hud: &mut Hud) {
        hud.attribute(TABLE, "data-palette", Some(&self.palette));
        hud.attribute(TABLE, "style", self.own.as_deref());
        hud.flag(HAS_OWN_COLOURS, self.own.is_some());
    }
}
