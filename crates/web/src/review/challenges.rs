//! Starting a race: with a friend, by sharing a result, or against a game that is kept here.

use games_core::{
    json, review,
    session::Place,
    store::{GameResult, attempt_in},
};
use web_sys::Element;

use crate::{
    shell::{
        Detail, Host, Hud, Widget, address, bindings, dialog, dom, format, links, notice, share,
        storage, table::racing::RACE,
    },
    site::catalogue::{self, Listed},
};

/// Whose game a race's address holds.
pub(super) const FRIEND: &str = "friend";
pub(super) const OWN: &str = "own";

bindings! {
    root ".play .table";
    actions {
        ShareResult = "share-result",
        RaceThis = "race-this",
        RaceBest = "race-best",
    }
}

struct Challenges {
    table: Element,
}

pub(super) fn mount() {
    let create = |host: Host<Challenges>| Challenges { table: host.root().clone() };
    Host::mount_beside(ROOT, &[], create, |_| {});
}

fn game() -> String {
    dom::page().get_attribute("data-game").unwrap_or_default()
}

fn race_page(page: &str, whose: &str) -> String {
    format!("{page}{}{RACE}={whose}", if page.contains('?') { '&' } else { '?' })
}

/// Offers a friend a challenge on the table's board, after the game's name and these words.
pub(super) fn send(table: &Element, words: &str, challenge: &str) {
    let words = format!("{}{words}", catalogue::name_of(&Listed::on_page(), &game()));
    let page = race_page(&table.get_attribute("data-board").unwrap_or_default(), FRIEND);
    dialog::close_all();
    links::write_json(
        page,
        challenge,
        Box::new(move |path| share::offer(&words, &address::of(&path))),
    );
}

fn race(attempt: &str, whose: &str) {
    let page = race_page(&address::path_of(&game(), &Place::Free), whose);
    links::write_json(page, &review::challenge(attempt), Box::new(|path| address::go(&path)));
}

impl Challenges {
    fn of_table(&self, attribute: &str) -> String {
        self.table.get_attribute(attribute).unwrap_or_default()
    }

    fn share_result(&self) {
        let result = json::from_str::<GameResult>(&self.of_table("data-result")).ok();
        let daily = result.as_ref().filter(|result| result.is_daily() || result.is_second_daily());
        let date = daily.map(|daily| format!(", {}", format::date(daily.date))).unwrap_or_default();
        let remark = match result {
            Some(result) if result.helped => " (with help)",
            _ if self.table.has_attribute("data-clean") => " ★ Clean",
            _ => "",
        };
        let words = format!("{date}{remark}\n{}", self.of_table("data-to-share"));
        send(&self.table, &words, &review::challenge(&self.of_table("data-attempt")));
    }

    fn race_best(&self) {
        let slot = Place::of_best(&self.of_table("data-mode")).slot_name().unwrap_or_default();
        match attempt_in(&storage::local(), &game(), &slot) {
            Some(best) => race(&best, OWN),
            None => notice::flash("You have no best in this mode yet."),
        }
    }

    /// A game from Results comes in a link too, but with a query.
    fn is_watching_friend(&self) -> bool {
        self.table.has_attribute("data-linked") && address::query("review").is_none()
    }
}

impl Widget for Challenges {
    type Action = Action;

    fn act(&mut self, action: Action, _: &Detail) {
        dialog::close_all();
        match action {
            Action::ShareResult => self.share_result(),
            Action::RaceBest => self.race_best(),
            Action::RaceThis => race(
                &self.of_table("data-attempt"),
                if self.is_watching_friend() { FRIEND } else { OWN },
            ),
        }
    }

    fn show(&self, _: &mut Hud) {}
}
