//! What the page's address asks for.

use games_core::{Date, link, session::Place, store::Slot};

use super::bindings::FAULT;
use crate::shell::{Stage, address, clock, notice, storage};

pub(super) const NO_SUCH_GAME: &str =
    "This address names a puzzle or a saved game that is not in this browser.";

pub(super) enum Arrival {
    /// The board on an explainer, with its switch off or on.
    Demo {
        is_broken: bool,
    },
    /// A drill, which another bundle puts on the table.
    Drill,
    /// The game's own page, and nothing more.
    Home,
    At(Place),
    /// The text after `#`.
    Link(String),
    /// A name that no puzzle or save could have.
    Nowhere,
}

impl Arrival {
    pub(super) fn read(game: &str, stage: &Stage) -> Self {
        let fragment = address::fragment();
        match stage.root().get_attribute("data-table").as_deref() {
            Some("demo") => {
                Self::Demo { is_broken: address::query(FAULT.name()).is_some_and(|on| on != "0") }
            }
            Some("drill") => Self::Drill,
            Some("daily") => Self::At(daily(game, Place::Daily)),
            Some("second-daily") => Self::At(daily(game, Place::SecondDaily)),
            // Beside a puzzle's name it holds only the rival.
            _ if link::is_link(&fragment) && address::query("puzzle").is_none() => {
                Self::Link(fragment)
            }
            _ => match (address::query("puzzle"), address::query("save")) {
                (Some(name), _) => Self::checked(Place::Puzzle(name)),
                (None, Some(slot)) => Self::checked(Place::of_slot(&slot)),
                (None, None) => Self::Home,
            },
        }
    }

    fn checked(place: Place) -> Self {
        match place.slot_name() {
            Some(slot) if Slot::is_valid_name(&slot) => Self::At(place),
            _ => Self::Nowhere,
        }
    }
}

fn daily(game: &str, of_date: fn(Date) -> Place) -> Place {
    let today = clock::today();
    match address::query("date").map(|text| text.parse::<Date>()) {
        Some(Ok(date)) => of_date(date),
        Some(Err(error)) => {
            notice::show(&format!("That day cannot be opened: {error}. Here is today’s."));
            of_date(today)
        }
        None => {
            let last_open = address::memo().and_then(|memo| memo.parse().ok());
            let place = Place::of_daily(of_date, &storage::local(), game, last_open, today);
            if let Some(date) = place.date() {
                address::set_memo(&date.to_string());
            }
            place
        }
    }
}
