//! A page may be left open overnight.

use gloo_timers::callback::Interval;

use crate::shell::clock;

/// One timer for midnight itself would be late after the device has slept.
const CHECK_MS: u32 = 10_000;

/// Calls back whenever the date has changed.
pub(super) fn on_new_day(then: impl Fn() + 'static) {
    let mut date = clock::today();
    let check = move || {
        if std::mem::replace(&mut date, clock::today()) != date {
            then();
        }
    };
    Interval::new(CHECK_MS, check).forget();
}
