//! The part of a host that is the same for every widget, so that a page with several carries it once.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use wasm_bindgen::{JsCast, JsValue, prelude::Closure};
use web_sys::Element;

use super::widget::AnyWidget;
use crate::shell::{
    Controls, Hud, Input, Painter, Part, Rect, canvas::Canvas, dom, grid::GridLayer,
};

#[derive(Clone)]
pub struct Stage {
    shared: Rc<Mounted>,
}

struct Mounted {
    widget: RefCell<Option<Box<dyn AnyWidget>>>,
    root: Element,
    controls: Controls,
    hud: RefCell<Hud>,
    board: Option<Board>,
    area: Cell<Rect>,
    cursor: Cell<usize>,
    on_frame: OnceCell<JsValue>,
    frame_requested: Cell<bool>,
    /// Whether the widget asked, at the last frame, for time to go on passing. The cells are
    /// labelled when that ends.
    running: Cell<bool>,
}

pub(super) struct Board {
    pub(super) element: Element,
    pub(super) canvas: Canvas,
    pub(super) grid: RefCell<GridLayer>,
}

impl Stage {
    pub(super) fn new(root: Element) -> Self {
        let board = dom::find(&root, ".board").and_then(|element| {
            let grid = GridLayer::new(dom::find(&element, ".cells")?).into();
            Some(Board { canvas: Canvas::within(&element), grid, element })
        });
        let stage = Self::with_board(root, board);
        stage.controls().restore();
        stage
    }

    pub(super) fn with_board(root: Element, board: Option<Board>) -> Self {
        let stage = Self {
            shared: Rc::new(Mounted {
                widget: RefCell::new(None),
                controls: Controls::new(root.clone()),
                hud: Hud::new(root.clone()).into(),
                root,
                board,
                area: Cell::default(),
                cursor: Cell::new(0),
                on_frame: OnceCell::new(),
                frame_requested: Cell::new(false),
                running: Cell::new(false),
            }),
        };
        stage.measure();
        stage
    }

    pub(super) fn set_widget(&self, widget: Box<dyn AnyWidget>) {
        self.shared.widget.replace(Some(widget));
    }

    pub(super) fn update(&self, change: &mut dyn FnMut(&mut dyn AnyWidget)) {
        if self.with_widget(change).is_some() {
            self.refresh();
        }
    }

    pub(super) fn board(&self) -> Option<&Board> {
        self.shared.board.as_ref()
    }

    pub fn root(&self) -> &Element {
        &self.shared.root
    }

    pub fn controls(&self) -> &Controls {
        &self.shared.controls
    }

    /// The first such element of this widget.
    pub fn find(&self, part: Part) -> Option<Element> {
        dom::find(self.root(), &part.selector())
    }

    /// The whole board.
    pub fn area(&self) -> Rect {
        self.shared.area.get()
    }

    /// The cell that has the keyboard's focus, or will have when the board gets it.
    pub fn cursor(&self) -> usize {
        self.shared.cursor.get()
    }

    pub fn set_cursor(&self, cell: usize) {
        self.shared.cursor.set(cell);
    }

    /// Gives the keyboard to the board.
    pub fn focus_board(&self) {
        if let Some(board) = &self.shared.board
            && !board.grid.borrow().focus()
        {
            dom::focus(&board.element);
        }
    }

    /// Brings the HTML up to date without drawing.
    pub fn show(&self) {
        self.with_widget(|widget| widget.show(&mut self.shared.hud.borrow_mut()));
    }

    pub(super) fn with_widget<T>(
        &self,
        use_widget: impl FnOnce(&mut dyn AnyWidget) -> T,
    ) -> Option<T> {
        self.shared.widget.try_borrow_mut().ok()?.as_mut().map(|widget| use_widget(widget.as_mut()))
    }

    pub(super) fn input(&self, input: &Input) -> bool {
        let used = self.with_widget(|widget| widget.input(input));
        match used {
            // Its release follows at once.
            _ if matches!(input, Input::Tap(_)) => {}
            Some(true) if input.is_continuous() => self.request_frame(),
            Some(_) if !input.is_continuous() => self.refresh(),
            _ => {}
        }
        used == Some(true)
    }

    pub(super) fn refresh(&self) {
        self.show();
        if self.shared.board.is_some() {
            self.label_cells();
            self.request_frame();
        }
    }

    /// For a frame that has enough to do already, without placing every cell again.
    pub(super) fn refresh_at_next_frame(&self) {
        self.shared.running.set(true);
        self.request_frame();
    }

    fn label_cells(&self) {
        if let Some(board) = &self.shared.board {
            self.with_widget(|widget| {
                let grid = widget.grid(self.area());
                self.set_cursor(board.grid.borrow_mut().show(grid, self.cursor()));
                // A control that has hidden itself would drop the keyboard out of the widget.
                let focused = dom::document().active_element().filter(|focused| {
                    focused.matches("button, select") == Ok(true)
                        && self.root().contains(Some(focused))
                });
                if focused.is_some_and(|control| !dom::is_visible(&control)) {
                    self.focus_board();
                }
            });
        }
    }

    /// True if the board's size has changed.
    pub(super) fn measure(&self) -> bool {
        let Some(board) = &self.shared.board else { return false };
        let size = board.element.get_bounding_client_rect();
        let area = Rect::new(0.0, 0.0, size.width(), size.height());
        self.shared.area.replace(area) != area
    }

    pub(super) fn request_frame(&self) {
        if !self.shared.frame_requested.replace(true) {
            let callback = self.shared.on_frame.get_or_init(|| {
                let stage = self.clone();
                Closure::<dyn Fn()>::new(move || stage.frame()).into_js_value()
            });
            let _ = dom::window().request_animation_frame(callback.unchecked_ref());
        }
    }

    /// Frames follow one another only while something moves, so an idle page draws nothing.
    fn frame(&self) {
        self.shared.frame_requested.set(false);
        let running = self.with_widget(|widget| widget.frame()) == Some(true);
        // Before the HTML changes, or text on the canvas would wait for its styles.
        let moving = self.draw();
        self.show();
        if self.shared.running.replace(running) && !running {
            self.label_cells();
        }
        if moving || running {
            self.request_frame();
        }
    }

    /// True if something is still moving.
    pub(super) fn draw(&self) -> bool {
        let Some(board) = &self.shared.board else { return false };
        let painter = Painter::begin(&board.canvas, self.area());
        self.with_widget(|widget| widget.draw(&painter));
        painter.is_moving()
    }
}
