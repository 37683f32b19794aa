//! The three things that `games-core` will not fetch for itself: the time, the date and a seed.

use games_core::{Date, Random, session::Now};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::Performance;

use super::dom;

thread_local! {
    // Through the global object, since a worker has no window.
    static PERFORMANCE: Performance = dom::property(&js_sys::global(), "performance").unchecked_into();
}

/// Milliseconds on a clock that never jumps, the same one that stamps events.
pub fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

/// The date on the player's own calendar.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    let (month, day) = (now.get_month() as u8 + 1, now.get_date() as u8);
    Date::new(now.get_full_year() as i32, month, day).unwrap_throw()
}

/// The time, as a session takes it.
pub fn session_time() -> Now {
    Now { clock_ms: now() as u64, today: today(), unix_ms: js_sys::Date::now() as u64 }
}

pub fn fresh_seed() -> u64 {
    Random::new(getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64)).seed()
}
