//! Flat shapes and numerals. A colour is named by its CSS custom property: `"ink"` is `--ink`.

use std::{cell::Cell, f64::consts::TAU};

use web_sys::{CanvasRenderingContext2d, Path2d};

use super::{
    Point, Rect, Tween,
    canvas::{Canvas, FONT_PIXELS},
    clock,
};

/// The side of the square in which icon paths are drawn.
const ICON_UNITS: f64 = 24.0;
/// Half the height of a numeral in the display face, as a share of the font size.
const HALF_CAP_HEIGHT: f64 = 0.335;

/// Draws one frame.
pub struct Painter<'a> {
    /// The whole canvas.
    pub area: Rect,
    /// The time of this frame.
    pub now: f64,
    canvas: &'a Canvas,
    ratio: f64,
    moving: Cell<bool>,
}

impl<'a> Painter<'a> {
    pub(super) fn begin(canvas: &'a Canvas, area: Rect) -> Self {
        let ratio = canvas.begin(area);
        Self { area, now: clock::now(), canvas, ratio, moving: false.into() }
    }

    /// How far along a tween is, from 0 to 1. Until it is over, another frame follows this one.
    pub fn linear(&self, tween: Tween) -> f64 {
        let share = tween.share(self.now);
        self.moving.set(self.moving.get() || share < 1.0);
        share
    }

    /// Like [`linear`](Self::linear), but starting fast and settling gently.
    pub fn eased(&self, tween: Tween) -> f64 {
        1.0 - (1.0 - self.linear(tween)).powi(3)
    }

    /// From 0 up to 1 and back to 0.
    pub fn pulse(&self, tween: Tween) -> f64 {
        let share = self.linear(tween);
        4.0 * share * (1.0 - share)
    }

    /// Side to side between -1 and 1, dying away: a shake of the head.
    pub fn shake(&self, tween: Tween) -> f64 {
        let share = self.linear(tween);
        js_sys::Math::sin(share * 2.0 * TAU) * (1.0 - share)
    }

    pub(super) fn is_moving(&self) -> bool {
        self.moving.get()
    }

    /// The same rectangle with its edges on whole screen pixels, so that they are sharp.
    pub fn snap(&self, rect: Rect) -> Rect {
        let snap = |length: f64| (length * self.ratio).round() / self.ratio;
        let (x, y) = (snap(rect.x), snap(rect.y));
        Rect::new(x, y, snap(rect.x + rect.width) - x, snap(rect.y + rect.height) - y)
    }

    pub fn fill(&self, rect: Rect, radius: f64, colour: &str) {
        let rect = self.snap(rect);
        if radius > 0.0 {
            self.trace_rect(rect, radius);
            self.filling(colour).fill();
        } else {
            self.filling(colour).fill_rect(rect.x, rect.y, rect.width, rect.height);
        }
    }

    /// A line along the inside of the rectangle's edge.
    pub fn outline(&self, rect: Rect, radius: f64, width: f64, colour: &str) {
        self.trace_rect(self.snap(rect).inset(width / 2.0), radius - width / 2.0);
        self.stroking(width, colour).stroke();
    }

    pub fn disc(&self, centre: Point, radius: f64, colour: &str) {
        self.trace_circle(centre, radius);
        self.filling(colour).fill();
    }

    pub fn ring(&self, centre: Point, radius: f64, width: f64, colour: &str) {
        self.trace_circle(centre, radius);
        self.stroking(width, colour).stroke();
    }

    pub fn polygon(&self, corners: &[Point], colour: &str) {
        self.trace_lines(corners);
        self.filling(colour).fill();
    }

    pub fn line(&self, points: &[Point], width: f64, colour: &str) {
        self.trace_lines(points);
        self.stroking(width, colour).stroke();
    }

    /// Fills an SVG path, drawn for a square of 24 units, scaled to `rect`.
    pub fn icon(&self, path: &str, rect: Rect, colour: &str) {
        self.with_icon(path, rect, |path| self.filling(colour).fill_with_path_2d(path));
    }

    /// Like [`icon`](Self::icon), but as a line `width` units wide.
    pub fn line_icon(&self, path: &str, rect: Rect, width: f64, colour: &str) {
        self.with_icon(path, rect, |path| self.stroking(width, colour).stroke_with_path(path));
    }

