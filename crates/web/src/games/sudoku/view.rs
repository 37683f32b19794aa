use games_core::sudoku::{Move, Params, Proof, Sudoku};

use super::{
    bindings::{Action, BLANKS},
    coach::Coach,
    draw::{self, Highlight, Motion, print},
    input::Entry,
    jobs::{Message, Table},
    options::{self, Import, import_keys},
    wording,
};
use crate::shell::{
    Detail, Grid, Hud, Input, Painter, Rect, notice, sound,
    table::{Change, Ending, View},
};

#[derive(Default)]
pub(super) struct SudokuView {
    entry: Entry,
    motion: Motion,
    coach: Coach,
    import: Import,
}

impl View for SudokuView {
    type Game = Sudoku;
    type Action = Action;
    type Message = Message;
    const NAME: &'static str = "Sudoku";

    fn params(table: &Table) -> Params {
        options::params(table)
    }

    fn mounted(&mut self, table: &mut Table) {
        print::listen(table);
        import_keys::listen(table);
        Import::open_if_asked();
    }

    fn changed(&mut self, change: Change<Move>, table: &mut Table) {
        match change {
            Change::Dealing | Change::Started => {
                (self.entry, self.motion, self.coach) = Default::default();
                options::show_choice(table);
            }
            Change::Jumped => (self.motion, self.coach) = Default::default(),
            Change::Moved(_) if self.import.claim_move() => {}
            Change::Moved(step) => {
                self.coach = Coach::default();
                sound::play(self.motion.follow(&step, table.game()));
                notice::say(&wording::made(&step, table.game()));
            }
            Change::GoalReached | Change::Ended | Change::Resumed => {}
        }
    }

    fn input(&mut self, input: &Input, table: &mut Table) -> bool {
        self.entry.input(input, table)
    }

    fn act(&mut self, action: Action, detail: &Detail, table: &mut Table) {
        match action {
            Action::Digit => self.entry.press_keypad(detail.key as u8, table),
            Action::TogglePencil => self.entry.toggle_pencil(),
            Action::ToggleAuto => Entry::toggle_auto(table),
            Action::ChangeTapFirst => self.entry.release_digit(),
            Action::Print => print::start(table),
            Action::Paste => self.import.paste(&detail.value, table),
            Action::TypeClue => self.import.type_clue(detail.key, &detail.value, table),
            Action::OpenImport => self.import.open(table),
        }
    }

    fn receive(&mut self, message: Message, table: &mut Table) {
        match message {
            Message::Lesson(lesson) => self.coach = Coach::start(lesson, table),
            Message::Judgement(judgement) => self.import.receive(*judgement, table),
            Message::AboutToPrint => print::fill(table),
        }
    }

    fn hint(&mut self, table: &mut Table) {
        self.coach.advance(table);
    }

    fn dismissed(&mut self) {
        self.coach = Coach::default();
    }

    fn draw(&self, painter: &Painter, table: &Table) {
        let is_free = table.is_playing() && !self.coach.is_showing();
        let highlight = if is_free { self.entry.highlight(table) } else { Highlight::default() };
        draw::board(painter, table, highlight, self.coach.notes(), &self.motion);
    }

    fn show(&self, hud: &mut Hud, table: &Table) {
        hud.text(BLANKS, 81 - table.game().grid().filled().len());
        self.entry.show(hud, table);
        self.coach.show(hud);
        self.import.show(hud);
    }

    fn grid(&self, area: Rect, table: &Table) -> Grid {
        draw::grid(area, table, self.coach.notes())
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof)
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(&table.proof(), table.played_ms())
    }
}
