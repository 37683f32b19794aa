//! Keys, fingers, on-screen buttons and gamepads, all brought to one clock.
//!
//! ```text
//! keys, gestures, gamepad ─▶ Controller ─▶ Steering ─▶ Driver ─▶ moves
//! listeners ─▶ Message ─▶ view ───────────────▲
//! ```

mod controller;
mod driver;
mod gamepad;
mod gestures;
mod handling;
mod keys;
mod legends;
mod listeners;
mod presses;
mod steering;

pub(super) use controller::Controller;
pub(super) use handling::show_handling;
pub(super) use listeners::connect;