    /// Capitals or numerals in the display face, centred on a point.
    pub fn text(&self, text: &str, centre: Point, size: f64, colour: &str) {
        let scale = size.max(1.0) / f64::from(FONT_PIXELS);
        let (context, baseline) = (self.filling(colour), centre.y + size * HALF_CAP_HEIGHT);
        let _ = context.scale(scale, scale);
        let _ = context.fill_text(text, centre.x / scale, baseline / scale);
        let _ = context.scale(1.0 / scale, 1.0 / scale);
    }

    /// Draws with an opacity from 0 to 1.
    pub fn faded(&self, opacity: f64, draw: impl FnOnce()) {
        if opacity >= 1.0 {
            draw();
        } else if opacity > 0.0 {
            self.isolated(|context| {
                context.set_global_alpha(context.global_alpha() * opacity);
                draw();
            });
        }
    }

    /// Draws stretched about a point.
    pub fn stretched(&self, centre: Point, across: f64, down: f64, draw: impl FnOnce()) {
        self.isolated(|context| {
            let (x, y) = (centre.x * (1.0 - across), centre.y * (1.0 - down));
            let _ = context.transform(across, 0.0, 0.0, down, x, y);
            draw();
        });
    }

    /// Draws only inside a rectangle.
    pub fn clipped(&self, rect: Rect, radius: f64, draw: impl FnOnce()) {
        self.isolated(|context| {
            self.trace_rect(self.snap(rect), radius);
            context.clip();
            draw();
        });
    }

    /// Draws one part of a board that asks for every frame, unless it already shows `state`.
    /// Such a board must be drawn wholly in parts, and they must not overlap.
    pub fn part<S: PartialEq + 'static>(&self, rect: Rect, state: S, draw: impl FnOnce(&S)) {
        self.revise(rect, state, |shown, state| {
            if shown != Some(state) {
                self.repaint(rect, || draw(state));
            }
        });
    }

    /// Like [`part`](Self::part), for one that works out how little it need
    /// [`repaint`](Self::repaint). It is given the state on show, if there is one, and the new.
    pub fn revise<S: 'static>(&self, rect: Rect, state: S, revise: impl FnOnce(Option<&S>, &S)) {
        let shown = self.canvas.recall(rect);
        revise(shown.as_ref().and_then(|shown| shown.downcast_ref()), &state);
        self.canvas.remember(rect, Box::new(state));
    }

    /// Wipes a rectangle, and draws only inside it.
    pub fn repaint(&self, rect: Rect, draw: impl FnOnce()) {
        let Rect { x, y, width, height } = self.snap(rect);
        self.canvas.context.clear_rect(x, y, width, height);
        self.clipped(rect, 0.0, draw);
    }

    /// Lends the canvas itself for what the other methods cannot do, then undoes its settings.
    pub fn isolated(&self, draw: impl FnOnce(&CanvasRenderingContext2d)) {
        self.canvas.context.save();
        draw(&self.canvas.context);
        self.canvas.context.restore();
    }

    /// The canvas, ready to fill in a colour.
    #[expect(deprecated, reason = "its replacement converts the string at every call")]
    pub fn filling(&self, colour: &str) -> &CanvasRenderingContext2d {
        let context = &self.canvas.context;
        self.canvas.with_colour(colour, |css| context.set_fill_style(css));
        context
    }

    /// The canvas, ready to draw a line.
    #[expect(deprecated, reason = "its replacement converts the string at every call")]
    pub fn stroking(&self, width: f64, colour: &str) -> &CanvasRenderingContext2d {
        let context = &self.canvas.context;
        context.set_line_width(width);
        self.canvas.with_colour(colour, |css| context.set_stroke_style(css));
        context
    }

    fn with_icon(&self, path: &str, rect: Rect, draw: impl FnOnce(&Path2d)) {
        let Ok(path) = Path2d::new_with_path_string(path) else { return };
        self.isolated(|context| {
            let (across, down) = (rect.width / ICON_UNITS, rect.height / ICON_UNITS);
            let _ = context.transform(across, 0.0, 0.0, down, rect.x, rect.y);
            draw(&path);
        });
    }

    fn trace_rect(&self, Rect { x, y, width, height }: Rect, radius: f64) {
        self.canvas.context.begin_path();
        let _ = self.canvas.context.round_rect_with_f64(x, y, width, height, radius.max(0.0));
    }

    fn trace_circle(&self, centre: Point, radius: f64) {
        self.canvas.context.begin_path();
        let _ = self.canvas.context.arc(centre.x, centre.y, radius.max(0.0), 0.0, TAU);
    }

    fn trace_lines(&self, points: &[Point]) {
        self.canvas.context.begin_path();
        points.iter().for_each(|point| self.canvas.context.line_to(point.x, point.y));
    }
}
