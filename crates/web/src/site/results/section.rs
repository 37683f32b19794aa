//! One game's results, a card to each mode.

use std::{cmp::Reverse, convert::Infallible};

use games_core::{
    insight::Trend,
    session::Place,
    store::{Counts, Progress, Streak, Summary, games_in_progress, list_saves},
};

use super::charts;
use crate::{
    shell::{Detail, Hud, Node, Widget, address, bindings, clock, format, storage},
    site::{
        catalogue::{self, Listed},
        forms, wording,
    },
};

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
        let game = &self.game.slug;
        let summary = Summary::of(&storage::local(), game);
        let mut modes: Vec<_> = summary.modes().collect();
        modes.sort_by_key(|(_, counts)| Reverse(counts.played));
        let has_averages = |(mode, _): &(&str, _)| forms::table(&summary.forms(mode)).is_some();
        let method = modes.iter().any(has_averages).then(forms::method);
        let cards = modes.into_iter().map(|(mode, counts)| card(game, &summary, mode, counts));
        let nodes: Vec<Node> = cards
            .chain(method)
            .chain(streaks(summary.streak(clock::today())))
            .chain(in_progress(game))
            .collect();
        hud.attribute(ROOT, "data-unplayed", nodes.is_empty().then_some(""));
        let nothing = || vec![Node::new("p").class("quiet").text("No finished games yet.")];
        hud.nodes(RESULTS, if nodes.is_empty() { nothing() } else { nodes });
    }
}

fn link(path: &str, text: &str) -> Node {
    Node::new("a").with("href", address::of(path)).text(text)
}

fn card(game: &str, summary: &Summary, mode: &str, counts: Counts) -> Node {
    let figure = |name: &str, value: Node| {
        Node::new("div").children([Node::new("dt").text(name), Node::new("dd").child(value)])
    };
    let figures = Node::new("dl").children([
        figure("Played", Node::plain(format::number(counts.played))),
        figure("Won", Node::plain(format::number(counts.won))),
        figure("Best", best(game, summary, mode)),
    ]);
    let forms = summary.forms(mode);
    let others = forms::plain_bests(&forms).into_iter();
    let figures = figures.children(others.map(|(name, best)| figure(name, Node::plain(best))));
    let with_help = (counts.helped > 0).then(|| {
        let (played, won) = (format::number(counts.helped), format::number(counts.helped_wins));
        Node::new("p")
            .class("quiet")
            .text(format!("Of those, with help: {played} played, {won} won"))
    });
    Node::new("div")
        .class("mode-results")
        .children([Node::new("h3").text(wording::mode(game, mode)), figures])
        .children(with_help)
        .children(forms::table(&forms))
        .children(charts::guesses(counts))
        .children(Trend::of(game, summary, mode).map(|trend| charts::scores(game, mode, &trend)))
}

/// It links to its replay, if that has been kept.
fn best(game: &str, summary: &Summary, mode: &str) -> Node {
    let text = summary.best(mode).map_or("–".into(), |best| wording::score(game, mode, best));
    let place = Place::of_best(mode);
    match list_saves(&storage::local(), game).iter().any(|(slot, _)| Place::of_slot(slot) == place)
    {
        true => link(&address::path_of(game, &place), &text),
        false => Node::plain(text),
    }
}

fn streaks(streak: Streak) -> Option<Node> {
    let [current, longest] =
        [streak.current, streak.longest].map(|days| format::count(days, "day"));
    (streak.longest > 0)
        .then(|| Node::new("p").text(format!("Daily streak: {current}. Longest: {longest}.")))
}

/// The latest few. All of them are listed with what is stored.
fn in_progress(game: &str) -> Option<Node> {
    let button = |(slot, progress): &(String, Progress)| {
        let path = catalogue::path_to_continue(game, &Place::of_slot(slot));
        let (name, played) =
            (wording::game_in_progress(slot, progress), format::clock(progress.elapsed_ms));
        link(&path, &format!("{name}, {played} played")).class("button")
    };
    let games = games_in_progress(&storage::local(), game);
    let links = games.iter().take(GAMES_TO_CONTINUE).map(button);
    (!games.is_empty()).then(|| Node::new("p").class("row").text("Continue:").children(links))
}
