//! Turns taps, keys and the keypad into moves, cell first or digit first.

use games_core::{
    MoveError,
    session::{Command, Refusal},
    sudoku::{Candidate, Error, Move},
};

use super::{
    bindings::{Action, CELLS, KEYPAD, LEFT, TAP_FIRST, TapFirst},
    draw::{Highlight, Sheet},
    jobs::{Message, Table},
    wording,
};
use crate::shell::{Button, Hud, Input, Key, bindings::Action as _, dom, format, notice};

/// On the keypad, the eraser is the digit 0.
const ERASER: u8 = 0;
/// Notes being on is kept with the game, under this name.
const PENCIL: &str = "notes";
/// For so many digits a newcomer is told how to write one, and for as many again of Notes.
const FIRST_DIGITS: usize = 3;

#[derive(Default)]
pub(super) struct Entry {
    selected: Option<usize>,
    /// The key that is down: in hand if digits come first, and otherwise only highlighted.
    held: Option<u8>,
    is_pencil: bool,
}

fn is_digit_first(table: &Table) -> bool {
    table.controls().chosen(TAP_FIRST) == Some(TapFirst::Digit)
}

impl Entry {
    pub(super) fn recall(table: &Table) -> Self {
        // A drill that shows notes asks for one to be rubbed out.
        let is_rubbing_out = table.is_at_drill() && table.game().is_auto();
        Self { is_pencil: is_rubbing_out || !table.recall(PENCIL).is_empty(), ..Self::default() }
    }

    /// True if the input was used.
    pub(super) fn input(&mut self, input: &Input, table: &mut Table) -> bool {
        match *input {
            Input::Press(pointer) => {
                if let Some(cell) = Sheet::lattice(table.area()).square_at(pointer.at) {
                    self.tap_cell(cell, pointer.button != Button::Main, table);
                }
            }
            Input::Activate(cell) => self.tap_cell(cell, false, table),
            Input::Cursor(cell) => self.select(cell, table),
            Input::Key(ref key) => return self.press_key(key, table),
            _ => return false,
        }
        true
    }

    pub(super) fn press_keypad(&mut self, digit: u8, table: &mut Table) {
        match self.selected.filter(|&cell| table.setup().givens[cell] == 0) {
            Some(cell) if !is_digit_first(table) => self.write(cell, digit, false, table),
            _ => self.hold(digit),
        }
    }

    pub(super) fn toggle_pencil(&mut self, table: &Table) {
        self.is_pencil = !self.is_pencil;
        table.remember(PENCIL, if self.is_pencil { "on" } else { "" });
        notice::say(wording::pencil(self.is_pencil));
    }

    /// A drill's notes are part of its question, so there they stay as dealt.
    pub(super) fn toggle_auto(table: &mut Table) {
        if !table.is_at_drill() {
            table.play(Move::Auto(!table.game().is_auto()));
        }
    }

    pub(super) fn release_digit(&mut self) {
        self.held = None;
    }

    pub(super) fn highlight(&self, table: &Table) -> Highlight {
        let in_cell = self.selected.map(|cell| table.game().grid()[cell]);
        let digit = self.held.or(in_cell).filter(|&digit| digit != ERASER);
        Highlight { cell: self.selected, digit }
    }

    /// What to do now.
    pub(super) fn guide(&self, table: &Table) -> &'static str {
        let grid = table.game().grid();
        let written = grid.differences(&table.setup().givens).len();
        let is_on_blank = self.selected.is_some_and(|cell| grid[cell] == 0);
        match written / FIRST_DIGITS {
            _ if self.is_pencil => wording::WRITE_NOTES,
            _ if !grid.conflicts().is_empty() => wording::MEND_CLASH,
            _ if !table.is_newcomer() => wording::RULE,
            0 if is_digit_first(table) => wording::TAP_A_DIGIT,
            0 if is_on_blank => wording::CHOOSE_A_DIGIT,
            0 if written == 0 => wording::OPENING,
            0 => wording::TAP_A_CELL,
            1 => wording::TRY_NOTES,
            _ => wording::RULE,
        }
    }

    pub(super) fn show(&self, hud: &mut Hud, table: &Table) {
        hud.press(Action::TogglePencil, self.is_pencil);
        hud.press(Action::ToggleAuto, table.game().is_auto());
        hud.enable(Action::ToggleAuto, !table.is_at_drill());
        hud.attribute(KEYPAD, "data-pencil", self.is_pencil.then_some(""));
        let can_hold = is_digit_first(table);
        for digit in ERASER..=9 {
            let key = Action::Digit.buttons().at(digit.into());
            let pressed = if self.held == Some(digit) { "true" } else { "false" };
            hud.attribute(key, "aria-pressed", can_hold.then_some(pressed));
            if digit != ERASER {
                let left = table.game().left(digit);
                hud.text(LEFT.at(digit.into()), left);
                hud.attribute(key, "data-done", (left == 0).then_some(""));
            }
        }
    }

    fn press_key(&mut self, key: &Key, table: &mut Table) -> bool {
        let is_eraser = matches!(key.text.as_str(), "Backspace" | "Delete");
        match (key.letter(), if is_eraser { Some(ERASER) } else { key.digit() }) {
            (Some('p' | 'a'), _) | (_, Some(_)) if key.repeat => {}
            (Some('p'), _) => self.toggle_pencil(table),
            (Some('a'), _) => Self::toggle_auto(table),
            (_, Some(digit)) => self.type_digit(digit, key, table),
            _ => return false,
        }
        true
    }

    fn type_digit(&mut self, digit: u8, key: &Key, table: &mut Table) {
        // Tabbing to the board puts focus on the cursor without moving it.
        if table.stage().find(CELLS).is_some_and(|cells| dom::has_focus_within(&cells)) {
            self.selected = Some(table.stage().cursor());
        }
        match self.selected {
            Some(cell) => self.write(cell, digit, key.is_shifted_digit(), table),
            None => self.hold(digit),
        }
    }

    fn select(&mut self, cell: usize, table: &mut Table) {
        self.selected = Some(cell);
        self.held.take_if(|_| !is_digit_first(table));
        table.stage().set_cursor(cell);
        table.apply(Command::StartClock);
    }

    fn tap_cell(&mut self, cell: usize, other_pen: bool, table: &mut Table) {
        self.select(cell, table);
        match (self.held, table.setup().givens[cell]) {
            (Some(digit), 0) => self.write(cell, digit, other_pen, table),
            (_, clue @ 1..) if is_digit_first(table) => self.held = Some(clue),
            _ => {}
        }
    }

    fn hold(&mut self, digit: u8) {
        self.held = Some(digit).filter(|_| self.held != Some(digit));
        self.selected = None;
    }

    /// Writing a digit over itself takes it out.
    fn write(&self, cell: usize, digit: u8, other_pen: bool, table: &mut Table) {
        let step = match Candidate(cell, digit) {
            _ if digit == ERASER => Move::Erase(cell),
            mark if self.is_pencil != other_pen => Move::Mark(mark),
            _ if table.game().grid()[cell] == digit => Move::Erase(cell),
            candidate => Move::Put(candidate),
        };
        match table.try_apply(Command::Play(step)) {
            Err(Refusal::Move(MoveError::Illegal(Error::NoChange | Error::Solved))) | Ok(()) => {}
            Err(cause) => {
                table.then(Message::Refused(Candidate(cell, digit), format::sentence(cause)))
            }
        }
    }
}
