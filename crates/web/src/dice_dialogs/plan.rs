//! Tracing attacks without making them, on a board of its own, so that no tap there can be taken
//! for a move.

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
};

use games_core::{
    dice::{Attack, Plan},
    json,
};
use web_sys::Event;

use super::{table, wording};
use crate::{
    games::dice::{
        bindings::{PLAN_DIALOG, PLANNED},
        draw::{self, art},
        input::{Hand, Intent},
        wording::goal,
    },
    shell::{
        Detail, Grid, Host, Hud, Input, Node, Painter, Rect, Shortcut, Widget, bindings, dialog,
        dom, format, storage,
    },
};

bindings! {
    root "#plan";
    actions {
        Back = "plan-back",
        Clear = "plan-clear",
        Play = "plan-play",
    }
    fields {
        GOAL = "plan-goal",
        REMARK = "plan-remark",
        ARITHMETIC = "arithmetic",
    }
}

struct Planner {
    host: Host<Self>,
    /// `None` while the dialog is closed.
    plan: Option<Plan>,
    hand: Hand,
    /// What has just been done.
    news: String,
}

/// Its board is in a template until the dialog first opens.
pub(super) fn mount() {
    let Some(dialog) = dom::find(&dom::page(), &ROOT.selector()) else { return };
    let (host, was_open) = (OnceCell::new(), Cell::new(false));
    let follow_dialog = Rc::new(move || {
        let is_open = PLAN_DIALOG.is_open();
        if was_open.replace(is_open) != is_open {
            let host = host.get_or_init(connect);
            host.iter().for_each(|host| host.update(|planner| planner.follow_dialog(is_open)));
        }
    });
    follow_dialog();
    // A dialog takes the focus as it opens. Many browsers give no other sign.
    for event in ["focusin", "close"] {
        let follow_dialog = follow_dialog.clone();
        dom::listen(&dialog, event, move |_: &Event| follow_dialog());
    }
}

fn connect() -> Option<Host<Planner>> {
    let create = |host| Planner { host, plan: None, hand: Hand::default(), news: String::new() };
    let host = Host::mount(ROOT, create)?;
    // Or the table would take a key too, and undo a real attack.
    host.on(host.root(), "keydown", |_, event: &Event| event.stop_propagation());
    Some(host)
}

impl Planner {
    fn follow_dialog(&mut self, is_open: bool) {
        let game = table::game().filter(|_| is_open);
        self.plan = game.map(|game| Plan::recall(game, &storage::local()));
        (self.hand, self.news) = Default::default();
        if is_open {
            let host = self.host.clone();
            // Once its cells are there.
            dom::after_next_frame(move || host.update(|planner| planner.host.focus_board()));
        }
    }

    fn trace(&mut self, attack: Attack) {
        let Some(plan) = &mut self.plan else { return };
        match plan.trace(attack) {
            Ok(planned) => {
                plan.keep(&mut storage::local());
                self.hand = Hand::holding(attack.to(), plan.end());
                self.news = wording::planned(plan.end().puzzle(), planned);
            }
            Err(cause) => self.hand.refuse(attack.to(), format::sentence(cause)),
        }
    }

    fn take_back(&mut self, attacks: usize) {
        let Some(plan) = &mut self.plan else { return };
        plan.shorten_to(plan.attacks().len().saturating_sub(attacks));
        plan.keep(&mut storage::local());
        self.hand = Hand::default();
        self.news = format!("The plan has {}.", format::count(plan.attacks().len(), "attack"));
    }

    fn play(&mut self) {
        let Some(plan) = self.plan.take() else { return };
        dialog::close_all();
        // Another tab may have moved since the plan was traced.
        if table::game().is_some_and(|game| game.game() == plan.start()) {
            self.host.controls().send(PLANNED, &json::to_string(&Vec::from_iter(plan.line())));
        }
    }
}

impl Widget for Planner {
    type Action = Action;

    fn act(&mut self, action: Action, _: &Detail) {
        match action {
            Action::Back => self.take_back(1),
            Action::Clear => self.take_back(usize::MAX),
            Action::Play => self.play(),
        }
    }

    fn input(&mut self, input: &Input) -> bool {
        let Some(plan) = &self.plan else { return false };
        match input {
            Input::Shortcut(Shortcut::Undo) => self.take_back(1),
            Input::Key(key)
                if matches!(key.letter(), Some('u' | 'z')) || key.text == "Backspace" =>
            {
                self.take_back(1)
            }
            Input::Key(key) if key.letter() == Some('p') && !key.repeat => dialog::close_all(),
            _ => match self.hand.intent(input, plan.end(), self.host.area()) {
                Some(Intent::Attack(attack)) => self.trace(attack),
                Some(Intent::StartAgain) => self.take_back(usize::MAX),
                Some(Intent::Nothing) => {}
                None => return false,
            },
        }
        true
    }

    fn draw(&self, painter: &Painter) {
        let (Some(plan), Hand { selection, motion, .. }) = (&self.plan, &self.hand) else { return };
        let hexes = draw::board(painter, painter.area, plan.end(), plan.start(), selection, motion);
        art::plan(painter, &hexes, plan);
    }

    fn grid(&self, area: Rect) -> Grid {
        let grid = |plan: &Plan| draw::grid(area, plan.end(), &self.hand.selection);
        self.plan.as_ref().map(grid).unwrap_or_default()
    }

    fn show(&self, hud: &mut Hud) {
        let Some(plan) = &self.plan else { return };
        let usual = if self.news.is_empty() { wording::HOW_TO_PLAN } else { &self.news };
        hud.text(GOAL, goal(plan.start().puzzle()));
        hud.text(REMARK, self.hand.remark(plan.end()).as_deref().unwrap_or(usual));
        let sum = |&planned| Node::new("li").text(wording::arithmetic(planned));
        hud.nodes(ARITHMETIC, plan.attacks().iter().map(sum).collect());
        for action in [Action::Back, Action::Clear, Action::Play] {
            hud.enable(action, !plan.attacks().is_empty());
        }
    }
}
