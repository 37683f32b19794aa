use std::any::Any;

use crate::shell::{Detail, Grid, Hud, Input, Painter, Rect, bindings::Action};

/// Something interactive. It may have a board: `<div class="board">` holding a canvas.
pub trait Widget: Any {
    type Action: Action;

    /// A button was pressed or a control changed.
    fn act(&mut self, action: Self::Action, detail: &Detail);

    /// Says how the HTML should read. Called after anything that may have changed it.
    fn show(&self, hud: &mut Hud);

    /// Something happened on the board. True if it was used, so the browser should not.
    fn input(&mut self, _input: &Input) -> bool {
        false
    }

    /// Lets time pass before a frame is drawn. True to be called for the next frame too.
    fn frame(&mut self) -> bool {
        false
    }

    fn draw(&self, _painter: &Painter) {}

    /// The board in words, laid out over `area`.
    fn grid(&self, _area: Rect) -> Grid {
        Grid::default()
    }
}

/// A widget of any type, with its actions by name.
pub(super) trait AnyWidget: Any {
    fn act(&mut self, name: &str, detail: &Detail);
    fn show(&self, hud: &mut Hud);
    fn input(&mut self, input: &Input) -> bool;
    fn frame(&mut self) -> bool;
    fn draw(&self, painter: &Painter);
    fn grid(&self, area: Rect) -> Grid;
}

impl<W: Widget> AnyWidget for W {
    /// Another name is that of a control which is only read, or belongs to a widget inside this.
    fn act(&mut self, name: &str, detail: &Detail) {
        if let Some(action) = W::Action::named(name) {
            Widget::act(self, action, detail);
        }
    }

    fn show(&self, hud: &mut Hud) {
        Widget::show(self, hud);
    }

    fn input(&mut self, input: &Input) -> bool {
        Widget::input(self, input)
    }

    fn frame(&mut self) -> bool {
        Widget::frame(self)
    }

    fn draw(&self, painter: &Painter) {
        Widget::draw(self, painter);
    }

    fn grid(&self, area: Rect) -> Grid {
        Widget::grid(self, area)
    }
}
