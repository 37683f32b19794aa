//! Sorts the board's input between the keyboard, the gestures and the queue of moves.

use games_core::minefield::Square;
use gloo_timers::callback::Timeout;

use super::{
    gestures::{Aim, Gestures, Intent},
    queue::Queue,
    whole_board,
};
use crate::{
    games::minefield::{
        bindings::{Action, HOLD_MS},
        draw::Scene,
        jobs::{Message, Table},
    },
    shell::{
        Input, Key, Pointer,
        guard::GUARD_MS,
        sound::{self, Cue},
    },
};

/// For a board that has no options.
const USUAL_HOLD_MS: u32 = 320;

#[derive(Default)]
pub(crate) struct Controller {
    pub(crate) queue: Queue,
    gestures: Gestures,
    /// Holds are timed here, since iOS has no event for a long press.
    hold_timer: Option<Timeout>,
    /// When a pointer last left the whole board.
    jumped_at: Option<f64>,
    /// Whether the latest press came too soon after that to be meant for a square.
    is_stray: bool,
    /// Whether a pointer, not the keyboard, last moved the cursor. The camera then stays still.
    is_pointing: bool,
}

impl Controller {
    /// True if the input was used.
    pub(crate) fn read(&mut self, input: &Input, scene: &mut Scene, table: &mut Table) -> bool {
        let frame = scene.frame(table);
        match *input {
            Input::Press(pointer) => self.press(pointer, table),
            Input::Release(pointer) => {
                (self.hold_timer, self.jumped_at) = (None, scene.is_whole.then_some(pointer.time));
            }
            _ => {}
        }
        match *input {
            _ if scene.is_whole => return whole_board::read(input, scene, table),
            Input::Key(ref key) => return self.read_key(key, scene, table),
            Input::KeyUp(_) | Input::Shortcut(_) => return false,
            Input::Activate(square) => {
                self.queue.offer(Aim { intent: Intent::Use, square }, scene, table);
            }
            Input::Cursor(square) if !self.is_pointing => scene.camera.reveal(frame, square),
            Input::Wheel { zoom: false, .. } if !frame.overflows() => return false,
            _ => {
                let was_hovered = self.gestures.hovered;
                if let Some(aim) = self.gestures.read(input, &mut scene.camera, frame) {
                    table.stage().set_cursor(aim.square);
                    if !self.is_stray {
                        self.queue.offer(aim, scene, table);
                    }
                }
                return !matches!(input, Input::Hover(_)) || was_hovered != self.gestures.hovered;
            }
        }
        true
    }

    fn press(&mut self, pointer: Pointer, table: &Table) {
        self.is_pointing = true;
        self.is_stray = self.jumped_at.is_some_and(|then| pointer.time - then < GUARD_MS);
        let (ms, send) = (table.controls().parse(HOLD_MS), table.sender());
        self.hold_timer = (pointer.touch && !self.is_stray)
            .then(|| Timeout::new(ms.unwrap_or(USUAL_HOLD_MS), move || send(Message::HoldIsUp)));
    }

    pub(crate) fn hold(&mut self, scene: &mut Scene, table: &Table) {
        self.gestures.hold(scene.frame(table));
        // The finger hides the square, so the flag is announced around it.
        if let Some(square) = self.held(table) {
            scene.motion.splash(square);
            sound::play(Cue::Move);
        }
    }

    fn read_key(&mut self, key: &Key, scene: &mut Scene, table: &mut Table) -> bool {
        self.is_pointing = false;
        match key.text.as_str() {
            _ if key.repeat => false,
            _ if key.letter() == Some('f') => {
                let square = table.stage().cursor();
                scene.move_cursor(square, table);
                table.stage().focus_board();
                self.queue.offer(Aim { intent: Intent::Flag, square }, scene, table);
                true
            }
            // The grid then takes the key, so that a game can begin without an arrow first.
            "Enter" | " " if table.game().opened() == 0 => {
                table.stage().focus_board();
                false
            }
            _ => false,
        }
    }

    /// The square that will gain or lose a flag when the finger lifts.
    pub(crate) fn held(&self, table: &Table) -> Option<usize> {
        let game = table.game();
        let can_be_flagged = |&square: &usize| !matches!(game.squares()[square], Square::Open(_));
        self.gestures
            .held
            .filter(can_be_flagged)
            .filter(|_| table.is_playing() && game.opened() > 0)
    }

    /// The square to light under a mouse.
    pub(crate) fn hovered(&self, table: &Table) -> Option<usize> {
        self.gestures
            .hovered
            .filter(|&square| is_hidden(square, table) && self.queue.is_open(table))
    }

    /// The squares to draw sunk: those that a release would dig, and a first dig that is waiting.
    pub(crate) fn pressed(&self, table: &Table) -> Vec<usize> {
        let (game, mut pressed) = (table.game(), Vec::new());
        if let Some(square) = self.gestures.pressed.filter(|_| self.queue.is_open(table)) {
            match game.squares().get(square) {
                Some(Square::Open(_)) => pressed.extend(game.field().around(square)),
                _ => pressed.push(square),
            }
        }
        pressed.extend(self.queue.first_dig());
        pressed.retain(|&square| is_hidden(square, table));
        pressed
    }
}

fn is_hidden(square: usize, table: &Table) -> bool {
    table.game().squares().get(square) == Some(&Square::Hidden)
}

/// The button that a key stands for.
pub(crate) fn action_of_key(input: &Input) -> Option<Action> {
    let Input::Key(key) = input else { return None };
    match (key.letter(), key.text.as_str()) {
        (_, "+" | "=") => Some(Action::ZoomIn),
        (_, "-") => Some(Action::ZoomOut),
        _ if key.repeat => None,
        (Some('p'), _) => Some(Action::ToggleChances),
        (Some('m'), _) => Some(Action::ToggleWholeBoard),
        (Some('c'), _) => Some(Action::CarryOn),
        _ => None,
    }
}
