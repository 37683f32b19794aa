use games_core::{
    Game, Outcome,
    minefield::{Effect, Minefield, Params, Proof},
};

use super::{
    bindings::{Action, CAN_CARRY_ON, CUSTOM_PROBLEM, MINES_LEFT},
    coach::{self, Coach},
    draw::{self, Marks, Scene},
    input::{self, Controller},
    jobs::{Message, Table},
    options, wording,
};
use crate::shell::{
    Detail, Grid, Hud, Input, Painter, Rect, notice,
    sound::{self, Cue},
    table::{Change, DEALING, Ending, View},
};

#[derive(Default)]
pub(super) struct MinefieldView {
    scene: Scene,
    controller: Controller,
    coach: Coach,
    /// What is wrong with the custom board that is typed in.
    custom_problem: String,
}

impl View for MinefieldView {
    type Game = Minefield;
    type Action = Action;
    type Message = Message;
    const NAME: &'static str = "Minefield";
    const TAKES_INPUT_WHILE_DEALING: bool = true;

    fn params(table: &Table) -> Params {
        options::params(table)
    }

    fn changed(&mut self, change: Change<Effect>, table: &mut Table) {
        match change {
            // After a first dig, all must stay just as it was under the player's hand.
            Change::Started if self.controller.queue.was_waiting_for_board(table) => {
                self.controller.queue.play_waiting(&mut self.scene, table);
            }
            Change::Started => {
                *self = Self { scene: Scene::at_start(table), ..Self::default() };
                options::show_choice(table);
                self.coach.follow(table);
            }
            Change::Resumed => self.controller.queue.play_waiting(&mut self.scene, table),
            Change::Jumped => {
                self.scene.stop_motion();
                self.coach.follow(table);
            }
            Change::Moved(effect) => {
                play_sound(&effect);
                notice::say(&wording::effect(&effect, table.game()));
                self.scene.follow(effect, table);
                self.coach.follow(table);
            }
            Change::Dealing | Change::GoalReached | Change::Ended => {}
        }
    }

    fn input(&mut self, input: &Input, table: &mut Table) -> bool {
        let is_used = self.controller.read(input, &mut self.scene, table);
        let Some(action) = input::action_of_key(input) else { return is_used };
        self.act(action, &Detail::default(), table);
        true
    }

    fn act(&mut self, action: Action, _: &Detail, table: &mut Table) {
        match action {
            Action::ChooseSize => options::choose_size(table),
            Action::CheckCustom => {
                self.custom_problem = options::custom_field(table).err().unwrap_or_default();
            }
            Action::PlayCustom => {
                self.custom_problem = options::play_custom(table).err().unwrap_or_default();
            }
            Action::ToggleChances => self.coach.toggle_overlay(table),
            Action::CarryOn => coach::carry_on(table),
            Action::ZoomIn => self.scene.zoom_in(table),
            Action::ZoomOut => self.scene.zoom_out(table),
        }
    }

    fn receive(&mut self, message: Message, table: &mut Table) {
        self.coach.receive(message, &mut self.scene, table);
    }

    fn hint(&mut self, table: &mut Table) {
        coach::ask_for_hint(&mut self.scene, table);
    }

    fn dismissed(&mut self) {
        self.coach.hide_hint();
    }

    fn draw(&self, painter: &Painter, table: &Table) {
        let frame = self.scene.camera.frame(painter.area, table.game().field());
        draw::board(painter, frame, table.game(), &self.scene.motion, &self.marks(table));
    }

    fn show(&self, hud: &mut Hud, table: &Table) {
        let (game, frame) = (table.game(), self.scene.frame(table));
        hud.text(MINES_LEFT, wording::mines_left(game));
        hud.flag(CAN_CARRY_ON, game.outcome() == Outcome::Lost && game.opened() > 0);
        hud.press(Action::ToggleChances, self.coach.is_overlay_on());
        hud.enable(Action::ZoomIn, frame.can_zoom_in());
        hud.enable(Action::ZoomOut, frame.can_zoom_out());
        hud.text(CUSTOM_PROBLEM, &self.custom_problem);
    }

    fn grid(&self, area: Rect, table: &Table) -> Grid {
        let frame = self.scene.camera.frame(area, table.game().field());
        draw::grid(frame, table.game(), &self.marks(table), table.stage().cursor())
    }

    fn dealing_sentence(&self) -> &'static str {
        if self.controller.queue.first_dig().is_some() { wording::LAYING_MINES } else { DEALING }
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof)
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(table.game(), table.played_ms(), self.coach.post_mortem())
    }
}

impl MinefieldView {
    fn marks(&self, table: &Table) -> Marks<'_> {
        let is_unbegun = table.is_playing() && table.game().opened() == 0;
        Marks {
            start: table.setup().first().filter(|_| is_unbegun),
            hovered: self.controller.hovered(table),
            pressed: self.controller.pressed(table),
            ..self.coach.marks()
        }
    }
}

fn play_sound(effect: &Effect) {
    match effect {
        Effect::Opened(squares) if squares.len() > 1 => {
            sound::play(Cue::Good(squares.len().ilog2()));
        }
        Effect::Opened(_) => sound::play(Cue::Move),
        Effect::Flagged(_) => sound::play(Cue::Tick),
        // The table has a sound for the end.
        Effect::Exploded(_) => {}
    }
}
