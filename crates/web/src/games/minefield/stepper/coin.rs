//! Two layouts that show the very same numbers.

use games_core::minefield::{Field, Laying, Minefield, Setup, Step};

use super::steps;
use crate::{
    games::minefield::draw::Motion,
    shell::{Detail, Grid, Host, Hud, Painter, Rect, Widget, bindings},
};

bindings! {
    root "#coin";
    actions { Choose = "arrangement", }
    fields { SAME = "same", }
    choices {
        REVEALED: Option<usize> = "arrangement" {
            "hidden" => None,
            "0" => Some(0),
            "1" => Some(1),
        }
    }
}

const LAYOUTS: [&str; 2] = ["*.*......*...........", ".**......*..........."];
const WIDTH: usize = 7;
const MINES: usize = 3;
/// The squares that no number tells apart are the first so many.
const UNDECIDED: usize = 2;

struct Coin {
    host: Host<Self>,
    arrangements: [Arrangement; 2],
}

struct Arrangement {
    /// With every square settled but the undecided ones.
    game: Minefield,
    /// What those really are.
    truth: Step,
}

pub(super) fn mount() {
    let arrangement = |layout| Arrangement::of(layout).expect("the layouts are valid");
    Host::mount(ROOT, |host| Coin { host, arrangements: LAYOUTS.map(arrangement) });
}

impl Arrangement {
    fn of(layout: &str) -> Option<Self> {
        let field = Field::new(WIDTH, layout.len() / WIDTH, MINES).ok()?;
        let setup = Setup::laid(field, Laying::Unchecked, field.squares() - 1, layout).ok()?;
        let mut game = steps::start(&setup)?;
        let (mut known, mut truth) = (Step::default(), Step::default());
        for (square, symbol) in layout.bytes().enumerate() {
            let step = if square < UNDECIDED { &mut truth } else { &mut known };
            let squares = if symbol == b'*' { &mut step.mines } else { &mut step.safe };
            squares.push(square);
        }
        steps::play(&known, &mut game, &mut Motion::default());
        Some(Self { game, truth })
    }
}

impl Coin {
    /// The game to draw, and its truth if that is asked for.
    fn shown(&self) -> (&Minefield, Option<&Step>) {
        let revealed = self.host.controls().chosen(REVEALED).flatten();
        let Arrangement { game, truth } = &self.arrangements[revealed.unwrap_or(0)];
        (game, revealed.map(|_| truth))
    }
}

impl Widget for Coin {
    type Action = Action;

    /// The choice is read from the control at each drawing.
    fn act(&mut self, _: Action, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        let [one, other] = &self.arrangements;
        let is_same = one.game.sight() == other.game.sight();
        hud.text(SAME, if is_same { "The same numbers either way" } else { "The numbers differ" });
    }

    fn draw(&self, painter: &Painter) {
        let (game, truth) = self.shown();
        steps::draw(painter, game, &Motion::default(), truth);
    }

    fn grid(&self, area: Rect) -> Grid {
        let (game, truth) = self.shown();
        steps::grid(area, game, truth)
    }
}
