//! The well, and all that is in it.

use std::ops::Range;

use games_core::blocks::{Blocks, Landing, Piece, Shape, Well};

use super::{
    layout::Layout,
    marks::Marks,
    motion::Motion,
    pieces::{self, colour, fill_all, outline},
    scene::{Scene, WHOLE_WIDTH},
};
use crate::shell::{Painter, Rect, clamp};

/// Shares of a clear's time: the rows have burst, and then those above have landed.
const BURST: f64 = 0.4;
const LANDED: f64 = 0.75;

pub(crate) fn draw(painter: &Painter, game: &Blocks, marks: Marks, motion: &Motion) {
    let layout = Layout::of(painter.area);
    painter.revise(layout.shaft(), Scene::of(painter, game, marks, motion), |shown, scene| {
        let columns = shown.map_or(WHOLE_WIDTH, |shown| scene.changed_since(shown));
        if !columns.is_empty() {
            painter.repaint(layout.columns(&columns), || paint(painter, layout, scene, columns));
        }
    });
}

fn paint(painter: &Painter, layout: Layout, scene: &Scene, columns: Range<i8>) {
    let (jolted, wide) = (layout.lowered(jolt(scene)), &scene.wide);
    pit(painter, jolted, wide.in_danger);
    stack(painter, jolted, scene, columns);
    if let Some(landed) = &scene.landing {
        landing(painter, jolted, landed, scene.landing_progress);
    }
    falling(painter, layout, scene);
    wide.marks.draw(painter, layout);
    rainbow(painter, layout, wide.celebration_progress);
    feats(painter, layout, &wide.feats, wide.feats_progress);
}

/// How far through a part of an animation it is, from 0 to 1.
fn stage(progress: f64, from: f64, to: f64) -> f64 {
    clamp((progress - from) / (to - from), 0.0, 1.0)
}

/// How far the well sinks under the rows that have just fallen, in squares.
fn jolt(scene: &Scene) -> f64 {
    let (lines, share) = (
        scene.landing.map_or(0, |landing| landing.lines()),
        stage(scene.landing_progress, LANDED, 1.0),
    );
    f64::from(lines) * 0.22 * share * (1.0 - share)
}

/// The empty well, ruled in rows and columns.
fn pit(painter: &Painter, layout: Layout, in_danger: bool) {
    let (inside, edge) = (layout.well(), layout.pitch * 0.14);
    let wall = |x| Rect { x, width: edge, height: inside.height + edge, ..inside };
    let floor = Rect { y: inside.y + inside.height, height: edge, ..inside };
    let mut rim = [wall(inside.x - edge), wall(inside.x + inside.width), floor].into_iter();
    fill_all(painter, &mut rim, if in_danger { "broken" } else { "rim" });
    painter.fill(inside, 0.0, "pit");
    let along = |count: i8| f64::from(count) * layout.pitch - 0.5;
    let rows = (0..Well::ROWS).map(|y| Rect { y: inside.y + along(y), height: 1.0, ..inside });
    let columns = (1..Well::COLUMNS).map(|x| Rect { x: inside.x + along(x), width: 1.0, ..inside });
    fill_all(painter, &mut rows.chain(columns), "lane");
}

/// The rules have already closed up the cleared rows, so those above are drawn on their way down.
fn stack(painter: &Painter, layout: Layout, scene: &Scene, columns: Range<i8>) {
    let cleared = scene.landing.map_or(0, |landing| landing.cleared);
    let to_fall = 1.0 - stage(scene.landing_progress, BURST, LANDED).powi(2);
    let former_rows = (0..32).filter(|row| cleared >> row & 1 == 0);
    let (mut by_shape, mut rubbish): ([Vec<Rect>; 7], _) = (Default::default(), Vec::new());
    for (y, former) in (0..=Well::ROWS).zip(former_rows) {
        let lift = f64::from(former - y) * to_fall * layout.pitch;
        for x in columns.clone() {
            if let Some(shape) = scene.well.at(x, y) {
                let is_rubbish = (y as u32) < scene.wide.rubbish;
                let squares = if is_rubbish { &mut rubbish } else { &mut by_shape[shape as usize] };
                squares.push(layout.square((x, y)).moved(0.0, -lift));
            }
        }
    }
    painter.faded(if scene.wide.is_over { 0.6 } else { 1.0 }, || {
        for (shape, squares) in Shape::ALL.into_iter().zip(&by_shape) {
            pieces::cells(painter, Some(shape), squares);
        }
        pieces::cells(painter, None, &rubbish);
    });
}

fn falling(painter: &Painter, layout: Layout, scene: &Scene) {
    let Some(piece) = scene.piece else { return };
    let cover = |piece: Piece, opacity, colour| {
        let mut squares = piece.squares().into_iter().map(|square| layout.square(square));
        painter.faded(opacity, || fill_all(painter, &mut squares, colour));
    };
    // In a moment, a third outline would only confuse.
    if scene.wide.marks.played.is_none() {
        let shadow = scene.well.dropped(piece);
        cover(shadow, 0.16, colour(piece.shape()));
        outline(painter, layout, shadow.squares(), 2.0, colour(piece.shape()));
    }
    pieces::piece(painter, layout, piece);
    // It darkens as its time at rest runs out.
    cover(piece, f64::from(scene.lock_percent) * 0.005, "ink");
}

/// The streak of a hard drop, and the cleared rows, which light up and burst from the middle.
fn landing(painter: &Painter, layout: Layout, landing: &Landing, progress: f64) {
    let left = (1.0 - progress).powi(2);
    let streak = |(x, y): (i8, i8)| {
        layout.rect(x.into(), y.into(), 1.0, f64::from(landing.fell) * left + 1.0)
    };
    let mut streaks = landing.piece.squares().into_iter().map(streak);
    painter.faded(0.14 * left, || fill_all(painter, &mut streaks, colour(landing.piece.shape())));
    let spark = |(x, y): (i8, i8)| {
        let delay = (f64::from(x) - 4.5).abs() * 0.05;
        layout.square((x, y)).scaled(1.0 - stage(progress, delay + 0.1, delay + BURST))
    };
    let rows = (0..=Well::ROWS).filter(|y| landing.cleared >> y & 1 == 1);
    let mut sparks = rows.flat_map(|y| (0..Well::COLUMNS).map(move |x| (x, y))).map(spark);
    fill_all(painter, &mut sparks, "spark");
}

/// After a win, a row of each colour rises through the well.
fn rainbow(painter: &Painter, layout: Layout, progress: f64) {
    let top = (progress * f64::from(Well::ROWS + 9)) as i8;
    for shape in Shape::ALL {
        let square = |x: i8| (x, top - shape as i8 - (2 * x - 9).abs() / 4);
        let inside = (0..Well::COLUMNS).map(square).filter(|(_, y)| (0..Well::ROWS).contains(y));
        pieces::cells(
            painter,
            Some(shape),
            &Vec::from_iter(inside.map(|square| layout.square(square))),
        );
    }
}

fn feats(painter: &Painter, layout: Layout, feats: &[String], progress: f64) {
    painter.faded(3.0 * (1.0 - progress), || {
        for (line, feat) in (0..).zip(feats) {
            let centre = layout.point(5.0, 15.5 + progress - 1.4 * f64::from(line));
            let size = layout.pitch * (1.1 + 0.3 * (1.0 - stage(progress, 0.0, 0.12)));
            painter.text(&feat.to_ascii_uppercase(), centre, size, "accent");
        }
    });
}
