use games_core::{
    Game, Outcome,
    blocks::{self, Blocks, Dealer, Event, Params, Proof, Shape},
};

use super::{
    bindings::{
        Action, BOARD, CARD_BEST, CARD_TITLE, CARD_VERB, HAS_BAG, HUNDREDTHS, LINES, LONGEST_WAIT,
        PACE, PAD_SWITCH, PIECES, PLAYED, RESUME, RUNNING, SCORE, SHAPE_LONGEST_WAIT, SHAPE_WAIT,
        SHOWS_CARD, SHOWS_PAD, STATUS, STOPWATCH,
    },
    coach::{self, Coach},
    draw::{self, Motion, Place, Stopwatch},
    input::{self, Controller},
    jobs::{Message, Table},
    options::{self, Colours, retry},
    wording::{self, Means},
};
use crate::shell::{
    Detail, Grid, Hud, Input, Painter, Rect, clock, dom, format, notice,
    sound::{self, Cue},
    table::{Change, Ending, View},
};

#[derive(Default)]
pub(super) struct BlocksView {
    controller: Controller,
    motion: Motion,
    coach: Coach,
    /// The level before the latest move.
    level: u32,
    /// The best result in this mode, in words.
    best: String,
    /// As of the last piece to land, since it would otherwise change at every frame.
    pace: String,
    shows_pad: bool,
    is_by_touch: bool,
    colours: Colours,
    /// A drill has none.
    stopwatch: Option<Stopwatch>,
}

impl View for BlocksView {
    type Game = Blocks;
    type Action = Action;
    type Message = Message;
    const FANFARE: &'static [i32] = &[0, 7, 12, 16, 19, 24, 28];

    fn params(table: &Table) -> Params {
        options::params(table)
    }

    fn mounted(&mut self, table: &mut Table) {
        input::connect(table);
        input::show_handling(table.controls());
        self.stopwatch = table.stage().find(STOPWATCH).map(Stopwatch::on);
        self.is_by_touch = dom::media("(pointer: coarse)");
        self.colours = Colours::chosen(table.controls());
        self.shows_pad = table.controls().is_on(PAD_SWITCH);
    }

    fn changed(&mut self, change: Change<Event>, table: &mut Table) {
        let is_new_pace = !matches!(change, Change::Moved(Event { landing: None, .. }));
        match change {
            Change::Started => {
                self.leave_position();
                self.motion = Motion::default();
                self.best = wording::best(table.read_best());
                options::show_choice(table);
            }
            Change::Jumped => self.leave_position(),
            Change::Moved(event) => {
                if table.game().outcome().is_over() {
                    self.leave_position();
                }
                self.follow(event, table);
            }
            Change::Ended if table.game().outcome() == Outcome::Won => self.motion.celebrate(),
            Change::Dealing | Change::GoalReached | Change::Ended | Change::Resumed => {}
        }
        self.level = table.game().level();
        if is_new_pace {
            self.pace = wording::pace(table.game());
        }
    }

    fn input(&mut self, input: &Input, table: &mut Table) -> bool {
        self.controller.read(input, table)
    }

    fn act(&mut self, action: Action, detail: &Detail, table: &mut Table) {
        match action {
            Action::TogglePause => self.controller.steering.toggle_pause(clock::now(), table),
            Action::TogglePad => self.shows_pad = table.controls().is_on(PAD_SWITCH),
            Action::ChangeHandling => input::show_handling(table.controls()),
            Action::ChangeColours => self.colours = Colours::chosen(table.controls()),
            Action::Rebind => self.controller.keys.start_rebinding(detail.key),
            Action::ResetKeys => self.controller.keys.reset(),
            Action::Demonstrate => coach::ask_for_demonstration(table),
        }
    }

    fn receive(&mut self, message: Message, table: &mut Table) {
        let Controller { steering, gamepads, keys, .. } = &mut self.controller;
        match message {
            Message::Pressed(action) => steering.press(action, clock::now(), table),
            Message::Released(action) => steering.release(action, clock::now(), table),
            Message::FinesseFault(advice) => retry::after_fault(advice, table),
            Message::GamepadConnected => gamepads.may_be_connected = true,
            Message::Layout(layout) => keys.set_layout(layout),
            Message::Hint(advice) => self.coach.show_hint(advice, table),
            Message::Demonstration(moves) => table.watch(moves),
        }
    }

    fn hint(&mut self, table: &mut Table) {
        if table.is_playing() {
            // The game waits, so that the hint is still true when it has been read.
            if table.game().mode().has_gravity() {
                self.controller.steering.pause(table);
            }
            coach::ask_for_hint(table);
        }
    }

    fn hint_advanced(&mut self, table: &mut Table) {
        self.coach.show_step(table);
    }

    fn show_sketch(&mut self, places: [Place; 2], _: &mut Table) {
        self.coach.show_moment(places);
    }

    fn dismissed(&mut self) {
        self.coach.put_hint_away();
    }

