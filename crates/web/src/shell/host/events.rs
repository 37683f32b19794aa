//! Connects the browser's events to a widget.

use std::{cell::Cell, iter::successors, rc::Rc};

use wasm_bindgen::{JsCast, prelude::Closure};
use web_sys::{Event, EventTarget, KeyboardEvent, MouseEvent, ResizeObserver};

use super::stage::{Board, Stage};
use crate::shell::{
    Input, Key,
    controls::{self, Sent},
    dialog, dom, guard,
    input::{keyboard, pointer},
};

const DISPLAY_FONT: &str = "700 1em Display";

pub(super) fn connect(stage: &Stage) {
    connect_controls(stage);
    if let Some(board) = stage.board() {
        connect_board(stage, board);
        connect_keyboard(stage);
        connect_display(stage, board);
    }
}

impl Stage {
    fn on<E: JsCast>(
        &self,
        target: &EventTarget,
        name: &'static str,
        handle: impl Fn(&Self, &E) + 'static,
    ) {
        let stage = self.clone();
        dom::listen(target, name, move |event| handle(&stage, event));
    }

    fn act(&self, sent: Option<Sent>) {
        if let Some(Sent { action, detail }) = sent {
            self.update(&mut |widget| widget.act(&action, &detail));
        }
    }

    fn key_down(&self, event: &KeyboardEvent) -> bool {
        if dialog::finish_opening() || keyboard::is_for_the_page(event) {
            return false;
        }
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return keyboard::shortcut(event)
                .is_some_and(|shortcut| self.input(&Input::Shortcut(shortcut)));
        }
        let key = Key::of(event);
        self.input(&Input::Key(key.clone())) || self.walk_grid(&key)
    }

    /// What a key means to the grid, when the widget has no use for it.
    fn walk_grid(&self, key: &Key) -> bool {
        let Some(board) = self.board() else { return false };
        let inside = board.grid.borrow().has_focus();
        if matches!(key.text.as_str(), "Enter" | " ") {
            return inside && (key.repeat || self.input(&Input::Activate(self.cursor())));
        }
        let Some(next) = board.grid.borrow().neighbour(self.cursor(), key) else { return false };
        self.set_cursor(next);
        self.input(&Input::Cursor(next));
        self.with_widget(|_| self.focus_board());
        true
    }

    fn restyle(&self) {
        if let Some(board) = self.board() {
            board.canvas.restyle();
            self.request_frame();
        }
    }
}

/// How the latest press began.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    Key,
    OnBoard,
    Elsewhere,
}

fn connect_controls(stage: &Stage) {
    let root = stage.root();
    let press = Rc::new(Cell::new(Press::Key));
    let [keyed, pointed, began] = [press.clone(), press.clone(), press.clone()];
    dom::listen(root, "keydown", move |_: &Event| keyed.set(Press::Key));
    dom::listen(root, "pointerdown", move |event: &Event| {
        pointed.set(dom::around(event, ".board").map_or(Press::Elsewhere, |_| Press::OnBoard));
    });
    // After a pointer has used a control, Enter and the arrows should reach the game again.
    let release_focus = move |event: &Event, selector| {
        if let Some(control) = dom::around(event, selector)
            && press.get() != Press::Key
            && dom::around(event, "dialog").is_none()
            && let Some(board) = successors(Some(control), |inner| inner.parent_element())
                .find_map(|around| dom::find(&around, ".board"))
        {
            dom::focus(&board);
        }
    };
    let release_after_change = release_focus.clone();
    stage.on(root, "click", move |stage, event: &MouseEvent| {
        // A finger's click goes to what is under it by then, and a last move shrinks the board.
        if began.get() == Press::OnBoard && event.detail() > 0 {
            return;
        }
        release_focus(event, "button");
        let action = controls::clicked(event);
        if dom::around(event, "[data-open]").is_some() {
            stage.input(&Input::Away);
        }
        stage.act(action);
        guard::follow_press(event);
    });
    stage
        .on(root, "change", move |_, event| release_after_change(event, "select, [type=checkbox]"));
    // An open list takes the keys and hides the board, as a dialog does.
    for name in ["pointerdown", "focusin"] {
        stage.on(root, name, |stage, event: &Event| {
            if dom::around(event, "select").is_some() {
                stage.input(&Input::Away);
            }
        });
    }
    stage.on(root, "submit", |stage, event| stage.act(controls::submitted(event)));
    stage.on(root, "input", |stage, event| stage.act(controls::changed(event)));
}

fn connect_board(stage: &Stage, board: &Board) {
    fn cell(event: &Event) -> Option<usize> {
        dom::around(event, "[data-cell]")?.get_attribute("data-cell")?.parse().ok()
    }
    let pointed = stage.clone();
    pointer::track(&board.element, move |input| pointed.input(&input));
    stage.on(&board.element, "focusin", |stage, event| {
        // A busy widget has moved the focus itself, and its cursor may be ahead of the cells.
        if let Some(cell) = cell(event).filter(|&cell| cell != stage.cursor())
            && stage.with_widget(|_| stage.set_cursor(cell)).is_some()
        {
            stage.input(&Input::Cursor(cell));
        }
    });
    // A click that no pointer made comes from a screen reader or a voice command.
    stage.on(&board.element, "click", |stage, event: &MouseEvent| {
        if let Some(cell) = cell(event).filter(|_| event.detail() == 0) {
            stage.input(&Input::Activate(cell));
        }
    });
}

fn connect_keyboard(stage: &Stage) {
    // A game's own page needs no click first. Among prose, keys scroll until a board has focus.
    let whole_page = stage.root().has_attribute("data-page-keys");
    let target = if whole_page { &dom::page() } else { stage.root() };
    stage.on(target, "keydown", |stage, event: &KeyboardEvent| {
        if stage.key_down(event) {
            event.prevent_default();
        }
    });
    stage.on(target, "keyup", |stage, event| _ = stage.input(&Input::KeyUp(Key::of(event))));
    stage.on(&dom::window(), "blur", |stage, _: &Event| _ = stage.input(&Input::Away));
    stage.on(&dom::document(), "visibilitychange", |stage, _: &Event| {
        if dom::document().hidden() {
            stage.input(&Input::Away);
        }
    });
}

fn connect_display(stage: &Stage, board: &Board) {
    let resized = stage.clone();
    let on_resize = Closure::<dyn Fn()>::new(move || {
        if resized.measure() {
            resized.refresh_at_next_frame();
            // At once, or the old picture is stretched for a frame.
            resized.draw();
        }
    });
    if let Ok(observer) = ResizeObserver::new(on_resize.into_js_value().unchecked_ref()) {
        observer.observe(&board.element);
    }
    // Zooming changes the pixel ratio even when the board keeps its size.
    stage.on(&dom::window(), "resize", |stage, _: &Event| stage.request_frame());

    let restyle = |stage: &Stage, _: &Event| stage.restyle();
    stage.on(&dom::page(), "change", restyle);
    if let Some(canvas) = dom::find(&board.element, "canvas") {
        stage.on(&canvas, "contextrestored", restyle);
    }
    for query in ["(prefers-color-scheme: dark)", "(forced-colors: active)"] {
        if let Ok(Some(list)) = dom::window().match_media(query) {
            stage.on(&list, "change", restyle);
        }
    }
    let (fonts, lettered) = (dom::document().fonts(), stage.clone());
    if fonts.check(DISPLAY_FONT) != Ok(true) {
        dom::when_settled(&fonts.load(DISPLAY_FONT), move |_| lettered.restyle());
    }
}
