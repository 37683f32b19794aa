//! Numbers and dates as players read them.

pub use games_core::english::*;
use games_core::{Date, session::Place, store::Origin};

pub fn month(date: Date) -> &'static str {
    const NAMES: [&str; 12] = [
        "January",
        "February",
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December",
    ];
    NAMES[usize::from(date.month()) - 1]
}

/// "Monday 4 January".
pub fn day(date: Date) -> String {
    format!("{} {} {}", date.weekday_name(), date.day(), month(date))
}

/// "Monday 4 January", or "4 Jan 2099" in another year than today's.
pub fn long_day(of: Date, today: Date) -> String {
    if of.year() == today.year() { day(of) } else { date(of) }
}

/// "4 Jan 2027".
pub fn date(date: Date) -> String {
    format!("{} {:.3} {}", date.day(), month(date), date.year())
}

/// "Mon 4 Jan", or "4 Jan 2099" in another year than today's.
pub fn short_day(day: Date, today: Date) -> String {
    match day.year() == today.year() {
        true => format!("{:.3} {} {:.3}", day.weekday_name(), day.day(), month(day)),
        false => date(day),
    }
}

/// What a game is called, by where it is kept and where it came from.
pub fn place(place: &Place, origin: &Origin, today: Date) -> String {
    let name = match (place, origin) {
        (Place::Replay, _) => "Replay",
        _ if place.is_best() => "Your best",
        (_, Origin::Daily(date) | Origin::SecondDaily(date)) => return short_day(*date, today),
        (_, Origin::Puzzle(_)) => "Puzzle",
        (_, Origin::Link) => "Custom board",
        (_, Origin::Review) => "Second chance",
        (Place::Saved(_), Origin::Dealt) => "Saved game",
        (_, Origin::Dealt) => "Your game",
    };
    name.into()
}
