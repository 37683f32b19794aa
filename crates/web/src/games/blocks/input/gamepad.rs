//! Gamepads, which have no events and must be asked at each frame.

use games_core::blocks::Action;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Gamepad, GamepadButton};

use crate::shell::dom;

/// Each action, with its buttons in the standard layout. `Wait` pauses.
const BUTTONS: [(Action, &[u32]); 9] = [
    (Action::Left, &[14]),
    (Action::Right, &[15]),
    (Action::Down, &[13]),
    (Action::Drop, &[12]),
    (Action::Anticlockwise, &[0]),
    (Action::Clockwise, &[1]),
    (Action::Flip, &[3]),
    (Action::Hold, &[2, 4, 5]),
    (Action::Wait, &[9]),
];
const STICK_TILT: f64 = 0.55;

pub(crate) struct Gamepads {
    /// While this holds, frames go on so that they can be asked.
    pub(crate) may_be_connected: bool,
    is_down: [bool; BUTTONS.len()],
}

pub(super) struct ButtonChange {
    pub(super) action: Action,
    pub(super) is_down: bool,
}

impl Default for Gamepads {
    /// One may have been connected before the game began to listen.
    fn default() -> Self {
        Self { may_be_connected: true, is_down: [false; BUTTONS.len()] }
    }
}

impl Gamepads {
    /// What has gone down or up since the last call.
    pub(super) fn poll(&mut self) -> Vec<ButtonChange> {
        if !self.may_be_connected {
            return Vec::new();
        }
        let slots = dom::window().navigator().get_gamepads().unwrap_or_default();
        let pads: Vec<Gamepad> =
            slots.iter().filter(is_standard).map(JsCast::unchecked_into).collect();
        self.may_be_connected = !pads.is_empty();
        let mut changes = Vec::new();
        for (&(action, buttons), was_down) in BUTTONS.iter().zip(&mut self.is_down) {
            let is_down = pads.iter().any(|pad| is_pressed(pad, buttons) || is_tilted(pad, action));
            if std::mem::replace(was_down, is_down) != is_down {
                changes.push(ButtonChange { action, is_down });
            }
        }
        changes
    }
}

/// On any other pad the numbers mean other things, and an axis may rest at full tilt.
fn is_standard(slot: &JsValue) -> bool {
    slot.is_object() && dom::property(slot, "mapping") == "standard"
}

fn is_pressed(pad: &Gamepad, buttons: &[u32]) -> bool {
    let mut found = buttons.iter().map(|&index| pad.buttons().get(index));
    found.any(|button| button.is_object() && button.unchecked_into::<GamepadButton>().pressed())
}

/// The stick never drops hard: it is too easily pushed up by accident.
fn is_tilted(pad: &Gamepad, action: Action) -> bool {
    let (axis, sign) = match action {
        Action::Left => (0, -1.0),
        Action::Right => (0, 1.0),
        Action::Down => (1, 1.0),
        _ => return false,
    };
    pad.axes().get(axis).as_f64().is_some_and(|tilt| tilt * sign > STICK_TILT)
}
