//! Results, for each game and mode.

use std::{cmp::Reverse, convert::Infallible};

use games_core::{
    session::Place,
    store::{Counts, GameResult, Progress, Streak, Summary, Totals, list_saves},
};

use super::{
    catalogue::{self, Listed},
    labels,
};
use crate::shell::{Detail, Hud, Node, Widget, address, bindings, clock, format, storage, trend};

const GAMES_TO_CONTINUE: usize = 3;

bindings! {
    root ".stats > [data-game]";
    fields { RESULTS = "results", }
}

struct Section {
    game: Listed,
}

pub(super) fn mount() {
    catalogue::mount_for_each_game(ROOT, |game| Section { game });
}

impl Widget for Section {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        hud.nodes(RESULTS, section(&self.game.slug));
    }
}

fn section(game: &str) -> Vec<Node> {
    let (summary, saves) =
        (Summary::of(&storage::local(), game), list_saves(&storage::local(), game));
    let mut modes: Vec<_> = summary.modes().collect();
    modes.sort_by_key(|(_, counts)| Reverse(counts.played));
    let nothing =
        modes.is_empty().then(|| Node::new("p").class("quiet").text("No finished games yet."));
    let modes = modes.into_iter().map(|(mode, counts)| {
        let best = Place::of_best(mode);
        let replay = saves
            .iter()
            .any(|(slot, _)| Place::of_slot(slot) == best)
            .then(|| address::path_of(game, &best));
        mode_summary(labels::mode(game, mode), counts, summary.scores(mode), replay)
    });
    nothing
        .into_iter()
        .chain(modes)
        .chain(streaks(summary.streak(clock::today())))
        .chain(in_progress(game, &saves))
        .collect()
}

fn link(path: &str, text: &str) -> Node {
    Node::new("a").with("href", address::of(path)).text(text)
}

fn mode_summary(
    label: &str,
    counts: Counts,
    scores: Vec<&GameResult>,
    replay: Option<String>,
) -> Node {
    let figure = |name: &str, value: Node| {
        Node::new("div").children([Node::new("dt").text(name), Node::new("dd").child(value)])
    };
    let best = Totals::of(scores.iter().copied()).best.map_or("–".into(), format::score);
    let figures = Node::new("dl").children([
        figure("Played", Node::plain(format::number(counts.played))),
        figure("Won", Node::plain(format::number(counts.won))),
        figure("Best", replay.map_or(Node::plain(&best), |path| link(&path, &best))),
    ]);
    let with_help = (counts.helped > 0).then(|| {
        let (played, won) = (format::number(counts.helped), format::number(counts.helped_wins));
        Node::new("p")
            .class("quiet")
            .text(format!("Of those, with help: {played} played, {won} won"))
    });
    let summary = Node::new("div").class("mode-results").child(Node::new("h3").text(label));
    summary.children(trend(scores)).child(figures).children(with_help)
}

fn streaks(streak: Streak) -> Option<Node> {
    let [current, longest] =
        [streak.current, streak.longest].map(|days| format::count(days, "day"));
    (streak.longest > 0)
        .then(|| Node::new("p").text(format!("Daily streak: {current}. Longest: {longest}.")))
}

/// The latest few. All of them are listed with what is stored.
fn in_progress(game: &str, saves: &[(String, Progress)]) -> Option<Node> {
    let mut under_way: Vec<_> =
        saves.iter().filter(|(_, progress)| progress.is_under_way()).collect();
    under_way.sort_by_key(|(_, progress)| Reverse(progress.recency()));
    let button = |(slot, progress): &(String, Progress)| {
        let path = address::path_of(game, &Place::of_slot(slot));
        let (name, played) =
            (labels::game_in_progress(slot, progress), format::clock(progress.elapsed_ms));
        link(&path, &format!("{name}, {played} played")).class("button")
    };
    let links: Vec<Node> = under_way.into_iter().take(GAMES_TO_CONTINUE).map(button).collect();
    (!links.is_empty()).then(|| Node::new("p").class("row").text("Continue:").children(links))
}
