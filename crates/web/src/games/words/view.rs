use games_core::{
    session::Place,
    store::Origin,
    words::{Keyboard, Mark, Params, Proof, Row, Word, Words},
};

use super::{
    bindings::{Action, CHALLENGE_FAULT, CHECKED, GUESSES_LEFT, KEYBOARD, LAYOUT, LETTERS},
    coach::Coach,
    draw::{self, Moment, Motion},
    input::{self, Draft, Intent},
    jobs::{Message, Table},
    options, wording,
};
use crate::shell::{
    Detail, Grid, Hud, Input, Painter, Rect,
    table::{Change, Ending, View},
};

#[derive(Default)]
pub(super) struct WordsView {
    draft: Draft,
    motion: Motion,
    coach: Coach,
    moment: Option<Moment>,
    /// What is wrong with the word for a friend.
    challenge_fault: String,
}

impl View for WordsView {
    type Game = Words;
    type Action = Action;
    type Message = Message;
    /// A note for each letter as it jumps.
    const FANFARE: &'static [i32] = &[12, 16, 19, 21, 24];
    const SPELLS: bool = true;

    fn params(table: &Table) -> Params {
        options::params(table)
    }

    fn example_params(table: &Table) -> Params {
        options::example_params(table)
    }

    fn changed(&mut self, change: Change<Row>, table: &mut Table) {
        match change {
            Change::Started => {
                self.reset(table);
                options::show_choice(table);
            }
            Change::Jumped => self.reset(table),
            Change::Moved(row) => {
                self.reset(table);
                self.motion.turn_row();
                self.coach.announce_row(row, table);
            }
            Change::Dealing | Change::GoalReached | Change::Ended | Change::Resumed => {}
        }
    }

    fn input(&mut self, input: &Input, table: &mut Table) -> bool {
        let Some(intent) = input::intent(input).filter(|_| table.is_playing()) else {
            return false;
        };
        if let Intent::Write(_) = intent {
            input::leave_controls(table.stage());
        }
        self.carry_out(intent, table);
        true
    }

    fn act(&mut self, action: Action, detail: &Detail, table: &mut Table) {
        match action {
            Action::Letter => {
                self.carry_out(
                    detail.value.chars().next().map_or(Intent::Nothing, Intent::Write),
                    table,
                );
            }
            Action::Delete => self.carry_out(Intent::Delete, table),
            Action::Enter => self.carry_out(Intent::Submit, table),
            Action::ChangeMode => {
                if !options::change_mode(table) {
                    self.coach.tell(wording::MODE_IS_FIXED, table);
                }
            }
            Action::TypeChallenge => self.challenge_fault.clear(),
            Action::SendChallenge => {
                self.challenge_fault = options::send_challenge(table).err().unwrap_or_default();
            }
        }
    }

    fn receive(&mut self, message: Message, table: &mut Table) {
        self.coach.receive(message, table);
    }

    fn hint(&mut self, table: &mut Table) {
        Coach::hint(table);
    }

    fn show_sketch(&mut self, better: Word, table: &mut Table) {
        let setup = table.setup();
        let played = table.next_move().map(|&guess| setup.scoring.row(guess, setup.answer()));
        self.moment = played.map(|played| Moment { played, better });
    }

    fn draw(&self, painter: &Painter, table: &Table) {
        draw::board(painter, table.game(), self.draft.capitals(), self.moment, &self.motion);
    }

    fn show(&self, hud: &mut Hud, table: &Table) {
        let rows = table.game().rows();
        let layout = table.controls().chosen(LAYOUT).unwrap_or(LAYOUT.first());
        hud.text(GUESSES_LEFT, Words::GUESSES - rows.len());
        hud.nodes(KEYBOARD, draw::keyboard(layout, rows));
        for mark in [Mark::InPlace, Mark::Elsewhere, Mark::Absent] {
            let marked = ('A'..='Z').filter(|&key| Keyboard::Best.mark(rows, key) == Some(mark));
            hud.text(LETTERS.at(mark as usize), marked.count());
        }
        hud.text(CHALLENGE_FAULT, &self.challenge_fault);
        self.coach.show(hud);
    }

    fn grid(&self, area: Rect, table: &Table) -> Grid {
        draw::grid(area, table.game(), self.draft.capitals(), self.moment)
    }

    fn place_label(usual: String, table: &Table) -> String {
        match (table.place(), table.origin()) {
            (Place::Saved(_), Origin::Link) => wording::CHALLENGE.into(),
            _ => usual,
        }
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof)
    }

    fn show_evidence(&self, hud: &mut Hud, table: &Table) {
        hud.text(CHECKED, table.game().rows().len() * Word::LENGTH);
    }

    fn guide(&self, table: &Table) -> String {
        let (guesses, typed) = (table.game().rows().len(), self.draft.capitals().len());
        wording::guide(guesses, typed, table.is_newcomer(), table.setup().has_rare_answer()).into()
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(table.game(), table.setup())
    }
}

impl WordsView {
    /// Nothing that the view holds outlasts a position, unless it was kept with the game.
    fn reset(&mut self, table: &mut Table) {
        *self = Self { draft: Draft::recall(table), coach: Coach::start(table), ..Self::default() };
    }

    fn carry_out(&mut self, intent: Intent, table: &mut Table) {
        match intent {
            _ if !table.is_playing() => {}
            Intent::Write(letter) => {
                if let Some(capital) = self.draft.write(letter) {
                    self.draft.remember(table);
                    self.motion.type_letter();
                    self.coach.announce_edit(&capital.to_string(), table);
                }
            }
            Intent::Delete => {
                if let Some(capital) = self.draft.delete() {
                    self.draft.remember(table);
                    self.coach.announce_edit(&wording::deleted(capital), table);
                }
            }
            Intent::Submit => {
                if let Err(cause) = self.draft.submit(table) {
                    self.motion.refuse();
                    self.coach.refuse(&cause, table);
                }
            }
            Intent::Nothing => {}
        }
    }
}
