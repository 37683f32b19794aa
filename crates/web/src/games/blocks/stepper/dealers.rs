//! The bag and independent draws, side by side.

use games_core::blocks::{Dealer, Droughts, Piece, Shape, Supply};

use super::pictures::{picture, squares};
use crate::{
    games::blocks::draw::colour,
    shell::{Detail, Field, Host, Hud, Node, Widget, bindings, clock},
};

bindings! {
    root "#dealers";
    actions {
        /// Its key is how many.
        Deal = "deal",
        Clear = "clear",
    }
    fields {
        BAG_PIECES = "bag",
        BAG_WAIT = "bag-wait",
        INDEPENDENT_PIECES = "independent",
        INDEPENDENT_WAIT = "independent-wait",
    }
}

const FIRST_DEALT: usize = 14;
const MOST_DEALT: usize = 42;

struct Dealers {
    seed: u64,
    dealt: usize,
}

pub(super) fn mount() {
    Host::mount(ROOT, |_| Dealers { seed: clock::fresh_seed(), dealt: FIRST_DEALT });
}

impl Dealers {
    fn show_dealer(&self, hud: &mut Hud, dealer: Dealer, pieces: Field, longest_wait: Field) {
        let (mut supply, mut droughts) = (Supply::new(dealer, self.seed), Droughts::default());
        let deal = |_| {
            let shape = supply.draw();
            droughts.note(shape);
            picture_of(shape)
        };
        hud.nodes(pieces, (0..self.dealt).map(deal).collect());
        hud.text(longest_wait, droughts.worst());
    }
}

fn picture_of(shape: Shape) -> Node {
    let flat = Piece::new(shape, 0);
    let centred = flat.moved(i8::from(shape == Shape::O), -flat.bottom());
    picture("0 -3 4 4", shape.letter()).child(squares(centred, colour(shape)))
}

impl Widget for Dealers {
    type Action = Action;

    fn act(&mut self, action: Action, detail: &Detail) {
        match action {
            Action::Deal => self.dealt = MOST_DEALT.min(self.dealt + detail.key),
            Action::Clear => (self.seed, self.dealt) = (clock::fresh_seed(), 0),
        }
    }

    fn show(&self, hud: &mut Hud) {
        self.show_dealer(hud, Dealer::Bag, BAG_PIECES, BAG_WAIT);
        self.show_dealer(hud, Dealer::Independent, INDEPENDENT_PIECES, INDEPENDENT_WAIT);
        hud.enable(Action::Deal, self.dealt < MOST_DEALT);
    }
}
