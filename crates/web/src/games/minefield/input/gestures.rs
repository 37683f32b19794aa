//! Turns fingers, buttons and wheels into digs, flags and movements of the camera.

use crate::{
    games::minefield::draw::{Camera, Frame},
    shell::{Button, Input, Point, Pointer, clamp},
};

/// A contact that strays further than this is panning.
const PAN_DISTANCE: f64 = 10.0;
/// The same for a finger that has been held, which rolls as it lifts.
const HELD_PAN_DISTANCE: f64 = 18.0;

/// What the player means to do to a square.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Intent {
    /// Dig or flag, as the toggle says; on a number, clear around it.
    Use,
    Flag,
    /// Clear around a number, and nothing else.
    Chord,
}

/// An intent, and the square that it is for.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub(super) intent: Intent,
    pub(super) square: usize,
}

#[derive(Default)]
pub(super) struct Gestures {
    contacts: Vec<Pointer>,
    is_panning: bool,
    /// The square under a mouse.
    pub(super) hovered: Option<usize>,
    /// The square under a contact that would act on it if released.
    pub(super) pressed: Option<usize>,
    /// The square under a finger that has been held. It is flagged only when the finger lifts,
    /// since the finger may just be resting before a pan.
    pub(super) held: Option<usize>,
}

impl Gestures {
    pub(super) fn read(&mut self, input: &Input, camera: &mut Camera, frame: Frame) -> Option<Aim> {
        let on = |intent, point| Some(Aim { intent, square: frame.square_at(point)? });
        match *input {
            Input::Hover(point) => self.hovered = point.and_then(|point| frame.square_at(point)),
            Input::Press(pointer) => {
                self.contacts.retain(|other| other.id != pointer.id && pointer.touch);
                self.contacts.push(pointer);
                (self.is_panning, self.held) = (self.contacts.len() > 1, None);
                self.note_square_under(pointer, frame);
                return on(Intent::Flag, pointer.at).filter(|_| pointer.button == Button::Other);
            }
            Input::Drag(pointer) => {
                self.drag(pointer, camera, frame);
                self.note_square_under(pointer, frame);
            }
            // A finger acts only by a tap, which a hold, a pan or a pinch never is.
            Input::Tap(pointer) if pointer.touch && self.held.is_none() => {
                return on(Intent::Use, pointer.from);
            }
            Input::Release(pointer) | Input::Cancel(pointer) => {
                self.contacts.retain(|other| other.id != pointer.id);
                let (pressed, held) = (self.pressed.take(), self.held.take());
                if let (Some(square), Input::Release(_)) = (held, input) {
                    return Some(Aim { intent: Intent::Flag, square });
                }
                let clicked = !pointer.touch && matches!(input, Input::Release(_));
                let intent =
                    if pointer.button == Button::Both { Intent::Chord } else { Intent::Use };
                return Some(Aim { intent, square: pressed.filter(|_| clicked)? });
            }
            Input::Wheel { at, by, zoom: true } => {
                camera.pan_and_zoom(frame, at, at, 1.0 - clamp(by.y, -25.0, 25.0) / 100.0);
            }
            Input::Wheel { at, by, .. } => {
                camera.pan_and_zoom(frame, at, at.moved(-by.x, -by.y), 1.0)
            }
            Input::Away => *self = Self::default(),
            _ => {}
        }
        None
    }

    /// The time for a hold is up. It is one if a single finger is still down, and has stayed still.
    pub(super) fn hold(&mut self, frame: Frame) {
        if let ([finger @ Pointer { touch: true, .. }], false) =
            (&self.contacts[..], self.is_panning)
        {
            (self.pressed, self.held) = (None, frame.square_at(finger.from));
        }
    }

    fn note_square_under(&mut self, pointer: Pointer, frame: Frame) {
        self.held.take_if(|_| self.is_panning);
        let under = frame.square_at(pointer.at).filter(|_| !self.is_panning && self.held.is_none());
        self.pressed = under.filter(|_| pointer.button != Button::Other);
        self.hovered = under.filter(|_| !pointer.touch);
    }

    fn drag(&mut self, pointer: Pointer, camera: &mut Camera, frame: Frame) {
        let Some(contact) = self.contacts.iter_mut().find(|contact| contact.id == pointer.id)
        else {
            return;
        };
        let was = std::mem::replace(contact, pointer).at;
        if let Some(other) = self.contacts.iter().find(|other| other.id != pointer.id) {
            let between = |point: Point| point.toward(other.at, 0.5);
            let spread = |point: Point| point.distance(other.at).max(1.0);
            camera.pan_and_zoom(
                frame,
                between(was),
                between(pointer.at),
                spread(pointer.at) / spread(was),
            );
        } else {
            let slack = if self.held.is_some() { HELD_PAN_DISTANCE } else { PAN_DISTANCE };
            let strayed = pointer.at.distance(pointer.from) > slack;
            self.is_panning |= strayed && (pointer.touch || frame.overflows());
            if self.is_panning {
                camera.pan_and_zoom(frame, was, pointer.at, 1.0);
            }
        }
    }
}
