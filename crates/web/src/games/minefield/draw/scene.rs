//! Keeps the camera and the motion in step with the game on the table.

use games_core::{
    Game, Outcome,
    minefield::{Effect, Sketch},
};

use super::{
    camera::{Camera, Frame},
    motion::Motion,
};
use crate::{
    games::minefield::{jobs::Table, wording},
    shell::{Rect, dom, notice},
};

const ZOOM_STEP: f64 = 1.4;
const VIEW: &str = "view";

#[derive(Default)]
pub(crate) struct Scene {
    pub(crate) camera: Camera,
    pub(crate) motion: Motion,
    /// Whether all of the board is on show, so that a part can be chosen for the camera.
    pub(crate) is_whole: bool,
}

impl Scene {
    /// A scene with the cursor where the game on the table begins, and the view as it was left.
    pub(crate) fn at_start(table: &Table) -> Self {
        let camera = Camera::new(dom::media("(pointer: coarse)"));
        let (mut scene, setup) = (Self { camera, ..Self::default() }, table.setup());
        scene.move_cursor(setup.first().unwrap_or(setup.field().middle()), table);
        if let Some(numbers) = recall_view(table) {
            scene.camera.set_numbers(numbers);
        }
        scene
    }

    /// Stores the view of a game in play, for its next visit.
    pub(crate) fn remember_view(&self, table: &Table) {
        let numbers @ [pitch, x, y] = self.camera.to_numbers();
        let is_news = match recall_view(table) {
            Some(stored) => stored != numbers,
            None => self.frame(table).overflows() || self.camera.is_zoomed(),
        };
        if is_news && table.is_playing() {
            table.remember(VIEW, &format!("{pitch} {x} {y}"));
        }
    }

    /// The board as it is on show.
    pub(crate) fn frame(&self, table: &Table) -> Frame {
        self.frame_in(table.area(), table)
    }

    pub(crate) fn frame_in(&self, area: Rect, table: &Table) -> Frame {
        let near = self.camera.frame(area, table.game().field());
        if self.is_whole { near.whole() } else { near }
    }

    pub(crate) fn toggle_whole(&mut self, table: &Table) {
        // The whole board never overflows, so this also leads back.
        let frame = self.frame(table);
        self.is_whole = frame.overflows();
        if self.is_whole {
            table.stage().set_cursor(frame.square_at(table.area().centre()).unwrap_or_default());
            table.stage().focus_board();
            notice::say(wording::CHOOSE_A_PART);
        }
    }

    pub(crate) fn centre_on(&mut self, square: usize, table: &Table) {
        table.stage().set_cursor(square);
        self.camera.centre_on(self.camera.frame(table.area(), table.game().field()), square);
    }

    pub(crate) fn follow(&mut self, effect: Effect, table: &Table) {
        self.is_whole = false;
        let square = match effect {
            Effect::Opened(ref squares) => squares[0],
            Effect::Flagged(square) | Effect::Exploded(square) => square,
        };
        if table.is_replaying() {
            self.camera.reveal(self.frame(table), square);
        }
        if table.game().outcome().is_over() {
            self.motion.end_at(square);
        }
        if table.game().outcome() == Outcome::Won {
            self.camera.zoom_out_fully();
        }
        self.motion.follow(effect);
    }

    pub(crate) fn stop_motion(&mut self) {
        (self.motion, self.is_whole) = Default::default();
    }

    pub(crate) fn zoom_in(&mut self, table: &Table) {
        self.zoom(ZOOM_STEP, table);
    }

    pub(crate) fn zoom_out(&mut self, table: &Table) {
        self.zoom(1.0 / ZOOM_STEP, table);
    }

    fn zoom(&mut self, factor: f64, table: &Table) {
        self.is_whole = false;
        let centre = table.area().centre();
        self.camera.pan_and_zoom(self.frame(table), centre, centre, factor);
    }

    /// Moves the cursor to a square, and brings that into view.
    pub(crate) fn move_cursor(&mut self, square: usize, table: &Table) {
        self.is_whole = false;
        table.stage().set_cursor(square);
        self.camera.reveal(self.frame(table), square);
    }

    pub(crate) fn reveal(&mut self, sketch: &Sketch, table: &Table) {
        self.is_whole = false;
        self.camera.reveal_all(table.area(), table.game().field(), &sketch.squares());
    }

    pub(crate) fn point_to_start(&mut self, first: usize, table: &mut Table) {
        self.move_cursor(first, table);
        self.motion.splash(first);
        table.tell(wording::start_at(&self.frame(table).name_of(first)));
    }
}

fn recall_view(table: &Table) -> Option<[i32; 3]> {
    let text = table.recall(VIEW);
    let mut numbers = text.split(' ').map(|number| number.parse().ok());
    Some([numbers.next()??, numbers.next()??, numbers.next()??])
}
