use games_core::sudoku::{Move, Note, Params, Proof, Sudoku};

use super::{
    bindings::{Action, BLANKS, COMPLETED, HAS_TECHNIQUES, SPOILER, TECHNIQUES},
    coach::Coach,
    draw::{self, Highlight, Motion, print},
    input::Entry,
    jobs::{Message, Survey, Table},
    options::{self, Import, import_keys},
    wording,
};
use crate::shell::{
    Detail, Grid, Hud, Input, Node, Painter, Rect, dom, notice,
    sound::{self, Cue},
    table::{Change, Ending, Until, View},
};

#[derive(Default)]
pub(super) struct SudokuView {
    entry: Entry,
    motion: Motion,
    coach: Coach,
    import: Import,
    /// The lines of the evidence's spoiler.
    techniques: Vec<String>,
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
        print::listen(table);
        import_keys::listen(table);
        Import::open_if_asked();
    }

    fn changed(&mut self, change: Change<Move>, table: &mut Table) {
        match change {
            Change::Dealing | Change::Started => {
                (self.motion, self.coach) = Default::default();
                self.entry = Entry::recall(table);
                options::show_choice(table);
                self.survey(table);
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
            Action::TogglePencil => self.entry.toggle_pencil(table),
            Action::ToggleAuto => Entry::toggle_auto(table),
            Action::ChangeTapFirst => self.entry.release_digit(),
            Action::Print => print::start(table),
            Action::ShowImport => self.import.recall(table),
            Action::Paste => self.import.paste(&detail.value, table),
            Action::TypeClue => self.import.type_clue(detail.key, &detail.value, table),
            Action::OpenImport => self.import.open(table),
        }
    }

    fn receive(&mut self, message: Message, table: &mut Table) {
        match message {
            Message::Lesson(lesson) => self.coach = Coach::of_lesson(lesson, table),
            Message::Techniques(lines) => self.techniques = lines,
            Message::Judgement(judgement) => self.import.receive(*judgement, table),
            Message::Refused(attempt, cause) => {
                self.coach = Coach::default();
                self.motion.refuse(attempt, table.game());
                sound::play(Cue::Refused);
                table.tell(cause);
            }
            Message::AboutToPrint => print::fill(table),
        }
    }

    fn hint(&mut self, table: &mut Table) {
        self.coach.hint(table);
    }

    fn show_sketch(&mut self, notes: Vec<Note>, _: &mut Table) {
        self.coach = Coach::of_moment(notes);
    }

    fn dismissed(&mut self) {
        self.coach = Coach::default();
    }

    fn draw(&self, painter: &Painter, table: &Table) {
        let highlight = match self.entry.highlight(table) {
            _ if !table.is_playing() => Highlight::default(),
            // The hint lights a digit of its own, but a key still writes in the chosen cell.
            chosen if self.coach.is_showing() => Highlight { digit: None, ..chosen },
            chosen => chosen,
        };
        draw::board(painter, table, highlight, self.coach.notes(table), &self.motion);
    }

    fn show(&self, hud: &mut Hud, table: &Table) {
        hud.text(BLANKS, 81 - table.game().grid().filled().len());
        for (kind, count) in table.game().grid().completed().into_iter().enumerate() {
            hud.text(COMPLETED.at(kind), wording::out_of_nine(count));
        }
        self.entry.show(hud, table);
        self.coach.show(hud, table);
        self.import.show(hud);
    }

    fn grid(&self, area: Rect, table: &Table) -> Grid {
        draw::grid(area, table, self.coach.notes(table))
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof)
    }

    fn show_evidence(&self, hud: &mut Hud, _: &Table) {
        let lines = self.techniques.iter().map(|line| Node::new("li").text(line));
        hud.nodes(TECHNIQUES, lines.collect());
        hud.flag(HAS_TECHNIQUES, !self.techniques.is_empty());
    }

    fn guide(&self, table: &Table) -> String {
        self.entry.guide(table).into()
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(&table.proof(), table.played_ms())
    }
}

impl SudokuView {
    /// Asks what a new puzzle takes. Its spoiler is shut, even if the last one's was open.
    fn survey(&mut self, table: &mut Table) {
        self.techniques.clear();
        if let Some(spoiler) = table.stage().find(SPOILER) {
            dom::set_attribute(&spoiler, "open", None);
        }
        if !table.awaits_board() {
            let job = Survey { givens: table.setup().givens };
            table.ask(Until::NextGame, &job, Message::Techniques);
        }
    }
}
