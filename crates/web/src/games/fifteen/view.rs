use games_core::{
    fifteen::{Fifteen, Params, Plan, Proof, Slide},
    session::{Command, Playable},
};

use super::{
    bindings::{Action, MOVES, PAR, SOLUTION_LENGTH, SOLUTION_TILES, TYPED_VERDICT},
    coach::Coach,
    draw::{self, Motion},
    input::{self, Intent},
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
}

impl View for FifteenView {
    type Game = Fifteen;
    type Action = Action;
    type Message = Message;
    const NAME: &'static str = "Fifteen";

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
                self.coach.forget_position();
            }
            Change::Moved(slide) => {
                sound::play(Cue::Move);
                notice::say(&wording::slide(&slide));
                self.coach.follow(&slide);
                self.motion.slide(slide);
            }
            Change::Dealing | Change::GoalReached | Change::Ended | Change::Resumed => {}
        }
    }

    fn input(&mut self, input: &Input, table: &mut Table) -> bool {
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
            Action::TypePosition => self.typed.read(false, table),
            Action::OpenPosition => self.typed.read(true, table),
        }
    }

    fn receive(&mut self, message: Message, table: &mut Table) {
        match message {
            Message::Par(plan) => self.coach.receive_par(plan),
            Message::Hint(plan) => self.coach.receive_hint(plan, table),
            Message::Reading(reading) => self.typed.receive(reading, table),
        }
    }

    fn hint(&mut self, table: &mut Table) {
        self.coach.hint(table);
    }

    fn draw(&self, painter: &Painter, table: &Table) {
        let board = table.game().board();
        let hinted = self.coach.hinted(board);
        draw::tray(painter, board, &self.motion, |square, face, ink| {
            if let Some(slide) =
                hinted.as_ref().filter(|slide| slide.tiles[0] == board.tiles()[square])
            {
                draw::ring(painter, face);
                draw::arrow(painter, face, slide, ink);
            }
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
    }

    fn grid(&self, area: Rect, table: &Table) -> Grid {
        draw::grid(area, table.game().board())
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof)
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(table.game().steps(), table.played_ms(), self.coach.par())
    }
}
