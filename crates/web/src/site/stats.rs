//! Results, for each game and mode.

use std::convert::Infallible;

use games_core::{
    session::Place,
    store::{GameResult, Progress, Streak, Totals, list_saves, results},
};

use super::{
    catalogue::{self, Listed},
    labels,
};
use crate::shell::{Detail, Hud, Node, Widget, address, bindings, clock, format, storage, trend};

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
    let (results, saves) = (results(&storage::local(), game), list_saves(&storage::local(), game));
    let mut modes: Vec<&str> = Vec::new();
    for result in &results {
        if !modes.contains(&result.mode.as_str()) {
            modes.push(&result.mode);
        }
    }
    let nothing =
        results.is_empty().then(|| Node::new("p").class("quiet").text("No finished games yet."));
    let modes = modes.into_iter().map(|mode| {
        let best = Place::of_best(mode);
        let replay = saves
            .iter()
            .any(|(slot, _)| Place::of_slot(slot) == best)
            .then(|| address::path_of(game, &best));
        mode_summary(
            labels::mode(game, mode),
            results.iter().filter(|result| result.mode == mode).collect(),
            replay,
        )
    });
    nothing
        .into_iter()
        .chain(modes)
        .chain(streaks(&results))
        .chain(in_progress(game, &saves))
        .collect()
}

fn link(path: &str, text: &str) -> Node {
    Node::new("a").with("href", address::of(path)).text(text)
}

fn mode_summary(label: &str, results: Vec<&GameResult>, replay: Option<String>) -> Node {
    let totals =
        |helped| Totals::of(results.iter().copied().filter(|result| result.helped == helped));
    let (alone, helped) = (totals(false), totals(true));
    let figure = |name: &str, value: Node| {
        Node::new("div").children([Node::new("dt").text(name), Node::new("dd").child(value)])
    };
    let best = Totals::of(results.iter().copied()).best.map_or("–".into(), format::score);
    let figures = Node::new("dl").children([
        figure("Played", Node::plain(format::number(alone.played))),
        figure("Won", Node::plain(format::number(alone.won))),
        figure("Best", replay.map_or(Node::plain(&best), |path| link(&path, &best))),
    ]);
    let with_help = (helped.played > 0).then(|| {
        let (played, won) = (format::number(helped.played), format::number(helped.won));
        Node::new("p").class("quiet").text(format!("With help: {played} played, {won} won"))
    });
    let summary = Node::new("div").class("mode-results").child(Node::new("h3").text(label));
    summary.children(trend(results.iter().copied())).child(figures).children(with_help)
}

fn streaks(results: &[GameResult]) -> Option<Node> {
    let streak = Streak::of(results, clock::today());
    let [current, longest] =
        [streak.current, streak.longest].map(|days| format::count(days, "day"));
    (streak.longest > 0)
        .then(|| Node::new("p").text(format!("Daily streak: {current}. Longest: {longest}.")))
}

fn in_progress(game: &str, saves: &[(String, Progress)]) -> Option<Node> {
    let under_way = saves.iter().filter(|(_, progress)| progress.is_under_way());
    let button = |(slot, progress): &(String, Progress)| {
        let place = Place::of_slot(slot);
        let label = format::place(&place, &progress.origin(slot));
        link(&address::path_of(game, &place), &label).class("button")
    };
    let links: Vec<Node> = under_way.map(button).collect();
    (!links.is_empty()).then(|| Node::new("p").class("row").text("In progress:").children(links))
}
