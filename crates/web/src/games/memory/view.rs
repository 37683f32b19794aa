use games_core::{
    Game,
    memory::{Event, Memory, Mode, Params, Phase, Proof},
    session::Place,
};

use super::{
    bindings::{
        ARITHMETIC, Action, BEST, FIGURE, FIGURE_NAME, FOUND, OFFERS_HIDE, OFFERS_NEXT_ROUND,
        OFFERS_START, OFFERS_UNTIMED, PACE, ROUND,
    },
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
    /// At a moment of the review, the game just after its miss, when every number is face up.
    moment: Option<Memory>,
}

impl View for MemoryView {
    type Game = Memory;
    type Action = Action;
    type Message = Message;
    const FANFARE: &'static [i32] = &[12, 14, 16, 19, 21, 24];

    fn params(table: &Table) -> Params {
        options::params(table)
    }

    fn changed(&mut self, change: Change<Event>, table: &mut Table) {
        match change {
            Change::Started => {
                self.come_to_rest(table);
                self.coach.read_best(table);
                options::show_choice(table);
                self.rounds.follow_start(table);
            }
            Change::Jumped => {
                self.come_to_rest(table);
                self.rounds.follow_jump();
            }
            Change::Moved(event) => {
                (self.coach.hinted, self.moment) = (None, None);
                self.motion.follow(table.game(), table.setup().mode);
                announce(event, table);
                self.rounds.follow_move(event, table);
            }
            Change::GoalReached => {
                self.motion.celebrate();
                table.tell(wording::GOAL_REACHED);
                self.rounds.wait_to_be_asked(table);
            }
            Change::Ended => {
                if table.game().has_won() {
                    self.motion.celebrate();
                }
                self.coach.read_best(table);
            }
            Change::Resumed => self.rounds.resume(table),
            Change::Dealing => {}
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
            Action::BeginRound => self.rounds.begin(table),
            Action::Hide => self.rounds.hide(table),
            Action::ChooseShowing => options::choose_showing(table),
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
        self.rounds.begin_due_round(table);
    }

    fn hint(&mut self, table: &mut Table) {
        self.coach.hint(table);
    }

    fn show_sketch(&mut self, (): (), table: &mut Table) {
        let mut game = table.game().clone();
        if table.next_move().is_some_and(|miss| game.play(miss).is_ok()) {
            self.motion = Motion::at_rest(&game, table.setup().mode);
            self.moment = Some(game);
        }
    }

    fn dismissed(&mut self) {
        self.coach.hinted = None;
    }

    fn frame(&mut self, table: &mut Table) -> bool {
        self.rounds.frame(table)
    }

    fn draw(&self, painter: &Painter, table: &Table) {
        let (game, mode) = (self.game_to_show(table), table.setup().mode);
        match self.rounds.lit(table) {
            Some(lit) => draw::lights(painter, mode, lit),
            None => draw::tiles(painter, game, mode, &self.motion, table.is_replaying()),
        }
        if let (Some(share), Mode::Classic { .. } | Mode::Pattern) =
            (self.rounds.share_left(), mode)
        {
            draw::bar(painter, mode, share);
        }
        if let Some(square) = self.coach.hinted {
            draw::hint(painter, mode, square, table.hint_step());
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
        hud.text(BEST, wording::best(self.coach.best));
        hud.text(ROUND, wording::round(game));
        hud.text(FOUND, wording::found(game));
        hud.text(PACE, wording::pace(game));
        let waiting = Some(game.phase()).filter(|_| !self.rounds.is_starting());
        hud.flag(OFFERS_START, waiting == Some(Phase::Waiting));
        hud.flag(OFFERS_NEXT_ROUND, matches!(waiting, Some(Phase::Cleared | Phase::Missed(_))));
        hud.flag(OFFERS_UNTIMED, self.rounds.offers_untimed(table));
        hud.flag(OFFERS_HIDE, self.rounds.can_hide(table));
    }

    fn grid(&self, area: Rect, table: &Table) -> Grid {
        draw::grid(area, self.game_to_show(table), table.setup().mode, table.is_replaying())
    }

    fn offers_hint(table: &Table) -> bool {
        Coach::offers_hint(table)
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof)
    }

    fn show_evidence(&self, hud: &mut Hud, table: &Table) {
        hud.text(ARITHMETIC, wording::arithmetic(table.game(), table.setup().mode));
    }

    fn guide(&self, table: &Table) -> String {
        wording::guide(table.game(), table.setup().mode, self.rounds.is_untimed())
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(table.game(), table.setup().mode)
    }
}

impl MemoryView {
    fn game_to_show<'a>(&'a self, table: &'a Table) -> &'a Memory {
        self.moment.as_ref().unwrap_or(table.game())
    }

    fn come_to_rest(&mut self, table: &Table) {
        self.motion = Motion::at_rest(table.game(), table.setup().mode);
        (self.coach.hinted, self.moment) = (None, None);
    }
}

/// Sounds and reads out a move.
fn announce(event: Event, table: &Table) {
    let game = table.game();
    notice::say(&wording::narration(game, table.setup().mode));
    if event.found.is_some() {
        sound::play(Cue::Good(u32::from(game.found() - 1) % 12));
    } else if let Phase::Missed(_) = game.phase() {
        sound::play(Cue::Refused);
    }
}
