//! Reads keys, fingers and gamepads, and passes what they mean to the [`Steering`].

use games_core::{Game, blocks::Action};

use super::{
    gamepad::Gamepads,
    gestures::Gesture,
    keys::{Keys, Purpose},
    steering::Steering,
};
use crate::{
    games::blocks::{
        draw::Layout,
        jobs::Table,
        options::{self, retry},
        wording,
    },
    shell::{Input, Key, Pointer, Shortcut, clock, dialog, dom, notice},
};

/// How many squares' width a finger travels to move the piece by one.
const DRAG_SQUARES: f64 = 1.1;

#[derive(Default)]
pub(crate) struct Controller {
    pub(crate) steering: Steering,
    pub(crate) keys: Keys,
    pub(crate) gamepads: Gamepads,
    /// One for each finger, so that one thumb can turn while the other drags.
    gestures: Vec<Gesture>,
}

impl Controller {
    /// True if the input was used.
    pub(crate) fn read(&mut self, input: &Input, table: &mut Table) -> bool {
        match input {
            Input::Key(key) => return self.read_key(key, table),
            Input::KeyUp(key) => {
                if let Some(Purpose::Play(action)) = self.keys.purpose(&key.code) {
                    self.steering.release(action, key.time, table);
                }
            }
            // Ctrl and Z are both under the left hand, and must not bring back the last game.
            Input::Shortcut(Shortcut::Undo) => return !table.can_undo(),
            Input::Shortcut(Shortcut::Redo) => self.redo(table),
            Input::Away => self.steering.pause(table),
            Input::Press(finger) => {
                let mut gesture = Gesture::new(finger);
                // The touch that starts a game is not also a turn. A drill asks for no start.
                gesture.has_steered =
                    self.steering.resume(finger.time, table) && !table.is_at_drill();
                self.take_gesture(finger);
                self.gestures.push(gesture);
            }
            Input::Drag(finger) => {
                if let Some(mut gesture) = self.take_gesture(finger) {
                    let pitch = Layout::of(table.area()).pitch * DRAG_SQUARES;
                    for action in gesture.drag(finger, pitch) {
                        self.steering.tap(action, finger.time, table);
                    }
                    self.gestures.push(gesture);
                }
            }
            Input::Release(finger) => {
                if let Some(gesture) = self.take_gesture(finger)
                    && let Some(action) = gesture.lift(finger, Layout::of(table.area()))
                {
                    self.steering.tap(action, finger.time, table);
                }
            }
            Input::Cancel(finger) => _ = self.take_gesture(finger),
            _ => return false,
        }
        true
    }

    fn take_gesture(&mut self, finger: &Pointer) -> Option<Gesture> {
        let index = self.gestures.iter().position(|gesture| gesture.finger == finger.id)?;
        Some(self.gestures.swap_remove(index))
    }

    /// What is left of a drag was meant for the piece that has just locked.
    pub(crate) fn end_drags(&mut self) {
        self.gestures.retain(|gesture| !gesture.has_steered);
    }

    fn read_key(&mut self, key: &Key, table: &mut Table) -> bool {
        let is_rebound = self.keys.finish_rebinding(&key.code);
        self.keys.learn(key);
        if is_rebound {
            return true;
        }
        let is_running = self.steering.is_running();
        if let Some(purpose) = self.keys.purpose(&key.code) {
            match purpose {
                // Shift and Tab must be free to move the focus without starting the game.
                _ if key.repeat || (!is_running && key.text == "Shift") => {}
                Purpose::Play(action) => self.steering.press(action, key.time, table),
                Purpose::Restart => {
                    if retry::can_restart(table) {
                        self.steering.pause(table);
                        retry::restart(table);
                    }
                }
            }
            return true;
        }
        // A key that is called used here is kept from the table, for which it is a shortcut.
        match key.letter() {
            Some('b') => {
                notice::say(&wording::survey(table.game()));
                true
            }
            Some('y') => {
                self.redo(table);
                true
            }
            Some('z') => true,
            Some('n') => is_running,
            Some('h') => is_running && table.game().mode().has_gravity(),
            _ => key.text == "Enter" && self.steering.resume(key.time, table),
        }
    }

    fn redo(&mut self, table: &mut Table) {
        if table.history().undone().len() > 0 {
            self.steering.stop();
            retry::redo_piece(table);
        }
    }

    /// Lets time pass. True to be called at the next frame too.
    pub(crate) fn frame(&mut self, table: &mut Table) -> bool {
        self.read_gamepads(table);
        self.steering.frame(table) || self.gamepads.may_be_connected
    }

    fn read_gamepads(&mut self, table: &mut Table) {
        for change in self.gamepads.poll() {
            if !dialog::is_any_open() && dom::document().has_focus().unwrap_or(true) {
                match change.is_down {
                    true => self.steering.press(change.action, clock::now(), table),
                    false => self.steering.release(change.action, clock::now(), table),
                }
            }
            let is_start_button = change.is_down && change.action == Action::Wait;
            if is_start_button && table.game().outcome().is_over() {
                table.new_game(options::params(table));
            }
        }
    }
}
