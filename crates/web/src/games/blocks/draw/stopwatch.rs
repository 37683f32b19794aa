//! The hundredths of a running clock. As text they would cost a layout at every frame, and on the
//! board a repainting of it, so they have a small canvas of their own.

use std::cell::OnceCell;

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement};

use crate::shell::dom;

/// In the canvas's pixels, which the style sheet scales to the text beside it.
const FONT: &str = "700 50px Display, system-ui, sans-serif";
const BASELINE: f64 = 40.0;
const SIDE: f64 = 100.0;

pub(crate) struct Stopwatch {
    canvas: Element,
    /// Set up afresh whenever the clock starts, since the theme may have changed.
    context: OnceCell<CanvasRenderingContext2d>,
}

impl Stopwatch {
    pub(crate) fn on(canvas: Element) -> Self {
        Self { canvas, context: OnceCell::new() }
    }

    pub(crate) fn restyle(&mut self) {
        self.context.take();
    }

    pub(crate) fn draw(&self, text: &str) {
        let context = self.context.get_or_init(|| self.set_up());
        context.clear_rect(0.0, 0.0, SIDE, SIDE);
        let _ = context.fill_text(text, 0.0, BASELINE);
    }

    #[expect(deprecated, reason = "the painter links this one already")]
    fn set_up(&self) -> CanvasRenderingContext2d {
        let canvas: &HtmlCanvasElement = self.canvas.unchecked_ref();
        let context: CanvasRenderingContext2d =
            canvas.get_context("2d").ok().flatten().unwrap_throw().unchecked_into();
        context.set_font(FONT);
        context.set_fill_style(&dom::style(&self.canvas, "color").into());
        context
    }
}
