//! The top of the home page for someone who has played: their games in progress, and the dailies
//! that are still open.

use std::{cmp::Reverse, convert::Infallible};

use games_core::{
    insight::{Daily, DailyState},
    session::Place,
    store::{Progress, Summary, games_in_progress},
};

use super::{
    catalogue::{self, Listed},
    wording,
};
use crate::shell::{Detail, Hud, Node, Widget, address, bindings, clock, format, storage};

/// The rest are one tap away, on Today.
const MOST_DAILIES: usize = 4;

bindings! {
    root ".home";
    fields {
        IN_PROGRESS = "in-progress",
        DAILIES = "open-dailies",
        STREAK = "home-streak",
    }
    flags {
        REGULAR = "regular",
        HAS_GAMES = "in-progress",
        ALL_DONE = "all-done",
    }
    parts { CARDS = ".cards > li", }
}

struct Home {
    games: Vec<Listed>,
}

pub(super) fn mount() {
    catalogue::mount_current(ROOT, |_| Home { games: Listed::all(CARDS) });
}

impl Widget for Home {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        let mut waiting: Vec<_> = self.games.iter().filter_map(game_to_continue).collect();
        waiting.sort_by_key(|(progress, _)| Reverse(progress.recency()));
        let has_results = |game: &Listed| Summary::of(&storage::local(), &game.slug).played() > 0;
        hud.flag(REGULAR, !waiting.is_empty() || self.games.iter().any(has_results));
        hud.flag(HAS_GAMES, !waiting.is_empty());
        hud.nodes(IN_PROGRESS, waiting.into_iter().map(|(_, link)| link).collect());

        let day = catalogue::day_of(&self.games);
        let unplayed = day.open().into_iter().filter(|daily| daily.state == DailyState::New);
        let links: Vec<Node> = unplayed.take(MOST_DAILIES).map(|daily| self.daily(daily)).collect();
        hud.flag(ALL_DONE, links.is_empty());
        hud.nodes(DAILIES, links);
        hud.text(STREAK, wording::streak(day.streak.current).unwrap_or_default());
    }
}

impl Home {
    fn daily(&self, Daily { game, .. }: &Daily) -> Node {
        let (name, about) =
            (catalogue::name_of(&self.games, game), wording::difficulty(game, clock::today()));
        shortcut(game, name, &about, &format!("{game}/daily/"))
    }
}

fn game_to_continue(Listed { slug, name }: &Listed) -> Option<(Progress, Node)> {
    let place = Place::to_continue(&storage::local(), slug, clock::today())?;
    let mut games = games_in_progress(&storage::local(), slug).into_iter();
    let (_, progress) = games.find(|(slot, _)| Place::of_slot(slot) == place)?;
    let about = match &place {
        Place::Daily(_) => "Continue the daily".into(),
        Place::SecondDaily(_) => "Continue the daily with faces".into(),
        Place::Puzzle(puzzle) => format!("Continue {}", wording::puzzle(puzzle)),
        _ => format!("Continue from {}", format::clock(progress.elapsed_ms)),
    };
    Some((progress, shortcut(slug, name, &about, &catalogue::path_to_continue(slug, &place))))
}

/// Its picture is the one on the game's card.
fn shortcut(game: &str, name: &str, about: &str, path: &str) -> Node {
    let picture = Node::new("svg").class("picture").with("viewBox", "0 0 120 120");
    let picture = picture
        .with("aria-hidden", "true")
        .child(Node::new("use").with("href", format!("#picture-{game}")));
    let words = Node::new("span").child(Node::new("b").text(name)).text(format!(" {about}"));
    Node::new("a")
        .with("href", address::of(path))
        .with("data-game", game)
        .children([picture, words])
}
