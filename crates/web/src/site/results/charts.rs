//! A mode's latest scores, and its wins by number of guesses.

use games_core::{
    insight::{Mark, Trend},
    store::{Counts, Score},
};

use crate::{
    shell::{Node, Point, Rect, format},
    site::wording,
};

const VIEW_BOX: &str = "0 0 300 132";
const PLOT: Rect = Rect::new(52.0, 8.0, 240.0, 100.0);

/// A dot for each game, hollow if it was helped, and a line through the moving average.
pub(super) fn scores(game: &str, mode: &str, trend: &Trend) -> Node {
    let marks = &trend.marks;
    let (first, last) = (marks[0], marks[marks.len() - 1]);
    let values = || marks.iter().map(|mark| mark.score.value());
    let (low, high) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
    let place = |index: usize, score: Score| {
        let up =
            if low == high { 0.5 } else { f64::from(score.value() - low) / f64::from(high - low) };
        PLOT.point(index as f64 / (marks.len() - 1) as f64, 1.0 - up)
    };

    let mut levels = vec![low, low.midpoint(high), high];
    levels.dedup();
    let rules = levels.into_iter().map(|value| first.score.with_value(value)).flat_map(|level| {
        let y = place(0, level).y;
        let rule = Node::new("path").class("rule").with("d", format!("M46 {}H298", y as i32));
        [rule, label(Point::new(42.0, y + 4.0), "end", &axis_label(level))]
    });
    let dates = [
        label(Point::new(46.0, 128.0), "start", &format::date(first.date)),
        label(Point::new(298.0, 128.0), "end", &format::date(last.date)),
    ];
    let corner = |(index, mark): (usize, &Mark)| {
        mark.average
            .map(|average| place(index, average))
            .map(|at| format!("{},{} ", at.x as i32, at.y as i32))
    };
    let average: String = marks.iter().enumerate().filter_map(corner).collect();
    let dots = marks.iter().enumerate().map(|(index, mark)| {
        let (at, kind) =
            (place(index, mark.score), if mark.average.is_some() { "alone" } else { "helped" });
        Node::new("circle").class(kind).with("cx", at.x as i32).with("cy", at.y as i32).with("r", 3)
    });

    let [from, to] = [first, last].map(|mark| wording::score(game, mode, mark.score));
    let chart = Node::new("svg")
        .with("viewBox", VIEW_BOX)
        .with("role", "img")
        .with("aria-label", format!("The last {} games, from {from} to {to}", marks.len()))
        .children(
            rules.chain(dates).chain([Node::new("polyline").with("points", average)]).chain(dots),
        );
    let verdict =
        trend.direction().map(|direction| Node::new("p").text(wording::direction(direction)));
    let caption = Node::new("figcaption").text(axis_title(first.score));
    Node::new("figure").class("scores").children([caption, chart, key(marks)]).children(verdict)
}

fn label(at: Point, anchor: &str, text: &str) -> Node {
    Node::new("text")
        .with("x", at.x as i32)
        .with("y", at.y as i32)
        .with("text-anchor", anchor)
        .text(text)
}

fn axis_label(score: Score) -> String {
    match score {
        Score::Millis(ms @ ..10_000) => format::duration(ms),
        Score::Millis(ms) => format::clock(ms),
        _ => format::number(score.value()),
    }
}

fn axis_title(score: Score) -> &'static str {
    match score {
        Score::Millis(_) => "Time: lower is better",
        Score::Moves(_) => "Moves: lower is better",
        Score::Guesses(_) => "Guesses: lower is better",
        _ => "Score: higher is better",
    }
}

fn key(marks: &[Mark]) -> Node {
    let entry = |kind, text: &str| Node::new("span").class(kind).text(text);
    let has_helped = marks.iter().any(|mark| mark.average.is_none());
    Node::new("p")
        .class("key")
        .with("aria-hidden", "true")
        .children([
            entry("alone", "A game"),
            entry("average", &format!("Average of {}", Trend::AVERAGE_OF)),
        ])
        .children(has_helped.then(|| entry("helped", "With help")))
}

/// A bar for each number of guesses, and one for the games lost. `None` if no guess was counted.
pub(super) fn guesses(counts: Counts) -> Option<Node> {
    let (wins, lost) = (counts.wins_by_guesses, counts.played - counts.won);
    let most = wins.into_iter().max().filter(|&most| most > 0)?.max(lost);
    let bar = |(name, games): (String, u32)| {
        let share = u64::from(games) * 100 / u64::from(most);
        let bar =
            Node::new("dd").with("style", format!("--share:{share}")).text(format::number(games));
        Node::new("div").children([Node::new("dt").text(name), bar])
    };
    let rows =
        (1..).map(|guesses: u8| guesses.to_string()).zip(wins).chain([("Lost".into(), lost)]);
    let caption = Node::new("figcaption").text("Games by guesses taken");
    Some(
        Node::new("figure")
            .class("guesses")
            .children([caption, Node::new("dl").children(rows.map(bar))]),
    )
}
