//! What is in the player's hand: a selection, a pen, and perhaps a digit.

use games_core::{
    Direction, MoveError,
    session::{Command, Refusal},
    sudoku::{Candidate, Error, Move, Pen},
};

use super::{
    keys::{ERASER, Intent},
    selection::Selection,
};
use crate::{
    games::sudoku::{
        bindings::{Action, CELLS, FOUND, IS_FULL, KEYPAD, LEFT},
        draw::{Highlight, Squares},
        jobs::{Message, Table},
        options::{has_full_notation, is_digit_first},
        wording,
    },
    shell::{Button, Hud, Input, bindings::Action as _, dom, format, notice},
};

/// The pen is kept with the game, under this name.
const KEPT_PEN: &str = "notes";
/// In the order of their keys, each with what it is kept and styled as.
const PENS: [(Pen, &str); 4] =
    [(Pen::Digit, ""), (Pen::Corner, "corner"), (Pen::Centre, "on"), (Pen::Colour, "colour")];
/// For so many digits a newcomer is told how to write one, and for as many again of Notes.
const FIRST_DIGITS: usize = 3;

/// Highlighting one digit's notes, which lasts while the selection moves.
#[derive(Clone, Copy, Default, PartialEq)]
enum Find {
    #[default]
    Off,
    /// The next key says which.
    Asking,
    Digit(u8),
}

#[derive(Default)]
pub(crate) struct Entry {
    selection: Selection,
    /// The key that is down: in hand if digits come first, and otherwise only highlighted.
    held: Option<u8>,
    pen: Pen,
    find: Find,
    /// Whether each tap adds to the selection, as it does with Shift.
    selects_several: bool,
    is_shift_down: bool,
}

impl Entry {
    pub(crate) fn recall(table: &Table) -> Self {
        let kept = table.recall(KEPT_PEN);
        let pen = match PENS.into_iter().find(|&(_, name)| name == kept) {
            // A drill that shows notes asks for one to be rubbed out.
            _ if table.is_at_drill() && table.game().is_auto() => Pen::Centre,
            Some((pen, _)) if pen == Pen::Centre || has_full_notation(table) => pen,
            _ => Pen::Digit,
        };
        Self { pen, ..Self::default() }
    }

    /// Follows the pointer and the cursor. True if the input was used.
    pub(crate) fn input(&mut self, input: &Input, table: &mut Table) -> bool {
        match *input {
            Input::Press(pointer) => {
                let squares = Squares::fit(table.area(), table.setup().variant);
                if let Some(cell) = squares.cell_at(pointer.at) {
                    self.tap_cell(cell, pointer.button != Button::Main, table);
                }
            }
            Input::Drag(pointer) if self.held.is_none() && has_full_notation(table) => {
                self.selection.drag(pointer, table);
            }
            Input::Activate(cell) => self.tap_cell(cell, false, table),
            // Enter then adds the cell, so that any can be chosen without a pointer.
            Input::Cursor(_) if self.selects_several && !self.is_shift_down => {}
            Input::Cursor(cell) => {
                self.select(cell, self.is_shift_down && has_full_notation(table), table);
            }
            Input::Key(ref key) | Input::KeyUp(ref key) => {
                self.is_shift_down = key.shift;
                return false;
            }
            Input::Away => self.is_shift_down = false,
            _ => return false,
        }
        true
    }

    /// Does what a key asks, unless that is a button's job.
    pub(crate) fn obey(&mut self, intent: Intent, table: &mut Table) {
        match intent {
            Intent::Write(key, pen) => self.type_key(key, pen, table),
            Intent::TakePen(pen) => self.take_pen(pen, table),
            Intent::NextPen => self.take_pen(PENS[(self.pen_index() + 1) % PENS.len()].0, table),
            Intent::SelectAll(wants_all) => {
                let all = table.game().layout().cells().iter();
                self.selection.cells = all.filter(|_| wants_all).collect();
                self.selection.is_removing = !wants_all;
            }
            Intent::Extend(direction) => {
                let step = match direction {
                    Direction::Up => -9,
                    Direction::Right => 1,
                    Direction::Down => 9,
                    Direction::Left => -1,
                };
                let (from, layout) = (table.stage().cursor(), table.game().layout());
                let to = from.wrapping_add_signed(step);
                if layout.cells().contains(to) && (to / 9 == from / 9 || to % 9 == from % 9) {
                    self.select(to, true, table);
                }
            }
            Intent::Act(_) => {}
        }
    }

