//! A finger on the well: drag to move, tap to turn, flick down to drop, flick up to hold.

use std::iter::repeat_n;

use games_core::blocks::Action;

use crate::{
    games::blocks::draw::Layout,
    shell::{Button, Pointer},
};

/// More than the shell allows, since a tap made in a hurry slides.
const TAP_PIXELS: f64 = 18.0;
/// Pixels a millisecond. Anything slower is a drag.
const FLICK_SPEED: f64 = 0.45;
const FLICK_PIXELS: f64 = 32.0;
/// A finger that rests this long before it lifts has changed its mind.
const FLICK_LIFT_MS: f64 = 90.0;

pub(super) struct Gesture {
    pub(super) finger: i32,
    /// Squares travelled and not yet acted on.
    across: f64,
    down: f64,
    /// Pixels travelled downward, or upward if negative, since the finger was last slow.
    flick: f64,
    last_time: f64,
    /// Whether it has moved the piece, so that it cannot also be a tap.
    pub(super) has_steered: bool,
}

impl Gesture {
    pub(super) fn new(press: &Pointer) -> Self {
        let (finger, last_time) = (press.id, press.time);
        Self { finger, across: 0.0, down: 0.0, flick: 0.0, last_time, has_steered: false }
    }

    /// The piece follows the finger, a square for each `pitch` pixels.
    pub(super) fn drag(&mut self, drag: &Pointer, pitch: f64) -> Vec<Action> {
        let (right, down) = (drag.at.x - drag.last.x, drag.at.y - drag.last.y);
        let ms = drag.time - std::mem::replace(&mut self.last_time, drag.time);
        // Only the main direction counts, and a flick's curve is forgiven, so a drop lands true.
        let flicking = self.flick.abs() > FLICK_PIXELS / 2.0;
        if right.abs() > down.abs() * if flicking { 2.0 } else { 1.0 } {
            (self.across, self.down, self.flick) = (self.across + right / pitch, 0.0, 0.0);
        } else {
            self.down = (self.down + down / pitch).max(0.0);
            if down.abs() >= FLICK_SPEED * ms {
                self.flick += down;
            } else if ms > FLICK_LIFT_MS || down.abs() < FLICK_SPEED * ms / 3.0 {
                self.flick = 0.0;
            }
        }
        // A step comes a little early, but not at halfway, where a trembling finger would undo it.
        let (columns, rows) =
            ((self.across + 0.3f64.copysign(self.across)).trunc(), self.down.trunc());
        (self.across, self.down) = (self.across - columns, self.down - rows);
        self.has_steered |= columns != 0.0 || rows != 0.0;
        let way = if columns < 0.0 { Action::Left } else { Action::Right };
        repeat_n(way, columns.abs() as usize).chain(repeat_n(Action::Down, rows as usize)).collect()
    }

    pub(super) fn lift(self, lift: &Pointer, layout: Layout) -> Option<Action> {
        let flicked =
            self.flick.abs() >= FLICK_PIXELS && lift.time - self.last_time <= FLICK_LIFT_MS;
        Some(match lift.button {
            _ if flicked && self.flick > 0.0 => Action::Drop,
            _ if flicked => Action::Hold,
            _ if self.has_steered || lift.at.distance(lift.from) > TAP_PIXELS => return None,
            _ if layout.hold().contains(lift.at) => Action::Hold,
            Button::Main if lift.at.x >= layout.well().centre().x => Action::Clockwise,
            _ => Action::Anticlockwise,
        })
    }
}
