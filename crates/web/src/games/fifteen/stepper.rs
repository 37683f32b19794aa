//! The explainer's small case: slide or swap tiles, and watch the parity.

use games_core::fifteen::{Board, Size};

use super::{
    draw::{self, Motion},
    wording,
};
use crate::shell::{Detail, Grid, Host, Hud, Input, Painter, Rect, Widget, bindings};

bindings! {
    root "#parity";
    actions {
        ChangeTool = "tool",
        Reset = "reset",
    }
    fields { SUM = "sum", }
    flags { IS_EVEN = "even", }
    choices {
        TOOL: Tool = "tool" {
            "slide" => Tool::Slide,
            "swap" => Tool::Swap,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tool {
    Slide,
    Swap,
}

struct Stepper {
    host: Host<Self>,
    board: Board,
    motion: Motion,
    /// The first tile of a swap.
    lifted: Option<u8>,
}

pub fn mount() {
    let board = Board::solved(Size::Four);
    Host::mount(ROOT, |host| Stepper { host, board, motion: Motion::default(), lifted: None });
}

impl Stepper {
    fn choose(&mut self, tile: u8) {
        self.motion = Motion::default();
        if self.host.controls().chosen(TOOL) == Some(Tool::Slide) {
            match self.board.slide(tile) {
                Ok(slide) => self.motion.slide(slide),
                Err(_) => self.motion.refuse(tile),
            }
        } else if let Some(first) = self.lifted.take() {
            self.board.swap(first, tile);
        } else {
            self.lifted = Some(tile);
        }
    }
}

impl Widget for Stepper {
    type Action = Action;

    fn act(&mut self, action: Action, _: &Detail) {
        (self.lifted, self.motion) = Default::default();
        if action == Action::Reset {
            self.board = Board::solved(Size::Four);
        }
    }

    fn input(&mut self, input: &Input) -> bool {
        let square = match *input {
            Input::Tap(tap) => draw::lattice(self.host.area(), &self.board).square_at(tap.at),
            Input::Activate(square) => Some(square),
            _ => return false,
        };
        if let Some(tile @ 1..) = square.map(|square| self.board.tiles()[square]) {
            self.choose(tile);
        }
        true
    }

    fn draw(&self, painter: &Painter) {
        draw::tray(painter, &self.board, &self.motion, false, |square, face, ink| {
            if let inversions @ 1.. = self.board.inversions_from(square) {
                painter.text(
                    &format!("+{inversions}"),
                    face.point(0.76, 0.17),
                    face.width * 0.2,
                    ink,
                );
            }
            if self.lifted == Some(self.board.tiles()[square]) {
                draw::ring(painter, face);
            }
        });
    }

    fn show(&self, hud: &mut Hud) {
        let parity = self.board.parity();
        hud.text(SUM, format!("{} = {}", wording::parity_sum(parity), parity.sum()));
        hud.flag(IS_EVEN, parity.is_even());
    }

    fn grid(&self, area: Rect) -> Grid {
        draw::grid(area, &self.board, false)
    }
}