    pub(crate) fn press_keypad(&mut self, key: u8, table: &mut Table) {
        let can_take = |&cell: &usize| self.pen == Pen::Colour || table.setup().givens[cell] == 0;
        let cells = &self.selection.cells;
        // Several cells were chosen for a reason, even by one who taps the digit first.
        let is_wanted = cells.iter().any(can_take) && (cells.len() > 1 || !is_digit_first(table));
        match self.find {
            Find::Asking => self.find(key),
            _ if is_wanted => self.write(key, self.pen, table),
            _ => self.hold(key),
        }
    }

    /// A second press puts it down again.
    pub(crate) fn toggle_pen(&mut self, pen: Pen, table: &Table) {
        self.take_pen(if self.pen == pen { Pen::Digit } else { pen }, table);
    }

    /// A drill's notes are part of its question, so there they stay as dealt.
    pub(crate) fn toggle_auto(table: &mut Table) {
        if !table.is_at_drill() {
            table.play(Move::Auto(!table.game().is_auto()));
        }
    }

    pub(crate) fn toggle_several(&mut self, table: &Table) {
        // With the digit first, the last cell was written in, not chosen.
        if is_digit_first(table) {
            self.selection.cells.clear();
        }
        (self.selects_several, self.held) = (!self.selects_several, None);
        notice::say(wording::several(self.selects_several));
    }

    pub(crate) fn drop_several(&mut self) {
        if self.selection.cells.len() > 1 {
            self.selection.cells.clear();
            self.selection.is_removing = true;
        }
    }

    pub(crate) fn toggle_find(&mut self) {
        self.find = if self.find == Find::Off { Find::Asking } else { Find::Off };
        notice::say(if self.find == Find::Off { wording::FIND_OFF } else { wording::FIND_WHICH });
    }

    pub(crate) fn release_digit(&mut self) {
        self.held = None;
    }

