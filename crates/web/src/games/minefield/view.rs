use games_core::{
    Game, Outcome,
    minefield::{Effect, Logic, Minefield, Params, Proof, Sketch},
    store::Origin,
};

use super::{
    bindings::{
        Action, CAN_CARRY_ON, CLEARED, CUSTOM_PROBLEM, FLAGS, HAS_WORKING, IS_LARGE, MINES_LEFT,
        MOVES, PROVED, ROOT, SEARCH, TOOL, Tool,
    },
    coach::{self, Coach},
    draw::{self, Marks, Scene},
    input::{self, Controller},
    jobs::{Message, Table},
    options, wording,
};
use crate::shell::{
    Detail, Grid, Hud, Input, Painter, Rect, dom, format, notice,
    sound::{self, Cue},
    table::{self, Change, DEALING, Ending, TableAction, View},
};

#[derive(Default)]
pub(super) struct MinefieldView {
    scene: Scene,
    controller: Controller,
    coach: Coach,
    /// What is wrong with the custom board that is typed in.
    custom_problem: String,
    /// Whether the mines are being laid so that the board can be shared.
    is_sharing: bool,
}

impl View for MinefieldView {
    type Game = Minefield;
    type Action = Action;
    type Message = Message;
    const TAKES_INPUT_WHILE_DEALING: bool = true;
    const FANFARE: &'static [i32] = &[7, 12, 16, 19, 16, 19, 24];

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
                if self.is_sharing && table.setup().first().is_some() {
                    table::share_board::<Self>(table);
                }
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
        if !matches!(input, Input::Drag(_) | Input::Hover(_) | Input::Press(_)) {
            self.scene.remember_view(table);
        }
        let Some(action) = input::action_of_key(input) else { return is_used };
        self.act(action, &Detail::default(), table);
        let shows_cursor = dom::find(table.stage().root(), ".cells :focus-visible").is_some();
        if shows_cursor && matches!(action, Action::ZoomIn | Action::ZoomOut) {
            self.scene.move_cursor(table.stage().cursor(), table);
            self.scene.remember_view(table);
        }
        true
    }

    fn act(&mut self, action: Action, _: &Detail, table: &mut Table) {
        match action {
            Action::ChooseSize | Action::OpenCustom => {
                self.custom_problem.clear();
                options::choose_size(action == Action::OpenCustom, table);
            }
            Action::CheckCustom => {
                self.custom_problem = options::typed_field(table).err().unwrap_or_default();
            }
            Action::PlayCustom => {
                self.custom_problem = options::play_custom(table).err().unwrap_or_default();
            }
            Action::LayAndShare => {
                self.is_sharing = input::lay_mines(table.setup().field().middle(), table);
            }
            Action::ToggleChances => self.coach.toggle_overlay(table),
            Action::CarryOn => coach::carry_on(table),
            // The guide follows it.
            Action::ChooseTool => {}
            Action::ToggleWholeBoard => self.scene.toggle_whole(table),
            Action::ZoomIn => self.scene.zoom_in(table),
            Action::ZoomOut => self.scene.zoom_out(table),
        }
        self.scene.remember_view(table);
    }

    /// Until its mines are laid, a board would be a different one for everybody.
    fn stand_in(action: TableAction, table: &Table) -> Option<Action> {
        let is_unlaid =
            table.setup().first().is_none() && !matches!(table.origin(), Origin::Daily(_));
        (action == TableAction::ShareBoard && is_unlaid).then_some(Action::LayAndShare)
    }

    fn receive(&mut self, message: Message, table: &mut Table) {
        match message {
            Message::Advice(advice) => self.coach.receive(advice, &mut self.scene, table),
            Message::HoldIsUp => return self.controller.hold(&mut self.scene, table),
        }
        self.scene.remember_view(table);
    }

    fn hint(&mut self, table: &mut Table) {
        self.coach.ask_for_hint(&mut self.scene, table);
    }

    fn hint_advanced(&mut self, table: &mut Table) {
        self.coach.show_step(&mut self.scene, table);
    }

    fn show_sketch(&mut self, sketch: Sketch, _: &mut Table) {
        self.coach.show_moment(sketch);
    }

    fn frame(&mut self, table: &mut Table) -> bool {
        self.coach.keep_moment_in_view(&mut self.scene, table);
        false
    }

    fn dismissed(&mut self) {
        self.coach.hide_hint();
    }

    fn draw(&self, painter: &Painter, table: &Table) {
        let frame = self.scene.camera.frame(painter.area, table.game().field());
        let (game, marks) = (table.game(), &self.marks(table));
        match self.scene.is_whole {
            true => draw::whole_board(painter, frame, game, marks),
            false => draw::board(painter, frame, game, &self.scene.motion, marks),
        }
    }

    fn show(&self, hud: &mut Hud, table: &Table) {
        let (game, frame) = (table.game(), self.scene.frame(table));
        hud.text(MINES_LEFT, wording::mines_left(game));
        hud.text(CLEARED, wording::cleared(game));
        hud.text(FLAGS, format::number(game.flags()));
        hud.text(MOVES, format::number(table.history().played()));
        hud.flag(CAN_CARRY_ON, game.outcome() == Outcome::Lost && game.opened() > 0);
        hud.press(Action::ToggleChances, self.coach.is_overlay_on());
        hud.enable(Action::ZoomIn, frame.can_zoom_in());
        hud.enable(Action::ZoomOut, frame.can_zoom_out());
        hud.flag(IS_LARGE, game.field().squares() > draw::MOST_ON_SMALL_BOARD);
        hud.enable(Action::ToggleWholeBoard, self.scene.is_whole || frame.overflows());
        hud.press(Action::ToggleWholeBoard, self.scene.is_whole);
        hud.attribute(ROOT, "data-strict", table.setup().is_strict().then_some(""));
        table.show_topic(hud, &self.coach.topic);
        hud.text(CUSTOM_PROBLEM, &self.custom_problem);
    }

    fn grid(&self, area: Rect, table: &Table) -> Grid {
        let frame = self.scene.frame_in(area, table);
        draw::grid(frame, table.game(), &self.marks(table), table.stage().cursor())
    }

    fn dealing_sentence(&self) -> &'static str {
        if self.controller.queue.first_dig().is_some() { wording::LAYING_MINES } else { DEALING }
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof)
    }

    fn show_evidence(&self, hud: &mut Hud, table: &Table) {
        let proof = table.proof();
        let is_cleared = matches!(proof, Proof::NoGuess { .. } | Proof::NoGuessByLuck);
        hud.flag(HAS_WORKING, is_cleared);
        hud.text(SEARCH, wording::search(&proof));
        for (row, logic) in [Logic::Simple, Logic::Pairs, Logic::Full].into_iter().enumerate() {
            let squares = table.evidence().map_or(0, |evidence| evidence.proved_by(logic));
            hud.text(PROVED.at(row), format::number(squares));
        }
    }

    fn guide(&self, table: &Table) -> String {
        let situation = wording::Situation {
            awaits_board: table.awaits_board(),
            laying: table.setup().laying(),
            has_marked_start: table.setup().first().is_some(),
            is_strict: table.setup().is_strict(),
            shows_whole_board: self.scene.is_whole,
            is_newcomer: table.is_newcomer(),
            is_by_touch: self.scene.camera.is_for_fingers,
            is_flagging: table.controls().chosen(TOOL) == Some(Tool::Flag),
            shows_chances: self.coach.is_overlay_on(),
            overflows: self.scene.frame(table).overflows(),
            moves: table.history().played(),
        };
        wording::guide(table.game(), &situation)
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(table.game(), table.setup().is_strict(), table.played_ms())
    }
}

impl MinefieldView {
    fn marks(&self, table: &Table) -> Marks<'_> {
        let is_unbegun = table.is_playing() && table.game().opened() == 0;
        Marks {
            start: table.setup().first().filter(|_| is_unbegun),
            hovered: self.controller.hovered(table),
            pressed: self.controller.pressed(table),
            held: self.controller.held(table),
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
