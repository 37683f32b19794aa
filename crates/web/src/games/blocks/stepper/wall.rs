//! A turn at the wall, with the nudge and without.

use games_core::blocks::{Piece, Shape, Turn, Well};

use super::pictures::{picture, squares};
use crate::{
    games::blocks::draw::colour,
    shell::{Detail, Host, Hud, Node, Widget, bindings},
};

bindings! {
    root "#wall";
    actions {
        ToggleTurn = "turn",
        ChooseShape = "shape",
    }
    fields {
        NUDGED = "nudged",
        UNAIDED = "unaided",
        STORY = "story",
        TURN_LABEL = "turn",
    }
    choices {
        SHAPE: Shape = "shape" {
            "T" => Shape::T,
            "I" => Shape::I,
        }
    }
}

struct Wall {
    shape: Shape,
    is_turned: bool,
}

pub(super) fn mount() {
    // A shape may have been chosen before this bundle came.
    Host::mount(ROOT, |host: Host<Wall>| Wall {
        shape: host.controls().chosen(SHAPE).unwrap_or(SHAPE.first()),
        is_turned: false,
    });
}

fn leftmost(piece: Piece) -> i8 {
    piece.squares().into_iter().fold(i8::MAX, |least, (x, _)| least.min(x))
}

impl Widget for Wall {
    type Action = Action;

    fn act(&mut self, action: Action, detail: &Detail) {
        match action {
            Action::ToggleTurn => self.is_turned = !self.is_turned,
            Action::ChooseShape => {
                self.shape = SHAPE.meaning_of(&detail.value).unwrap_or(self.shape);
                self.is_turned = false;
            }
        }
    }

    fn show(&self, hud: &mut Hud) {
        let (well, turn) = (Well::default(), Turn::Clockwise);
        let upright = Piece::new(self.shape, 1);
        let before = upright.moved(-leftmost(upright), 0);
        let spun = before.spun(turn);
        let nudged = well.turn(before, turn).unwrap_or(before);
        let unaided = if well.fits(spun) { spun } else { before };
        for (field, after) in [(NUDGED, nudged), (UNAIDED, unaided)] {
            let wall = Node::new("path").class("brick").with("d", "M-2-5h2v6h-2z");
            let piece = squares(if self.is_turned { after } else { before }, colour(self.shape));
            let label =
                if self.is_turned && after != before { "Turned" } else { "Against the wall" };
            let tried = self.is_turned.then(|| squares(spun, "tried"));
            hud.nodes(
                field,
                vec![picture("-2 -5 7 6", label).children([wall, piece]).children(tried)],
            );
        }
        let story = format!(
            "Turned on the spot, it would be in the wall, so the turn is refused. Nudged {} to \
             the right, it fits.",
            leftmost(nudged) - leftmost(spun)
        );
        hud.text(STORY, if self.is_turned { &story } else { "The piece stands against the wall." });
        hud.text(TURN_LABEL, if self.is_turned { "Put it back" } else { "Turn" });
    }
}
