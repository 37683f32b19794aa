//! The solver clears a board, a step at a time.

use games_core::{
    Game,
    minefield::{Field, Laying, Logic, Minefield, Params, Setup, Step},
    session::{Request, Source},
};

use super::steps;
use crate::{
    games::minefield::{draw::Motion, jobs::Deduce, wording},
    shell::{Detail, Grid, Host, Hud, Painter, Rect, Ticket, Widget, bindings, table::Search},
};

bindings! {
    root "#walk";
    actions {
        NextStep = "step",
        AnotherBoard = "another",
    }
    fields {
        TITLE = "title",
        REASON = "reason",
    }
}

struct Walk {
    host: Host<Self>,
    game: Minefield,
    /// The step on show, which has yet to be played.
    step: Option<Step>,
    steps_found: u32,
    seed: u64,
    motion: Motion,
    request: Option<Ticket>,
}

pub(super) fn mount() {
    Host::mount(ROOT, Walk::new);
}

impl Walk {
    fn new(host: Host<Self>) -> Self {
        let unlaid = Field::new(7, 6, 8).and_then(|field| Setup::unlaid(field, Laying::Unchecked));
        let game = unlaid.ok().as_ref().and_then(steps::start).expect("eight mines fit");
        let motion = Motion::default();
        let mut walk =
            Self { host, game, step: None, steps_found: 0, seed: 0, motion, request: None };
        walk.deal();
        walk
    }

    fn deal(&mut self) {
        (self.seed, self.step) = (self.seed + 1, None);
        let mut params = Params::default();
        params.field = self.game.field();
        params.laying = Laying::Fair(Logic::Pairs);
        params.first = Some(params.field.middle());
        let job =
            Search::<Minefield> { request: Request { params, source: Source::Seed(self.seed) } };
        self.request = Some(self.host.ask(&job, |walk, dealt| {
            if let Some(game) = dealt.and_then(|(setup, _)| steps::start(&setup)) {
                (walk.game, walk.steps_found, walk.motion) = (game, 0, Motion::default());
                walk.ask_for_step();
            }
        }));
    }

    fn ask_for_step(&mut self) {
        if !self.game.outcome().is_over() {
            self.request = Some(self.host.ask(&Deduce::of(&self.game), |walk, step| {
                walk.step = Some(step);
                walk.steps_found += 1;
            }));
        }
    }
}

impl Widget for Walk {
    type Action = Action;

    fn act(&mut self, action: Action, _: &Detail) {
        match action {
            Action::AnotherBoard => self.deal(),
            Action::NextStep => {
                if let Some(step) = self.step.take() {
                    steps::play(&step, &mut self.game, &mut self.motion);
                    self.ask_for_step();
                }
            }
        }
    }

    fn show(&self, hud: &mut Hud) {
        hud.enable(Action::NextStep, self.step.is_some());
        if let Some(step) = &self.step {
            let logic = wording::logic(step.reason.logic());
            hud.text(TITLE, format!("Step {}: {logic}", self.steps_found));
            hud.text(REASON, wording::reason(step, &self.game));
        } else if self.game.outcome().is_over() {
            hud.text(TITLE, format!("Cleared in {} steps", self.steps_found));
            hud.text(REASON, "Not one of them was a guess, so this layout is kept.");
        }
    }

    fn draw(&self, painter: &Painter) {
        steps::draw(painter, &self.game, &self.motion, self.step.as_ref());
    }

    fn grid(&self, area: Rect) -> Grid {
        steps::grid(area, &self.game, self.step.as_ref())
    }
}
