//! The line of how a game went, with its moments marked. It stretches to any box.

use games_core::review::{Report, ReportedMoment};

use super::wording;
use crate::shell::Node;

/// The width of the `viewBox`, whose height is 100.
const WIDTH: usize = 1_000;

pub(super) fn drawing(report: &Report) -> Vec<Node> {
    let place = |played: usize, height: u8| {
        format!("{} {}", played * WIDTH / report.moves.max(1), 100 - height.min(100))
    };
    let corners: Vec<String> = report.line.iter().map(|&(played, up)| place(played, up)).collect();
    let (Some(&(first, _)), Some(&(last, _))) = (report.line.first(), report.line.last()) else {
        return Vec::new();
    };
    let path = |class: &str, outline: String| Node::new("path").class(class).with("d", outline);
    let mark = |moment: &ReportedMoment| {
        let nearest = report.line.iter().min_by_key(|(played, _)| played.abs_diff(moment.index));
        let at = place(moment.index, nearest.map_or(0, |&(_, height)| height));
        path(if moment.is_key { "mark key" } else { "mark" }, format!("M{at}h0"))
            .with("data-severity", wording::severity(moment.severity))
    };
    let corners = corners.join("L");
    let area = path("area", format!("M{}L{corners}L{}z", place(first, 0), place(last, 0)));
    [area, path("edge", format!("M{corners}"))]
        .into_iter()
        .chain(report.moments.iter().map(mark))
        .collect()
}
