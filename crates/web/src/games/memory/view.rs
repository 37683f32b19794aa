use games_core::{
    memory::{Event, Memory, Mode, Params, Phase, Proof},
    session::Place,
};

use super::{
    bindings::{ADVANCE_LABEL, Action, CAN_ADVANCE, FIGURE, FIGURE_NAME, OFFERS_UNTIMED, PROMPT},
    coach::Coach,
    draw::{self, Motion},
    input::{self, Intent, Rounds},
    jobs::{Message, Table},
    options, wording,
};
use crate::shell::{
    Detail, Grid, Hud, Input, Painter, Rect, notice,
    sound::{self, Cue},
    table::{Change, Ending, TableAction, View},
};

#[derive(Default)]
pub(super) struct MemoryView {
    rounds: Rounds,
    motion: Motion,
    coach: Coach,
}

impl View for MemoryView {
    type Game = Memory;
    type Action = Action;
    type Message = Message;
    const NAME: &'static str = "Memory Grid";

    fn params(table: &Table) -> Params {
        options::params(table)
    }

    fn changed(&mut self, change: Change<Event>, table: &mut Table) {
        match change {
            Change::Started => {
                self.forget_position();
                self.coach.read_results(table);
                self.rounds.follow_start(table);
            }
            Change::Jumped => {
                self.forget_position();
                self.rounds.follow_jump();
            }
            Change::Moved(event) => {
                self.forget_position();
                self.announce(event, table);
                self.rounds.follow_move(event, table);
            }
            Change::Ended => self.coach.read_results(table),
            Change::Resumed => self.rounds.resume(table),
            Change::Dealing | Change::GoalReached => {}
        }
    }

    fn input(&mut self, input: &Input, table: &mut Table) -> bool {
        match input::intent(input, table.setup().mode, table.area()) {
            Some(Intent::Press { square, time }) => self.rounds.press(square, time, table),
            Some(Intent::Advance) => self.rounds.advance(table),
            Some(Intent::LookAway) => self.rounds.look_away(table),
            None => return false,
        }
        true
    }

    fn act(&mut self, action: Action, _: &Detail, table: &mut Table) {
        match action {
            Action::Advance => self.rounds.advance(table),
            Action::StartUntimed => self.rounds.start_untimed(table),
            Action::PlayAgain => {
                self.rounds.start_next_game_by_itself();
                table.new_game(options::params(table));
            }
        }
    }

    /// After a daily, the next step is another page.
    fn stand_in(action: TableAction, table: &Table) -> Option<Action> {
        let is_daily = matches!(table.place(), Place::Daily(_));
        (action == TableAction::Next && !is_daily).then_some(Action::PlayAgain)
    }

    fn receive(&mut self, Message::RoundDue: Message, table: &mut Table) {
        Rounds::begin_round(table);
    }

    fn hint(&mut self, table: &mut Table) {
        self.coach.hint(table);
    }

    fn frame(&mut self, table: &mut Table) -> bool {
        self.rounds.frame(table)
    }

    fn draw(&self, painter: &Painter, table: &Table) {
        let (game, mode) = (table.game(), table.setup().mode);
        draw::tiles(painter, game, mode, &self.motion);
        if let (Some(share), Mode::Classic { .. }) = (self.rounds.share_left(), mode) {
            draw::bar(painter, mode, share);
        }
        if let Some(square) = self.coach.hinted() {
            draw::ring(painter, mode, square);
        }
        if game.phase() == Phase::Waiting && table.is_playing() && !self.rounds.is_starting() {
            draw::invitation(painter, mode);
        }
    }

    fn show(&self, hud: &mut Hud, table: &Table) {
        let (game, mode) = (table.game(), table.setup().mode);
        let figure = wording::figure(game, mode);
        hud.text(FIGURE_NAME, figure.name);
        hud.text(FIGURE, figure.value);
        let label = wording::advance_label(game.phase(), mode, self.rounds.is_untimed());
        hud.flag(CAN_ADVANCE, label.is_some());
        hud.text(ADVANCE_LABEL, label.unwrap_or_default());
        hud.text(PROMPT, wording::prompt(game.phase(), mode));
        hud.flag(OFFERS_UNTIMED, game.phase() == Phase::Waiting && mode.show_ms().is_some());
        self.coach.show(hud);
    }

    fn grid(&self, area: Rect, table: &Table) -> Grid {
        draw::grid(area, table.game(), table.setup().mode)
    }

    fn offers_hint(table: &Table) -> bool {
        Coach::offers_hint(table)
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof)
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(table.game(), table.setup().mode)
    }
}

impl MemoryView {
    fn forget_position(&mut self) {
        self.motion = Motion::default();
        self.coach.forget_position();
    }

    /// Shows, sounds and reads out a move.
    fn announce(&mut self, event: Event, table: &Table) {
        let game = table.game();
        notice::say(&wording::narration(game, table.setup().mode));
        if let Some(square) = event.found {
            self.motion = Motion::found(square);
            sound::play(Cue::Good(u32::from(game.found() - 1) % 12));
        } else if let Phase::Missed(square) = game.phase() {
            self.motion = Motion::missed(square);
            sound::play(Cue::Refused);
        }
    }
}
