use games_core::{
    Game,
    fifteen::{Fifteen, Params, Plan, Proof, Slide},
    session::{Command, Playable},
};

use super::{
    bindings::{
        Action, GAP_COUNTS, GAP_ROWS, INVERSIONS, IS_ARRAY, MOVES, PACE, PAR, PARITY, ROOT,
        ROW_COLOURS, SOLUTION_LENGTH, SOLUTION_TILES, TILES_HOME, TYPED_VERDICT,
    },
    coach::Coach,
    draw::{self, Motion},
    input::{self, Intent, Trail},
    jobs::{Message, Table},
    options::{self, Typed},
    wording,
};
use crate::shell::{
    Detail, Grid, Hud, Input, Painter, Rect, format, notice,
    sound::{self, Cue},
    table::{Change, Ending, View},
};

#[derive(Default)]
pub(super) struct FifteenView {
    motion: Motion,
    coach: Coach,
    typed: Typed,
    trail: Trail,
    /// Whether a tile has slid since the cells were labelled, which a mere hover does not do.
    has_stale_labels: bool,
}

impl View for FifteenView {
    type Game = Fifteen;
    type Action = Action;
    type Message = Message;
    const FANFARE: &'static [i32] = &[12, 14, 16, 17, 19, 24];

    fn params(table: &Table) -> Params {
        options::params(table)
    }

    fn changed(&mut self, change: Change<Slide>, table: &mut Table) {
        match change {
            Change::Started => {
                *self = Self { coach: Coach::start(table), ..Self::default() };
                options::show_choice(table);
            }
            Change::Jumped => {
                self.motion = Motion::default();
                self.trail.let_go();
                self.coach.forget_position();
            }
            Change::Moved(slide) => {
                sound::play(Cue::Move);
                notice::say(&wording::slide(&slide));
                self.coach.follow(&slide);
                self.motion.slide(slide);
            }
            Change::Ended => {
                self.coach.learn_from_win(table);
                self.motion.celebrate();
            }
            Change::Dealing | Change::GoalReached | Change::Resumed => {}
        }
    }

    fn input(&mut self, input: &Input, table: &mut Table) -> bool {
        if self.trail.read(input, table) {
            self.has_stale_labels = true;
            return true;
        }
        let intent = input::intent(input, table.game().board(), table.area());
        if let Some(Intent::Slide(tile)) = intent
            && !table.play(tile)
        {
            self.motion.refuse(tile);
        }
        intent.is_some()
    }

    fn act(&mut self, action: Action, _: &Detail, table: &mut Table) {
        match action {
            Action::ShowSolution => _ = table.apply(Command::Help),
            Action::WatchSolution => self.coach.watch_solution(table),
            Action::ShuffleArray => {
                table.apply(Command::NewBroken(Fifteen::params(table.setup())));
            }
            // The tray follows it.
            Action::ColourRows => {}
            Action::TypePosition => self.typed.read(false, table),
            Action::OpenPosition => self.typed.read(true, table),
        }
    }

    fn receive(&mut self, message: Message, table: &mut Table) {
        match message {
            Message::Par(plan) => self.coach.receive_par(plan, table),
            Message::Hint(plan) => self.coach.receive_hint(plan, table),
            Message::Lesson(lesson) => self.coach.receive_lesson(lesson, table),
            Message::Reading(reading) => self.typed.receive(reading, table),
        }
    }

    fn hint(&mut self, table: &mut Table) {
        self.coach.hint(table);
    }

    fn show_sketch(&mut self, better: u8, table: &mut Table) {
        self.coach.show_moment(better, table);
    }

    /// The cells are labelled afresh when a run of frames ends.
    fn frame(&mut self, _: &mut Table) -> bool {
        std::mem::take(&mut self.has_stale_labels)
    }

    fn dismissed(&mut self) {
        self.coach.put_hint_away();
    }

    fn draw(&self, painter: &Painter, table: &Table) {
        let board = table.game().board();
        let marks = self.coach.marks(table);
        let shows_rows = table.controls().is_on(ROW_COLOURS);
        draw::tray(painter, board, &self.motion, shows_rows, |square, face, ink| {
            marks.draw(painter, board, square, face, ink);
        });
    }

    fn show(&self, hud: &mut Hud, table: &Table) {
        let (par, start) = (self.coach.par(), &table.setup().board);
        hud.text(MOVES, format::number(table.game().steps()));
        hud.text(PAR, wording::par(par, start));
        hud.text(SOLUTION_LENGTH, wording::solution(par, start));
        let tiles = par.into_iter().flat_map(Plan::tiles).map(|tile| format!("{tile} "));
        hud.text(SOLUTION_TILES, tiles.collect::<String>());
        hud.enable(Action::WatchSolution, par.is_some());
        hud.text(TYPED_VERDICT, &self.typed.verdict);
        hud.text(TILES_HOME, wording::tiles_home(table.game().board()));
        hud.text(PACE, wording::pace(table.game().steps(), table.played_ms()));
        table.show_topic(hud, &self.coach.topic);
        // The review's bundle looks at the result again when it gains its par.
        hud.attribute(ROOT, "data-has-par", table.evidence().map(|_| ""));
        hud.flag(IS_ARRAY, Fifteen::is_broken(table.setup()));
    }

    fn grid(&self, area: Rect, table: &Table) -> Grid {
        draw::grid(area, table.game().board(), table.controls().is_on(ROW_COLOURS))
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof).into()
    }

    fn show_evidence(&self, hud: &mut Hud, table: &Table) {
        let parity = table.game().board().parity();
        hud.text(INVERSIONS, parity.inversions);
        hud.flag(GAP_COUNTS, parity.gap_rows.is_some());
        hud.text(GAP_ROWS, parity.gap_rows.unwrap_or_default());
        hud.text(PARITY, wording::parity_total(parity));
    }

    fn guide(&self, table: &Table) -> String {
        match self.trail.is_hovering() {
            true => wording::HOW_TO_LET_GO.into(),
            false => wording::guide(table.game(), table.is_newcomer()),
        }
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(table.game().steps(), table.played_ms(), self.coach.par())
    }
}
