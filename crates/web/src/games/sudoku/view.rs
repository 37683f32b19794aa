use games_core::{
    session::Phase,
    sudoku::{Move, Note, Params, Pen, Proof, Sudoku, Variant},
};

use super::{
    bindings::{
        Action, BLANKS, CHOSEN_CELL, HAS_CAGES, HAS_TIMER, LISTS_COMBINATIONS, RECORD, ROOT, TIMER,
    },
    coach::Coach,
    draw::{self, Highlight, Motion},
    input::{
        Entry, Pause,
        keys::{self, Intent},
    },
    jobs::{Message, Table},
    options, wording,
};
use crate::shell::{
    Detail, Grid, Hud, Input, Key, Painter, Rect, dialog, dom, notice,
    sound::{self, Cue},
    table::{Change, Ending, TableAction, View},
};

#[derive(Default)]
pub(super) struct SudokuView {
    entry: Entry,
    pause: Pause,
    motion: Motion,
    coach: Coach,
    /// How many moves that came with a paste are still to be reported. They need no sound or speech.
    pasted_moves: usize,
}

impl View for SudokuView {
    type Game = Sudoku;
    type Action = Action;
    type Message = Message;
    /// A note for each digit as it takes its bow.
    const FANFARE: &'static [i32] = &[12, 14, 16, 17, 19, 21, 23, 24, 28];

    fn params(table: &Table) -> Params {
        options::params(table)
    }

    fn mounted(&mut self, table: &mut Table) {
        keys::listen_with_ctrl(table);
        options::open_import_if_asked();
    }

    fn changed(&mut self, change: Change<Move>, table: &mut Table) {
        let record = (!table.awaits_board()).then(|| table.record().to_json());
        dom::set_attribute(table.stage().root(), RECORD, record.as_deref());
        match change {
            Change::Dealing | Change::Started => {
                (self.motion, self.coach) = Default::default();
                self.entry = Entry::recall(table);
                self.pause.recall(table);
                options::show_choice(table);
            }
            Change::Jumped => {
                (self.motion, self.coach) = Default::default();
                self.resume(table);
            }
            Change::Moved(_) if self.pasted_moves > 0 => self.pasted_moves -= 1,
            Change::Moved(step) => {
                self.coach = Coach::default();
                sound::play(self.motion.follow(&step, table.game()));
                notice::say(&wording::made(&step, table.game()));
            }
            Change::Resumed => self.pause.hold(table),
            Change::GoalReached | Change::Ended => {}
        }
    }

    fn input(&mut self, input: &Input, table: &mut Table) -> bool {
        let used = match input {
            // A finger's press would go on to select the cell under it.
            Input::Tap(_) | Input::Activate(_) if self.pause.is_on => self.resume(table),
            _ => !self.pause.is_on && self.entry.input(input, table),
        };
        let Input::Key(key) = input else { return used };
        self.press_key(key, keys::intent(key, options::has_full_notation(table)), table)
    }

    fn act(&mut self, action: Action, detail: &Detail, table: &mut Table) {
        // Nothing is written blind: a key only ends the pause.
        if matches!(action, Action::Digit | Action::ToggleAuto) && self.resume(table) {
            return;
        }
        match action {
            Action::Digit => self.entry.press_keypad(detail.key as u8, table),
            Action::TogglePencil => self.entry.toggle_pen(Pen::Centre, table),
            Action::ToggleCorner => self.entry.toggle_pen(Pen::Corner, table),
            Action::ToggleColour => self.entry.toggle_pen(Pen::Colour, table),
            Action::ToggleAuto => Entry::toggle_auto(table),
            Action::ToggleSeveral => self.entry.toggle_several(table),
            Action::Find => self.entry.toggle_find(),
            Action::Check => {
                dialog::close_all();
                self.resume(table);
                self.coach.check(table);
            }
            Action::Pause => self.pause.press(table),
            Action::EarlierLink => self.coach.walk(-1, table),
            Action::LaterLink => self.coach.walk(1, table),
            Action::ChangeTapFirst => self.entry.release_digit(),
            Action::ChangeNotation => self.entry = Entry::recall(table),
            Action::ShowImport => options::recall_paste(table),
            Action::KeepPaste => options::keep_paste(&detail.value, table),
            Action::OpenImport => self.pasted_moves = options::open_import(&detail.value, table),
        }
    }

