use games_core::{
    Game, Outcome,
    dice::{Attack, DiceLab, Params, Proof, Totals},
    session::{Command, Place},
};

use super::{
    bindings::{Action, ENDLESS_DIALOG, LABS_DIALOG},
    coach::{Coach, Showcase},
    draw::{self, art, panel},
    input::{Hand, Intent, Planner},
    jobs::{Message, Table},
    options, wording,
};
use crate::shell::{
    Detail, Grid, Hud, Input, Painter, Rect, format, notice,
    sound::{self, Cue},
    table::{Change, Ending, TableAction, View},
};

#[derive(Default)]
pub(super) struct DiceView {
    hand: Hand,
    planner: Planner,
    coach: Coach,
    showcase: Showcase,
}

impl View for DiceView {
    type Game = DiceLab;
    type Action = Action;
    type Message = Message;
    const FANFARE: &'static [i32] = &[7, 12, 16, 19, 16, 19, 24];

    fn params(table: &Table) -> Params {
        options::params(table)
    }

    fn home() -> Place {
        options::current_puzzle()
    }

    fn changed(&mut self, change: Change<(Attack, Totals)>, table: &mut Table) {
        match change {
            Change::Dealing => *self = Self::default(),
            // A review needs the examples' room.
            Change::Jumped if table.is_replaying() => *self = Self::default(),
            Change::Jumped => {
                (self.hand, self.coach) = Default::default();
                self.planner.change(table, &Vec::clear);
            }
            Change::Started => {
                let (showcase, planner) = (Showcase::start(table), Planner::recall(table));
                *self = Self { showcase, planner, ..Self::default() };
                options::remember_puzzle(table);
                notice::say(&wording::introduction(table));
            }
            Change::Moved((attack, totals)) => {
                notice::say(&wording::capture(&table.game().map(), attack, totals));
                sound::play(Cue::Good(table.history().played() as u32 - 1));
                self.coach = Coach::default();
                self.hand = Hand::after(attack, totals, table.game());
                self.planner.follow(attack, table);
                self.showcase.note_as_met(table.area());
            }
            Change::GoalReached | Change::Ended | Change::Resumed => {}
        }
    }

    fn input(&mut self, input: &Input, table: &mut Table) -> bool {
        let area = self.showcase.map_area(table.area());
        if matches!(input, Input::Tap(tap) if !area.contains(tap.at)) {
            self.showcase.play(table);
        }
        let Some(intent) = self.hand.intent(input, &self.game_in_hand(table), area) else {
            let Input::Key(key) = input else { return false };
            let is_switch = key.letter() == Some('p') || self.planner.is_on && key.text == "Escape";
            if is_switch && !key.repeat {
                self.toggle_plan(table);
            }
            return is_switch;
        };
        match intent {
            Intent::Attack(attack) if self.planner.is_on => self.trace(attack, table),
            Intent::Attack(attack) => {
                if let Err(cause) = table.try_play(attack) {
                    self.hand.refuse(attack.to(), cause);
                }
            }
            Intent::StartAgain => self.start_again(table),
            Intent::Nothing => {}
        }
        true
    }

    fn act(&mut self, action: Action, detail: &Detail, table: &mut Table) {
        match action {
            Action::MoreHelp => self.hint(table),
            Action::Edit => options::open_editor(table),
            Action::OpenLabs => LABS_DIALOG.open(),
            Action::OpenPuzzle => options::open_puzzle(&detail.value, table),
            Action::NextPuzzle => options::open_next_puzzle(table),
            Action::OpenEndless => ENDLESS_DIALOG.open(),
            Action::ResumeEndless => table.new_game(Self::params(table)),
            Action::StartAgain => self.start_again(table),
            Action::TogglePlan => self.toggle_plan(table),
            Action::UndoInPlan => self.shorten_plan(table, &|line| _ = line.pop()),
        }
    }

    /// Only the explainer deals at a press of New. Anywhere else a new game is chosen in a dialog.
    fn stand_in(&self, action: TableAction, table: &Table) -> Option<Action> {
        match (action, table.place()) {
            (TableAction::Undo, _) if self.planner.is_on => Some(Action::UndoInPlan),
            (TableAction::Restart, _) if self.planner.is_on => Some(Action::StartAgain),
            (TableAction::Next, _) if table.game().outcome() == Outcome::Lost => {
                Some(Action::StartAgain)
            }
            (_, Place::Demo) | (TableAction::Next, Place::Free) => None,
            (TableAction::Next, place) if place.date().is_some() => None,
            (TableAction::New, Place::Free) => Some(Action::OpenEndless),
            (TableAction::Next, Place::Puzzle(_)) => Some(Action::NextPuzzle),
            (TableAction::New | TableAction::Next, _) => Some(Action::OpenLabs),
            _ => None,
        }
    }

