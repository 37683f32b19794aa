//! The well, and all that is in it.

use games_core::{
    Game,
    blocks::{Blocks, Landing, Piece, Shape, Well},
};

use super::{
    layout::Layout,
    motion::Motion,
    pieces::{colour, outline, squares},
};
use crate::shell::Painter;

/// A stack this high turns the rim red.
const DANGER_ROW: i8 = 16;

/// All that the picture of the well depends on.
#[derive(PartialEq)]
struct Scene {
    well: Well,
    /// There is none once the game is over.
    piece: Option<Piece>,
    lock_percent: u32,
    hint: Option<Piece>,
    landing: Option<Landing>,
    /// From 0 to 1, as is `feats_progress`.
    landing_progress: f64,
    feats: Vec<String>,
    feats_progress: f64,
}

pub(crate) fn draw(painter: &Painter, game: &Blocks, hint: Option<Piece>, motion: &Motion) {
    let scene = Scene {
        well: game.well().clone(),
        piece: (!game.outcome().is_over()).then(|| game.piece()),
        lock_percent: game.lock_percent(),
        hint,
        landing: motion.landing,
        landing_progress: painter.eased(motion.landing_tween),
        feats: motion.feats.clone(),
        feats_progress: painter.linear(motion.feats_tween),
    };
    let layout = Layout::of(painter.area);
    painter.part(layout.shaft(), scene, |scene| {
        stack(painter, layout, scene);
        falling(painter, layout, scene);
        if let Some(landed) = &scene.landing {
            landing(painter, layout, landed, 1.0 - scene.landing_progress);
        }
        feats(painter, layout, &scene.feats, scene.feats_progress);
    });
}

fn stack(painter: &Painter, layout: Layout, Scene { well, piece, .. }: &Scene) {
    let edge = layout.pitch * 0.14;
    let in_danger = (0..Well::COLUMNS).any(|x| well.height(x) >= DANGER_ROW);
    painter.fill(layout.well().inset(-edge), edge * 2.5, if in_danger { "broken" } else { "line" });
    painter.fill(layout.well(), edge * 1.5, "pit");
    for x in [1.0, 3.0, 5.0, 7.0, 9.0] {
        painter.fill(layout.rect(x, 0.0, 1.0, Well::ROWS.into()), 0.0, "lane");
    }
    let mut by_shape: [Vec<_>; 7] = Default::default();
    for (x, y) in (0..=Well::ROWS).flat_map(|y| (0..Well::COLUMNS).map(move |x| (x, y))) {
        if let Some(shape) = well.at(x, y) {
            by_shape[shape as usize].push((x, y));
        }
    }
    painter.faded(if piece.is_some() { 1.0 } else { 0.6 }, || {
        for (shape, own) in Shape::ALL.into_iter().zip(&by_shape) {
            squares(painter, layout, shape, own, colour(shape));
        }
    });
}

fn falling(painter: &Painter, layout: Layout, scene: &Scene) {
    let Some(piece) = scene.piece else { return };
    let (shape, shadow) = (piece.shape(), scene.well.dropped(piece));
    painter.faded(0.18, || squares(painter, layout, shape, &shadow.squares(), colour(shape)));
    outline(painter, layout, shadow, 1.5, colour(shape));
    if let Some(hint) = scene.hint {
        outline(painter, layout, hint, 3.0, "ink");
    }
    squares(painter, layout, shape, &piece.squares(), colour(shape));
    // It darkens as its time at rest runs out.
    let darkness = f64::from(scene.lock_percent) * 0.005;
    painter.faded(darkness, || squares(painter, layout, shape, &piece.squares(), "ink"));
}

/// The streak of a hard drop, and the cleared rows closing up, as `left` runs down to 0.
fn landing(painter: &Painter, layout: Layout, landing: &Landing, left: f64) {
    painter.faded(0.14 * left, || {
        for (x, y) in landing.piece.squares() {
            let streak = layout.rect(x.into(), y.into(), 1.0, f64::from(landing.fell) * left + 1.0);
            painter.fill(streak, 0.0, colour(landing.piece.shape()));
        }
    });
    painter.faded((1.5 * left).min(0.9), || {
        for y in (0..=Well::ROWS).filter(|y| landing.cleared >> y & 1 == 1) {
            let row = layout.rect(0.0, f64::from(y) + (1.0 - left) / 2.0, 10.0, left);
            painter.fill(row, layout.pitch * 0.22, "accent");
        }
    });
}

fn feats(painter: &Painter, layout: Layout, feats: &[String], progress: f64) {
    painter.faded(3.0 * (1.0 - progress), || {
        for (line, feat) in (0..).zip(feats) {
            let centre = layout.point(5.0, 15.5 + progress - 1.2 * f64::from(line));
            painter.text(&feat.to_ascii_uppercase(), centre, layout.pitch * 0.95, "accent");
        }
    });
}
