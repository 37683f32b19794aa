//! The card of the daily round, on Home, Today and Practice, and the way through a round.

use games_core::{
    BadDate, Date,
    practice::{
        ROUND_LENGTH, Round,
        ledger::{self, Marks},
    },
};

use super::catalogue::{self, Listed};
use crate::shell::{
    Detail, Hud, Node, Widget, address, bindings, clock, format, notice, share, storage,
};

/// The query that names a round by its date.
pub(crate) const QUERY: &str = "round";
/// The query that carries the marks from drill to drill, in a browser that will not store them.
const UNSTORED: &str = "marks";

bindings! {
    root "#round";
    actions { Share = "share-round", }
    fields {
        STATE = "round-state",
        SLOTS = "round-slots",
        STEP = "round-step",
        DUE = "mistakes-due",
    }
    flags {
        OVER = "round-over",
        HAS_DUE = "mistakes-due",
    }
    parts { PLAY = ".play-round", }
}

pub(crate) fn marks_of(date: Date) -> Marks {
    let mut marks = ledger::round_marks(&storage::local(), date);
    let carried =
        address::query(UNSTORED).and_then(|text| Marks::try_from(text).ok()).unwrap_or_default();
    marks
        .each
        .iter_mut()
        .zip(carried.each)
        .for_each(|(stored, carried)| *stored = stored.or(carried));
    marks
}

/// The path of the next drill or, after the last, of the score.
pub(crate) fn path_of_next(date: Date, marks: Marks) -> String {
    let game = marks.next().map(|place| format!("{}/", Round::of(date).slots[place].game));
    let is_stored = marks == ledger::round_marks(&storage::local(), date);
    let unstored =
        if is_stored { String::new() } else { format!("&{UNSTORED}={}", String::from(marks)) };
    format!("{}{}?{QUERY}={date}{unstored}", game.unwrap_or_default(), address::PRACTICE)
}

pub(crate) fn refusal(cause: BadDate) -> String {
    format!("That round cannot be opened: {cause}.")
}

/// A dot for an answer that was right, wrong or is still to come.
pub(crate) fn mark(is_right: Option<bool>) -> Node {
    let label = is_right.map_or("to come", |is_right| if is_right { "right" } else { "missed" });
    Node::new("i").class("dot").with("role", "img").with("aria-label", label)
}

struct Card {
    games: Vec<Listed>,
    /// The date in the address, if it is not to be today's.
    date: Option<Date>,
}

pub(crate) fn mount() {
    catalogue::mount_current(ROOT, |_| {
        let read =
            |text: String| text.parse().inspect_err(|&cause| notice::show(&refusal(cause))).ok();
        Card { games: Listed::on_page(), date: address::query(QUERY).and_then(read) }
    });
}

impl Card {
    fn date(&self) -> Date {
        self.date.unwrap_or_else(clock::today)
    }
}

impl Widget for Card {
    type Action = Action;

    fn act(&mut self, Action::Share: Action, _: &Detail) {
        let (date, marks) = (self.date(), marks_of(self.date()));
        let ticks =
            String::from_iter(marks.each.map(|mark| if mark == Some(true) { '✓' } else { '✗' }));
        let words = format!(
            "Fairground round, {}: {} of {ROUND_LENGTH} {ticks}",
            format::long_day(date, clock::today()),
            marks.score()
        );
        share::offer(&words, &address::of(&format!("{}?{QUERY}={date}", address::PRACTICE)));
    }

    fn show(&self, hud: &mut Hud) {
        let (date, marks) = (self.date(), marks_of(self.date()));
        let day = format::long_day(date, clock::today());
        let state = match marks.next() {
            None => format!("{} of {ROUND_LENGTH} right on {day}.", marks.score()),
            Some(_) if date != clock::today() => format!("The five drills of {day}."),
            Some(_) => "Five drills, one try each, in about five minutes.".into(),
        };
        hud.text(STATE, state);
        let slots = Round::of(date).slots.into_iter().zip(marks.each).map(|(slot, is_right)| {
            let name = catalogue::name_of(&self.games, slot.game);
            Node::new("li").with("data-game", slot.game).child(mark(is_right)).text(name)
        });
        hud.nodes(SLOTS, slots.collect());
        hud.flag(OVER, marks.next().is_none());
        hud.text(STEP, if marks.next() == Some(0) { "Play the round" } else { "Carry on" });
        hud.attribute(PLAY, "href", Some(&address::of(&path_of_next(date, marks))));
        let due = ledger::mistakes(&storage::local())
            .iter()
            .filter(|it| it.is_due(clock::today()))
            .count();
        hud.flag(HAS_DUE, due > 0);
        hud.text(DUE, format!("{} due", format::count(due, "mistake")));
    }
}
