use games_core::{
    Game, Outcome,
    dice::{Attack, DiceLab, Params, Proof, Totals},
    json,
    session::{Command, Place},
};

use super::{
    bindings::{Action, ENDLESS_DIALOG, LABS_DIALOG, PLAN_DIALOG},
    coach::{Coach, Showcase},
    draw::{self, art, panel},
    input::{Hand, Intent},
    jobs::{Message, Table},
    options, wording,
};
use crate::shell::{
    Detail, Grid, Hud, Input, Painter, Rect, notice,
    sound::{self, Cue},
    table::{Change, Ending, TableAction, View},
};

#[derive(Default)]
pub(super) struct DiceView {
    hand: Hand,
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
            Change::Jumped => (self.hand, self.coach) = Default::default(),
            Change::Started => {
                *self = Self { showcase: Showcase::start(table), ..Self::default() };
                options::remember_puzzle(table);
                notice::say(&wording::introduction(table));
            }
            Change::Moved((attack, totals)) => {
                notice::say(&wording::capture(&table.game().map(), attack, totals));
                sound::play(Cue::Good(table.history().played() as u32 - 1));
                self.coach = Coach::default();
                self.hand = Hand::after(attack, totals, table.game());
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
        if matches!(input, Input::Key(key) if key.letter() == Some('p')) {
            open_plan(table);
            return true;
        }
        let Some(intent) = self.hand.intent(input, table.game(), area) else { return false };
        match intent {
            Intent::Attack(attack) => {
                if let Err(cause) = table.try_play(attack) {
                    self.hand.refuse(attack.to(), cause);
                }
            }
            Intent::StartAgain => start_again(table),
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
            Action::StartAgain => start_again(table),
            Action::OpenPlan => open_plan(table),
            Action::PlayPlan => {
                let line: Vec<Attack> = json::from_str(&detail.value).unwrap_or_default();
                // The goal may be met before the plan is over.
                _ = line.into_iter().try_for_each(|attack| table.try_play(attack));
            }
        }
    }

    /// Only the explainer deals at a press of New. Anywhere else a new game is chosen in a dialog.
    fn stand_in(action: TableAction, table: &Table) -> Option<Action> {
        match (action, table.place()) {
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
        let hexes = draw::board(painter, area, table.game(), table.game(), selection, motion);
        self.coach.draw(painter, &hexes, table);
    }

    fn show(&self, hud: &mut Hud, table: &Table) {
        panel::show_status(hud, table);
        panel::show_task(hud, table);
        self.coach.show(hud, table);
    }

    fn grid(&self, area: Rect, table: &Table) -> Grid {
        match table.awaits_board() {
            true => Grid::default(),
            false => draw::grid(self.showcase.map_area(area), table.game(), &self.hand.selection),
        }
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof)
    }

    fn guide(&self, table: &Table) -> String {
        let usual = wording::guide(table, self.hand.selection.stack, table.is_newcomer());
        self.hand.remark(table.game()).unwrap_or_else(|| usual.into())
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(table)
    }
}

fn open_plan(table: &Table) {
    if table.is_playing() {
        PLAN_DIALOG.open();
    }
}

fn start_again(table: &mut Table) {
    if table.apply(Command::Restart) {
        notice::say(wording::RESTARTED);
    }
}