    /// Nothing is taken back blind.
    fn stand_in(action: TableAction, table: &Table) -> Option<Action> {
        (action == TableAction::Undo && table.phase() == Phase::Paused).then_some(Action::Pause)
    }

    fn receive(&mut self, message: Message, table: &mut Table) {
        match message {
            Message::Lesson(lesson) => self.coach = Coach::of_lesson(lesson, table),
            Message::StillLooking => table.tell(wording::STILL_LOOKING),
            Message::CtrlKey(key) if table.is_playing() => {
                self.press_key(&key, keys::intent_with_ctrl(&key), table);
            }
            Message::CtrlKey(_) => {}
            Message::Refused(attempt, cause) => {
                self.coach = Coach::default();
                self.motion.refuse(attempt, table.game());
                sound::play(Cue::Refused);
                table.tell(cause);
            }
        }
    }

    fn hint(&mut self, table: &mut Table) {
        self.coach.hint(table);
    }

    fn show_sketch(&mut self, notes: Vec<Note>, _: &mut Table) {
        self.coach = Coach::of_moment(notes);
    }

    fn dismissed(&mut self) {
        self.entry.drop_several();
        self.coach = Coach::default();
    }

    fn draw(&self, painter: &Painter, table: &Table) {
        if self.pause.is_on {
            return draw::paused(painter);
        }
        let highlight = match self.entry.highlight(table) {
            _ if !table.is_playing() => Highlight::default(),
            // The hint lights a digit of its own, but a key still writes in the chosen cell.
            chosen if self.coach.is_showing() => Highlight { digit: None, ..chosen },
            chosen => chosen,
        };
        draw::board(painter, table, highlight, self.coach.notes(table), &self.motion);
    }

    fn show(&self, hud: &mut Hud, table: &Table) {
        hud.text(BLANKS, table.game().blanks().len());
        hud.flag(HAS_TIMER, table.controls().text(TIMER) != "off");
        hud.press(Action::Pause, self.pause.is_on);
        let has_extra_row = self.show_combinations(hud, table) || options::has_full_notation(table);
        hud.attribute(ROOT, "data-extra-row", has_extra_row.then_some(""));
        self.entry.show(hud, table);
        self.coach.show(hud, table);
    }

    fn grid(&self, area: Rect, table: &Table) -> Grid {
        if self.pause.is_on {
            return draw::paused_grid(area, table.stage().cursor());
        }
        draw::grid(area, table, self.entry.highlight(table).cells, self.coach.notes(table))
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof)
    }

    fn guide(&self, table: &Table) -> String {
        if self.pause.is_on { wording::PAUSED } else { self.entry.guide(table) }.into()
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(&table.proof(), table.setup().variant, table.played_ms())
    }
}

impl SudokuView {
    /// Ends a pause. False if there was none.
    fn resume(&mut self, table: &mut Table) -> bool {
        let was_paused = self.pause.is_on;
        if was_paused {
            self.pause.toggle(table);
        }
        was_paused
    }

    /// True if the key was used.
    fn press_key(&mut self, key: &Key, intent: Option<Intent>, table: &mut Table) -> bool {
        let Some(intent) = intent else { return false };
        match intent {
            _ if key.repeat && !matches!(intent, Intent::Extend(_)) => {}
            _ if self.resume(table) => {}
            Intent::Act(action) => self.act(action, &Detail::default(), table),
            other => self.entry.obey(other, table),
        }
        true
    }

    /// True if they have a row.
    fn show_combinations(&self, hud: &mut Hud, table: &Table) -> bool {
        // Its room is kept while the next killer is dealt, so that the board stays still.
        let variant = if table.awaits_board() {
            options::params(table).variant
        } else {
            table.setup().variant
        };
        let is_wanted = variant == Variant::Killer && table.controls().is_on(LISTS_COMBINATIONS);
        hud.flag(HAS_CAGES, is_wanted);
        let cell = self.entry.cell().filter(|_| is_wanted && !self.pause.is_on);
        hud.attribute(ROOT, CHOSEN_CELL, cell.map(|cell| cell.to_string()).as_deref());
        is_wanted
    }
}