    fn receive(&mut self, message: Message, table: &mut Table) {
        match message {
            // A chosen stack's arrow and labels would be confused with the hint's.
            Message::Advice(hint) => {
                (self.coach, self.hand) = (Coach::of_hint(hint, table), Hand::default())
            }
            Message::Beat => self.showcase.beat(table),
        }
    }

    fn hint(&mut self, table: &mut Table) {
        self.planner.switch(false, table);
        self.hand = Hand::default();
        self.coach.advance(table);
    }

    fn show_sketch(&mut self, sketch: (Attack, Option<usize>), table: &mut Table) {
        self.coach = Coach::of_moment(sketch, table);
    }

    fn dismissed(&mut self) {
        self.coach = Coach::default();
    }

    fn draw(&self, painter: &Painter, table: &Table) {
        if table.awaits_board() {
            return art::outline(painter, table.setup().puzzle());
        }
        self.showcase.draw(painter);
        let (area, Hand { selection, motion, .. }) =
            (self.showcase.map_area(painter.area), &self.hand);
        if self.planner.is_on {
            painter.fill(area, 12.0, "accent-soft");
        }
        let hexes =
            draw::board(painter, area, &self.game_in_hand(table), table.game(), selection, motion);
        art::plan(painter, &hexes, &self.planner.plan(table));
        self.coach.draw(painter, &hexes, table);
    }

    fn show(&self, hud: &mut Hud, table: &Table) {
        panel::show_status(hud, table);
        panel::show_task(hud, table);
        panel::show_plan(hud, table, self.planner.is_on.then(|| self.planner.plan(table)));
        self.coach.show(hud, table);
    }

    fn grid(&self, area: Rect, table: &Table) -> Grid {
        match table.awaits_board() {
            true => Grid::default(),
            false => draw::grid(
                self.showcase.map_area(area),
                &self.game_in_hand(table),
                &self.hand.selection,
            ),
        }
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof)
    }

    fn show_evidence(&self, hud: &mut Hud, table: &Table) {
        panel::show_evidence(hud, table);
    }

    fn guide(&self, table: &Table) -> String {
        let usual = match self.planner.is_on {
            true => wording::PLANNING,
            false => wording::guide(table, self.hand.selection.stack, table.is_newcomer()),
        };
        self.hand.remark(&self.game_in_hand(table)).unwrap_or_else(|| usual.into())
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(table)
    }
}

impl DiceView {
    /// The position that a stack is chosen in: the game's, or the one that the plan leads to.
    fn game_in_hand(&self, table: &Table) -> DiceLab {
        if self.planner.is_on {
            self.planner.plan(table).end().clone()
        } else {
            table.game().clone()
        }
    }

    fn start_again(&mut self, table: &mut Table) {
        if self.planner.is_on {
            self.shorten_plan(table, &Vec::clear);
        } else if table.apply(Command::Restart) {
            notice::say(wording::RESTARTED);
        }
    }

    fn toggle_plan(&mut self, table: &Table) {
        if table.is_playing() && !table.is_at_drill() {
            self.planner.switch(!self.planner.is_on, table);
            (self.hand, self.coach) = Default::default();
            notice::say(if self.planner.is_on { wording::PLANNING } else { wording::PLAYING });
        }
    }

    fn trace(&mut self, attack: Attack, table: &Table) {
        let mut plan = self.planner.plan(table);
        match plan.trace(attack) {
            Ok(planned) => {
                self.planner.change(table, &|line| line.push(attack));
                self.hand = Hand::holding(attack.to(), plan.end());
                sound::play(Cue::Tick);
                notice::say(&wording::planned(table.setup().puzzle(), planned));
            }
            Err(cause) => self.hand.refuse(attack.to(), format::sentence(cause)),
        }
    }

    fn shorten_plan(&mut self, table: &Table, shorten: &dyn Fn(&mut Vec<Attack>)) {
        self.planner.change(table, shorten);
        self.hand = Hand::default();
        let attacks = self.planner.plan(table).attacks().len();
        notice::say(&format!("The plan has {}.", format::count(attacks, "attack")));
    }
}
