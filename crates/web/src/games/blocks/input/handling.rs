//! How held keys repeat: the player's choices, kept in the settings.

use games_core::{Game, blocks::Blocks};

use super::driver::Handling;
use crate::{
    games::blocks::bindings::{REPEAT_DELAY, REPEAT_RATE, SOFT_DROP_RATE},
    shell::{Control, Controls, clamp, settings},
};

const SLOWEST_MS: f64 = 1_000.0;
/// Each field, and what it stands for when it is empty.
const FIELDS: [(Control, u64); 3] = [(REPEAT_DELAY, 160), (REPEAT_RATE, 33), (SOFT_DROP_RATE, 30)];

/// The nearest value that can be used, if the text is a number.
fn usable(text: &str) -> Option<u64> {
    let typed = js_sys::parse_float(text);
    (!typed.is_nan()).then(|| clamp(typed, 0.0, SLOWEST_MS) as u64)
}

/// From the settings, since an explainer's page has no fields.
pub(super) fn chosen() -> Handling {
    let [delay, rate, soft_drop] = FIELDS.map(|(field, usual)| {
        settings::get(Blocks::ID, field.name()).and_then(|text| usable(&text)).unwrap_or(usual)
    });
    Handling { delay, rate, soft_drop }
}

/// Makes each field show the value that is used. An empty one shows it as its placeholder.
pub(crate) fn show_handling(controls: &Controls) {
    for (field, _) in FIELDS {
        let text = controls.text(field);
        if let Some(used) = usable(&text).map(|ms| ms.to_string()).filter(|used| *used != text) {
            controls.set(field, &used);
        }
    }
}