    pub(crate) fn highlight(&self, table: &Table) -> Highlight<'_> {
        let cells = &self.selection.cells[..];
        let in_cell = cells.first().filter(|_| cells.len() == 1).map(|&it| table.game().grid()[it]);
        let held = self.held.filter(|_| self.pen != Pen::Colour);
        let digit = self.found().or(held).or(in_cell).filter(|&digit| digit != ERASER);
        Highlight { cells, digit, lights_cells: self.found().is_some() }
    }

    /// The cell that was chosen last.
    pub(crate) fn cell(&self) -> Option<usize> {
        self.selection.cells.last().copied()
    }

    /// What to do now.
    pub(crate) fn guide(&self, table: &Table) -> &'static str {
        let (grid, setup) = (table.game().grid(), table.setup());
        let written = grid.differences(&setup.givens).len();
        let is_on_blank = self.cell().is_some_and(|cell| grid[cell] == 0);
        match written / FIRST_DIGITS {
            _ if self.find == Find::Asking => wording::FIND_WHICH,
            _ if self.pen != Pen::Digit => wording::pen_guide(self.colouring(self.pen)),
            _ if !table.game().layout().conflicts(grid).is_empty() => wording::MEND_CLASH,
            _ if !table.is_newcomer() || setup.is_variant() => wording::rule(setup.variant),
            0 if is_digit_first(table) => wording::TAP_A_DIGIT,
            0 if is_on_blank => wording::CHOOSE_A_DIGIT,
            0 if written == 0 => wording::OPENING,
            0 => wording::TAP_A_CELL,
            1 => wording::TRY_NOTES,
            _ => wording::rule(setup.variant),
        }
    }

    pub(crate) fn show(&self, hud: &mut Hud, table: &Table) {
        let (game, is_full) = (table.game(), has_full_notation(table));
        for (action, is_on) in [
            (Action::TogglePencil, self.pen == Pen::Centre),
            (Action::ToggleCorner, self.pen == Pen::Corner),
            (Action::ToggleColour, self.pen == Pen::Colour),
            (Action::ToggleAuto, game.is_auto()),
            (Action::ToggleSeveral, self.selects_several),
            (Action::Find, self.find != Find::Off),
        ] {
            hud.press(action, is_on);
        }
        hud.enable(Action::ToggleAuto, !table.is_at_drill());
        hud.flag(IS_FULL, is_full);
        hud.text(FOUND, wording::digit(self.found().unwrap_or(0)));
        let has_pen = self.pen != Pen::Digit && self.find != Find::Asking;
        hud.attribute(KEYPAD, "data-pen", has_pen.then_some(PENS[self.pen_index()].1));
        hud.attribute(KEYPAD, "data-full", is_full.then_some(""));
        let can_hold = is_digit_first(table);
        for digit in ERASER..=9 {
            let key = Action::Digit.buttons().at(digit.into());
            let pressed = if self.held == Some(digit) { "true" } else { "false" };
            hud.attribute(key, "aria-pressed", can_hold.then_some(pressed));
            if digit != ERASER {
                let left = game.left(digit);
                hud.text(LEFT.at(digit.into()), left);
                hud.attribute(key, "data-done", (left == 0).then_some(""));
                hud.attribute(
                    key,
                    "hidden",
                    (!game.layout().digits().contains(digit)).then_some(""),
                );
            }
        }
    }

    fn pen_index(&self) -> usize {
        PENS.iter().position(|&(pen, _)| pen == self.pen).unwrap_or_default()
    }

    fn take_pen(&mut self, pen: Pen, table: &Table) {
        self.pen = pen;
        table.remember(KEPT_PEN, PENS[self.pen_index()].1);
        notice::say(wording::pen_guide(self.colouring(pen)));
    }

    fn found(&self) -> Option<u8> {
        if let Find::Digit(digit) = self.find { Some(digit) } else { None }
    }

    /// While a digit is being found, colours go on its notes.
    fn colouring(&self, pen: Pen) -> Pen {
        self.found().filter(|_| pen == Pen::Colour).map_or(pen, Pen::Tint)
    }

    fn find(&mut self, key: u8) {
        self.find = if key == ERASER { Find::Off } else { Find::Digit(key) };
        notice::say(&self.found().map_or(wording::FIND_OFF.into(), wording::finding));
    }

    fn type_key(&mut self, key: u8, pen: Option<Pen>, table: &mut Table) {
        // Tabbing to the board puts focus on the cursor without moving it.
        let is_on_board = table.stage().find(CELLS).is_some_and(|it| dom::has_focus_within(&it));
        if is_on_board && self.selection.cells.is_empty() && !self.selection.is_removing {
            self.selection.cells.push(table.stage().cursor());
        }
        match pen {
            _ if usize::from(key) > table.setup().variant.side() => {}
            _ if self.find == Find::Asking => self.find(key),
            _ if self.selection.cells.is_empty() => self.hold(key),
            Some(Pen::Centre) if !has_full_notation(table) => {
                self.write(key, self.other_pen(), table);
            }
            _ => self.write(key, pen.unwrap_or(self.pen), table),
        }
    }

    /// What Shift or the right button writes with, in simple notation.
    fn other_pen(&self) -> Pen {
        if self.pen == Pen::Digit { Pen::Centre } else { Pen::Digit }
    }

    fn select(&mut self, cell: usize, extends: bool, table: &mut Table) {
        self.held.take_if(|_| !is_digit_first(table));
        self.selection.reach(cell, extends, table);
    }

    fn tap_cell(&mut self, cell: usize, is_other_button: bool, table: &mut Table) {
        self.held.take_if(|_| !is_digit_first(table));
        let adds = self.selects_several || self.is_shift_down || is_other_button;
        if adds && self.held.is_none() && has_full_notation(table) {
            return self.selection.toggle(cell, table);
        }
        self.select(cell, false, table);
        let clue = if self.pen == Pen::Colour { 0 } else { table.setup().givens[cell] };
        match (self.held, clue) {
            (Some(key), 0) if is_other_button => self.write(key, self.other_pen(), table),
            (Some(key), 0) => self.write(key, self.pen, table),
            (_, 1..) if is_digit_first(table) => self.held = Some(clue),
            _ => {}
        }
    }

    fn hold(&mut self, key: u8) {
        self.held = Some(key).filter(|_| self.held != Some(key));
        self.selection.cells.clear();
    }

    fn write(&self, key: u8, pen: Pen, table: &mut Table) {
        let step = table.game().move_for(self.colouring(pen), key, &self.selection.cells);
        match table.try_apply(Command::Play(step)) {
            Err(Refusal::Move(MoveError::Illegal(Error::NoChange | Error::Solved))) | Ok(()) => {}
            Err(cause) => {
                let attempt = Candidate(self.cell().unwrap_or_default(), key);
                table.then(Message::Refused(attempt, format::sentence(cause)));
            }
        }
    }
}
