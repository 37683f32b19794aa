//! A canvas that follows its container's size, the pixel ratio and the theme.

use std::{
    any::Any,
    cell::{Cell, RefCell},
};

use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement};

use super::{Rect, dom, memo::Memo};

/// Text is scaled from this one size, since setting a font is slow.
pub(super) const FONT_PIXELS: u32 = 64;

pub(super) struct Canvas {
    element: HtmlCanvasElement,
    pub(super) context: CanvasRenderingContext2d,
    colours: RefCell<Memo<JsValue>>,
    /// The area and pixel ratio that it is set up for, if any.
    fitted: Cell<Option<(Rect, f64)>>,
    /// What each part shows, on a board that is drawn in parts.
    parts: RefCell<Vec<(Rect, Box<dyn Any>)>>,
}

impl Canvas {
    pub(super) fn within(board: &Element) -> Self {
        let element: HtmlCanvasElement = dom::find(board, "canvas").unwrap_throw().unchecked_into();
        let context = element.get_context("2d").ok().flatten().unwrap_throw().unchecked_into();
        let (colours, fitted, parts) = Default::default();
        Self { element, context, colours, fitted, parts }
    }

    /// Clears the canvas for a frame, unless it is drawn in parts, and returns the pixel ratio.
    pub(super) fn begin(&self, area: Rect) -> f64 {
        let ratio = dom::window().device_pixel_ratio();
        if self.fitted.replace(Some((area, ratio))) != Some((area, ratio)) {
            self.fit(area, ratio);
        }
        let _ = self.context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0);
        if self.parts.borrow().is_empty() {
            self.context.clear_rect(0.0, 0.0, area.width + 1.0, area.height + 1.0);
        }
        ratio
    }

    /// Gives the canvas one pixel for each of the screen's, which also wipes it and its settings.
    fn fit(&self, area: Rect, ratio: f64) {
        self.element.set_width((area.width * ratio).round() as u32);
        self.element.set_height((area.height * ratio).round() as u32);
        self.context.set_font(&format!("700 {FONT_PIXELS}px Display, system-ui, sans-serif"));
        self.context.set_text_align("center");
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        self.parts.take();
    }

    /// Takes what a part was last drawn from.
    pub(super) fn recall(&self, part: Rect) -> Option<Box<dyn Any>> {
        let mut parts = self.parts.borrow_mut();
        let index = parts.iter().position(|(rect, _)| *rect == part)?;
        Some(parts.swap_remove(index).1)
    }

    pub(super) fn remember(&self, part: Rect, state: Box<dyn Any>) {
        self.parts.borrow_mut().push((part, state));
    }

    /// Calls `apply` with the present value of the CSS custom property `--name`. It is kept as a
    /// JavaScript string, since converting one costs more than drawing with it.
    pub(super) fn with_colour(&self, name: &str, apply: impl FnOnce(&JsValue)) {
        let mut colours = self.colours.borrow_mut();
        if colours.get(name).is_none() {
            // Only a real property resolves `color-mix()` to one colour.
            let _ = self.element.style().set_property("color", &format!("var(--{name})"));
            let style = dom::window().get_computed_style(&self.element).ok().flatten();
            let colour = style.and_then(|style| style.get_property_value("color").ok());
            colours.insert(name, colour.unwrap_or_default().into());
        }
        apply(colours.get(name).unwrap_throw());
    }

    /// For when the theme has changed, the font has arrived, or the browser has lost the picture.
    pub(super) fn restyle(&self) {
        self.fitted.take();
        self.colours.take();
    }
}
