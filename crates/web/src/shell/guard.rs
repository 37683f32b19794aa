//! A control that has just appeared ignores a press that was meant for the one before it.
//!
//! The `guard` animation, in `2-controls.css`, turns pointers away for a moment from whatever a
//! flag or a dialog shows. This file extends that to keys, and to controls that have moved.

use web_sys::{Element, Event};

use super::dom;

/// How long that animation lasts, for a guard that is timed by the clock instead.
pub const GUARD_MS: f64 = 450.0;

/// Whether it appeared only a moment ago.
pub fn is_guarded(element: &Element) -> bool {
    dom::style(element, "pointer-events") == "none"
}

/// Guards an element afresh, because what is in it has changed places.
pub fn renew(element: &Element) {
    dom::set_attribute(element, "data-guarded", None);
    // An animation starts again only if the browser has seen the element without it.
    is_guarded(element);
    dom::set_attribute(element, "data-guarded", Some(""));
}

/// A press that closes a dialog leaves the page under the finger. When any other button goes at its
/// own press, the table's lasting ones close up under it.
pub fn follow_press(click: &Event) {
    for (pressed, exposed) in [
        (".dialog-head button, dialog:not([open])", "main"),
        (".table [hidden]", ".proof, .toolbar"),
    ] {
        if dom::around(click, pressed).is_some() {
            let exposed = dom::find_all(&dom::page(), exposed);
            exposed.iter().filter(|element| !is_guarded(element)).for_each(renew);
        }
    }
}
