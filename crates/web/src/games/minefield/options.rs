//! Choosing a game: the size, the logic, strictness, or a custom board.

use games_core::{
    Game,
    minefield::{Field, Laying, Minefield, Params},
    session::Place,
};

use super::{
    bindings::{
        CUSTOM, HEIGHT, LOGIC, MINES, SIZE, STRICT, Size, TYPED_HEIGHT, TYPED_MINES, TYPED_WIDTH,
        WIDTH,
    },
    jobs::Table,
    wording,
};
use crate::shell::{Control, dialog, format, settings};

/// The custom board that New deals, which the page holds unseen, and the one in the dialog.
const CHOSEN: [Control; 3] = [WIDTH, HEIGHT, MINES];
const TYPED: [Control; 3] = [TYPED_WIDTH, TYPED_HEIGHT, TYPED_MINES];

pub(super) fn params(table: &Table) -> Params {
    let (controls, mut params) = (table.controls(), Params::default());
    params.field = match controls.chosen(SIZE) {
        Some(Size::Standard(field)) => field,
        Some(Size::Custom) | None => read_field(CHOSEN, table).unwrap_or(params.field),
    };
    params.laying = controls.chosen(LOGIC).map_or(params.laying, Laying::Fair);
    params.strict = controls.is_on(STRICT);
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
        write_field(field, table);
    }
    if let Laying::Fair(logic) = table.setup().laying() {
        controls.choose(LOGIC, logic);
    }
    controls.set(STRICT, if table.setup().is_strict() { "on" } else { "off" });
}

/// The list of sizes has changed, or the custom board's button was pressed.
pub(super) fn choose_size(wants_custom: bool, table: &mut Table) {
    let controls = table.controls();
    if !wants_custom && controls.chosen(SIZE) != Some(Size::Custom) {
        return table.choose_game(params(table));
    }
    // Nothing is chosen until the dialog is sent.
    show_choice(table);
    remember(SIZE.control, table);
    for (typed, chosen) in TYPED.into_iter().zip(CHOSEN) {
        controls.set(typed, &controls.text(chosen));
    }
    CUSTOM.open();
}

/// The custom board that is typed in, or a sentence on what is wrong with it.
pub(super) fn typed_field(table: &Table) -> Result<Field, String> {
    read_field(TYPED, table)
}

pub(super) fn play_custom(table: &mut Table) -> Result<(), String> {
    write_field(typed_field(table)?, table);
    table.controls().choose(SIZE, Size::Custom);
    for control in [SIZE.control, WIDTH, HEIGHT, MINES] {
        remember(control, table);
    }
    dialog::close_all();
    table.choose_game(params(table));
    Ok(())
}

fn read_field([width, height, mines]: [Control; 3], table: &Table) -> Result<Field, String> {
    let read = |control| table.controls().parse(control).ok_or(wording::NOT_WHOLE_NUMBERS);
    Field::with_safe_start(read(width)?, read(height)?, read(mines)?).map_err(format::sentence)
}

fn write_field(field: Field, table: &Table) {
    for (control, number) in CHOSEN.into_iter().zip(<[usize; 3]>::from(field)) {
        table.controls().set(control, &number.to_string());
    }
}

fn remember(control: Control, table: &Table) {
    settings::set(Minefield::ID, control.name(), &table.controls().text(control));
}
