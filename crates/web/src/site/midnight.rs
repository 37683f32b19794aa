//! A page may be left open overnight.

use std::{cell::Cell, rc::Rc};

use gloo_timers::callback::Interval;
use web_sys::Event;

use crate::shell::{clock, dom};

/// One timer for midnight itself would be late after the device has slept.
const CHECK_MS: u32 = 10_000;

/// Calls back whenever the date has changed.
pub(super) fn on_new_day(then: impl Fn() + 'static) {
    let date = Cell::new(clock::today());
    let check = Rc::new(move || {
        if date.replace(clock::today()) != date.get() {
            then();
        }
    });
    let on_return = check.clone();
    dom::listen(&dom::window(), "visibilitychange", move |_: &Event| on_return());
    Interval::new(CHECK_MS, move || check()).forget();
}