    fn frame(&mut self, table: &mut Table) -> bool {
        let goes_on = self.controller.frame(table);
        let steering = &self.controller.steering;
        let game = steering.game_to_show(table);
        match &mut self.stopwatch {
            Some(stopwatch) if steering.is_running() && game.mode().is_against_the_clock() => {
                stopwatch.draw(&format::past_the_second(game.elapsed_ms()));
            }
            Some(stopwatch) => stopwatch.restyle(),
            None => {}
        }
        goes_on
    }

    fn draw(&self, painter: &Painter, table: &Table) {
        let game = self.controller.steering.game_to_show(table);
        draw::well(painter, game, self.coach.marks(), &self.motion);
        draw::trays(painter, game, table.setup().dealer);
    }

    /// It is called at every frame, so what is hidden during play is left as it was.
    fn show(&self, hud: &mut Hud, table: &Table) {
        let steering = &self.controller.steering;
        let (game, has_begun) = (steering.game_to_show(table), table.history().played() > 0);
        // Laying out figures and painting a landing are too much for one frame of a slow phone.
        if !(steering.is_running() && game.mode().has_gravity() && self.motion.is_landing()) {
            hud.text(SCORE, format::number(game.score()));
            hud.text(LINES, wording::lines(game));
            hud.text(PLAYED, wording::time(game));
            hud.text(PIECES, format::number(game.placed()));
            hud.text(PACE, &self.pace);
            hud.text(LONGEST_WAIT, game.droughts().worst());
        }
        let has_card = !self.coach.is_hinting() && (game.mode().has_gravity() || !has_begun);
        hud.flag(SHOWS_CARD, has_card && steering.is_waiting(table));
        hud.flag(SHOWS_PAD, self.shows_pad);
        hud.attribute(STATUS, "data-timed", game.mode().is_against_the_clock().then_some(""));
        hud.flag(RUNNING, steering.is_running());
        hud.attribute(BOARD, "data-running", steering.is_running().then_some(""));
        hud.enable(Action::TogglePause, table.is_playing());
        if !steering.is_running() {
            let prompt = wording::prompt(has_begun);
            hud.text(HUNDREDTHS, format::past_the_second(game.elapsed_ms()));
            hud.text(CARD_TITLE, prompt.title);
            hud.text(CARD_VERB, prompt.verb);
            hud.text(RESUME, prompt.button);
            hud.text(CARD_BEST, &self.best);
        }
        table.show_topic(hud, &self.coach.topic);
        self.controller.keys.show(hud);
        self.colours.show(hud);
    }

    /// The well changes too fast for cells. It is spoken instead.
    fn grid(&self, _: Rect, _: &Table) -> Grid {
        Grid::default()
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof)
    }

    fn show_evidence(&self, hud: &mut Hud, table: &Table) {
        let droughts = table.game().droughts();
        hud.flag(HAS_BAG, table.setup().dealer == Dealer::Bag);
        for (row, shape) in Shape::ALL.into_iter().enumerate() {
            hud.text(SHAPE_WAIT.at(row), droughts.present(shape));
            hud.text(SHAPE_LONGEST_WAIT.at(row), droughts.longest(shape));
        }
    }

    fn guide(&self, table: &Table) -> String {
        let has_begun = table.history().played() > 0 || self.controller.steering.is_running();
        let lesson = self.coach.lesson(table).map(|action| (action, self.means_of(action)));
        wording::guide(table.game(), has_begun, lesson)
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(table.game())
    }
}

impl BlocksView {
    fn means_of(&self, action: blocks::Action) -> Means {
        let legend = |action| self.controller.keys.legend(action);
        match action {
            _ if self.is_by_touch && self.shows_pad => Means::Buttons,
            _ if self.is_by_touch => Means::Gestures,
            blocks::Action::Left => {
                Means::Key(legend(action) + " or " + &legend(blocks::Action::Right))
            }
            _ => Means::Key(legend(action)),
        }
    }

    fn leave_position(&mut self) {
        self.controller.steering.stop();
        self.coach = Coach::default();
        self.motion.forget_landing();
    }

    fn follow(&mut self, event: Event, table: &Table) {
        let game = table.game();
        let feats = wording::feats(&event, (game.level() > self.level).then(|| game.level()));
        if let Some(words) = wording::event(&event, &feats, game).filter(|_| !table.is_replaying())
        {
            notice::say(&words);
        }
        play_sound(&event);
        self.coach.follow(&event, table);
        if let Some(landing) = event.landing {
            self.controller.end_drags();
            self.motion.land(landing, feats);
        }
    }
}

fn play_sound(event: &Event) {
    match event.landing {
        Some(landing) if landing.lines() == 0 => sound::play(Cue::Move),
        Some(landing) => sound::play(Cue::Good(2 * (landing.lines() - 1) + landing.combo)),
        None if matches!(event.action, blocks::Action::Wait | blocks::Action::Down) => {}
        None => sound::play(Cue::Tick),
    }
}
