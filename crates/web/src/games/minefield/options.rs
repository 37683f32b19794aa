//! Choosing a game: the size, the logic, or a custom board.

use games_core::{
    Game,
    minefield::{Field, Laying, Minefield, Params},
    session::Place,
};

use super::{
    bindings::{CUSTOM, HEIGHT, LOGIC, MINES, SIZE, Size, WIDTH},
    jobs::Table,
    wording,
};
use crate::shell::{format, settings};

pub(super) fn params(table: &Table) -> Params {
    let (controls, mut params) = (table.controls(), Params::default());
    params.field = match controls.chosen(SIZE) {
        Some(Size::Standard(field)) => field,
        Some(Size::Custom) | None => custom_field(table).unwrap_or(params.field),
    };
    params.laying = controls.chosen(LOGIC).map_or(params.laying, Laying::Fair);
    params
}

/// Makes the options describe the player's own game.
pub(super) fn show_choice(table: &Table) {
    if !matches!(table.place(), Place::Free | Place::Demo) {
        return;
    }
    let (controls, field) = (table.controls(), table.setup().field());
    if let Some(standard) = SIZE.value_of(Size::Standard(field)) {
        controls.set(SIZE.control, standard);
    } else {
        controls.choose(SIZE, Size::Custom);
        controls.set(WIDTH, &field.width().to_string());
        controls.set(HEIGHT, &field.height().to_string());
        controls.set(MINES, &field.mines().to_string());
    }
    if let Laying::Fair(logic) = table.setup().laying() {
        controls.choose(LOGIC, logic);
    }
}

/// The list of sizes has changed.
pub(super) fn choose_size(table: &mut Table) {
    if table.controls().chosen(SIZE) != Some(Size::Custom) {
        return table.choose_game(params(table));
    }
    // Nothing is chosen until the dialog is sent.
    show_choice(table);
    remember_size(table);
    CUSTOM.open();
}

/// The custom board that is typed in, or a sentence on what is wrong with it.
pub(super) fn custom_field(table: &Table) -> Result<Field, String> {
    let typed = |control| table.controls().parse(control).ok_or(wording::NOT_WHOLE_NUMBERS);
    Field::with_safe_start(typed(WIDTH)?, typed(HEIGHT)?, typed(MINES)?).map_err(format::sentence)
}

pub(super) fn play_custom(table: &mut Table) -> Result<(), String> {
    custom_field(table)?;
    table.controls().choose(SIZE, Size::Custom);
    remember_size(table);
    table.choose_game(params(table));
    Ok(())
}

fn remember_size(table: &Table) {
    settings::set(Minefield::ID, SIZE.control.name(), &table.controls().text(SIZE.control));
}
