//! Follows each finger or mouse from press to release, and names the gesture.

use std::{cell::RefCell, rc::Rc};

use games_core::Direction;
use web_sys::{Element, Event, MouseEvent, PointerEvent, WheelEvent};

use super::{Button, Input, Pointer};
use crate::shell::{Point, dom};

/// How far a contact may stray and still be a tap.
const SLOP: f64 = 10.0;
const SWIPE_DISTANCE: f64 = 22.0;
const PIXELS_A_LINE: f64 = 32.0;

struct Contact {
    pointer: Pointer,
    may_tap: bool,
    may_swipe: bool,
}

struct Tracker {
    board: Element,
    contacts: RefCell<Vec<Contact>>,
    send: Box<dyn Fn(Input) -> bool>,
}

/// Sends everything that pointers do on `board`. `send` says whether it was wanted.
pub(in crate::shell) fn track(board: &Element, send: impl Fn(Input) -> bool + 'static) {
    let (contacts, send) = (RefCell::default(), Box::new(send));
    let tracker = Rc::new(Tracker { board: board.clone(), contacts, send });
    let on = |name, handle: fn(&Tracker, &PointerEvent)| {
        let tracker = tracker.clone();
        dom::listen(board, name, move |event| handle(&tracker, event));
    };
    on("pointerdown", Tracker::press);
    on("pointermove", Tracker::drag);
    on("pointerup", |tracker, event| tracker.lift(event, true));
    on("pointercancel", |tracker, event| tracker.lift(event, false));
    on("pointerleave", |tracker, _| _ = (tracker.send)(Input::Hover(None)));
    dom::listen(board, "contextmenu", Event::prevent_default);
    // Chromium takes a quick drag for a fling even where nothing scrolls, and would spend the next
    // tap on stopping it.
    if dom::style(board, "touch-action") == "none" {
        dom::listen(board, "touchmove", Event::prevent_default);
    }
    dom::listen(board, "wheel", move |event| tracker.wheel(event));
}

impl Tracker {
    fn place(&self, event: &MouseEvent) -> Point {
        let corner = self.board.get_bounding_client_rect();
        let along = |name| dom::property(event, name).as_f64().unwrap_or_default();
        Point::new(along("clientX") - corner.left(), along("clientY") - corner.top())
    }

    fn press(&self, event: &PointerEvent) {
        let (id, at, time) = (event.pointer_id(), self.place(event), event.time_stamp());
        let touch = event.pointer_type() != "mouse";
        let button = match event.button() {
            0 if !event.ctrl_key() => Button::Main,
            1 => Button::Both,
            0 | 2 => Button::Other,
            _ => return,
        };
        if button == Button::Both {
            // The middle button would start the browser scrolling.
            event.prevent_default();
        }
        let _ = self.board.set_pointer_capture(id);
        let pointer = Pointer { id, at, from: at, last: at, button, touch, time };

        let mut contacts = self.contacts.borrow_mut();
        // A first contact means that any others ended without a word.
        contacts.retain(|contact| !event.is_primary() && contact.pointer.id != id);
        let alone = contacts.is_empty();
        for other in contacts.iter_mut() {
            (other.may_tap, other.may_swipe) = (false, false);
        }
        contacts.push(Contact { pointer, may_tap: alone, may_swipe: alone });
        drop(contacts);
        (self.send)(Input::Press(pointer));
    }

    fn drag(&self, event: &PointerEvent) {
        let at = self.place(event);
        let mut contacts = self.contacts.borrow_mut();
        let Some(contact) = contacts.iter_mut().find(|c| c.pointer.id == event.pointer_id()) else {
            drop(contacts);
            (self.send)(Input::Hover(Some(at)));
            return;
        };
        let pointer = &mut contact.pointer;
        (pointer.last, pointer.at, pointer.time) = (pointer.at, at, event.time_stamp());
        if event.buttons() & 3 == 3 {
            pointer.button = Button::Both;
        }
        let (pointer, distance) = (*pointer, at.distance(pointer.from));
        if distance > SLOP {
            contact.may_tap = false;
        }
        let swiped = distance > SWIPE_DISTANCE && std::mem::take(&mut contact.may_swipe);
        drop(contacts);
        (self.send)(Input::Drag(pointer));
        if swiped {
            (self.send)(Input::Swipe(heading(pointer.from, at), pointer));
        }
    }

    fn lift(&self, event: &PointerEvent, released: bool) {
        let lifted = |contact: &mut Contact| contact.pointer.id == event.pointer_id();
        let Some(contact) = self.contacts.borrow_mut().extract_if(.., lifted).next() else {
            return;
        };
        let pointer = Pointer { time: event.time_stamp(), ..contact.pointer };
        if released && contact.may_tap {
            (self.send)(Input::Tap(pointer));
        }
        (self.send)(if released { Input::Release(pointer) } else { Input::Cancel(pointer) });
    }

    fn wheel(&self, event: &WheelEvent) {
        let in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        let unit = if in_pixels { 1.0 } else { PIXELS_A_LINE };
        let by = Point::new(event.delta_x() * unit, event.delta_y() * unit);
        if (self.send)(Input::Wheel { at: self.place(event), by, zoom: event.ctrl_key() }) {
            event.prevent_default();
        }
    }
}

fn heading(from: Point, to: Point) -> Direction {
    let (right, down) = (to.x - from.x, to.y - from.y);
    match (right.abs() > down.abs(), right > 0.0, down > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
