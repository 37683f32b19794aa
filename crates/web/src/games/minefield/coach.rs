//! Hints, the overlay of chances, and the look back after a loss.

use games_core::{
    Game, Outcome,
    minefield::{Chance, Move},
    session::Command,
};

use super::{
    draw::{Diagram, Marks, Scene},
    jobs::{Advice, Consult, Message, Question, Table},
    wording,
};
use crate::shell::{notice, table::Until};

#[derive(Default)]
pub(super) struct Coach {
    hint: Diagram,
    /// The mines that hints have pointed out, so that a player who plants no flags hears of each once.
    shown: Vec<usize>,
    is_overlay_on: bool,
    /// For the present position, if they are wanted and have arrived.
    chances: Vec<Chance>,
    /// Why the game was lost.
    post_mortem: String,
}

impl Coach {
    pub(super) fn is_overlay_on(&self) -> bool {
        self.is_overlay_on
    }

    pub(super) fn post_mortem(&self) -> &str {
        &self.post_mortem
    }

    pub(super) fn marks(&self) -> Marks<'_> {
        Marks { chances: &self.chances, ..Marks::of(&self.hint) }
    }

    pub(super) fn toggle_overlay(&mut self, table: &mut Table) {
        self.is_overlay_on = !self.is_overlay_on;
        self.follow(table);
    }

    /// Follows a change of position, or of the overlay.
    pub(super) fn follow(&mut self, table: &mut Table) {
        let (outcome, opened) = (table.game().outcome(), table.game().opened());
        let is_overlaid = self.is_overlay_on && outcome == Outcome::Playing && opened > 0;
        table.cancel(Until::NextMove);
        self.hide_hint();
        self.post_mortem.clear();
        if is_overlaid {
            // It keeps its old figures for the moment that new ones take, rather than blink.
            table.apply(Command::Help);
        } else {
            self.chances.clear();
        }
        if is_overlaid || outcome == Outcome::Lost {
            self.consult(Question::Chances, Message::Chances, table);
        }
    }

    pub(super) fn hide_hint(&mut self) {
        self.hint = Diagram::default();
    }

    pub(super) fn receive(&mut self, message: Message, scene: &mut Scene, table: &mut Table) {
        match message {
            Message::Hint(hint) => self.show_hint(hint, scene, table),
            Message::Chances(advice) => self.show_chances(advice, scene, table),
        }
    }

    pub(super) fn ask_for_hint(&self, scene: &mut Scene, table: &mut Table) {
        if !table.is_playing() {
            return;
        }
        match table.setup().first() {
            None => table.tell(wording::DIG_ANYWHERE),
            Some(first) if table.game().opened() == 0 => scene.point_to_start(first, table),
            Some(_) if table.apply(Command::Help) => {
                self.consult(Question::Hint, Message::Hint, table);
            }
            Some(_) => {}
        }
    }

    fn consult(&self, question: Question, as_message: fn(Advice) -> Message, table: &mut Table) {
        let (setup, shown) = (table.setup().clone(), self.shown.clone());
        let job = Consult { setup, moves: moves_played(table).to_vec(), question, shown };
        table.ask(Until::NextMove, &job, as_message);
    }

    fn show_hint(&mut self, advice: Advice, scene: &mut Scene, table: &mut Table) {
        table.tell(advice.sentence);
        self.hint = advice.diagram;
        self.shown.extend(&self.hint.mines);
        if let Some(&square) = self.hint.safe.first().or(self.hint.mines.first()) {
            scene.move_cursor(square, table);
            scene.reveal(&self.hint, table);
            table.stage().focus_board();
            let place = scene.frame(table).name_of(square);
            notice::say_more(&wording::instruction(!self.hint.safe.is_empty(), &place));
        }
    }

    fn show_chances(&mut self, advice: Advice, scene: &Scene, table: &mut Table) {
        self.chances = advice.chances;
        if table.game().outcome().is_over() {
            let flag = moves_played(table).last().and_then(|&last| table.game().fatal_flag(last));
            let blame = flag.map(|flag| wording::blame_flag(&scene.frame(table).name_of(flag)));
            self.post_mortem = blame.unwrap_or(advice.sentence);
            notice::say_more(&self.post_mortem);
        } else if self.chances.is_empty() {
            table.tell(advice.sentence);
        }
    }
}

fn moves_played(table: &Table) -> &[Move] {
    &table.record().moves[..table.history().played()]
}

/// Takes back the fatal dig, and puts right the flags that the loss has shown up.
pub(super) fn carry_on(table: &mut Table) {
    let corrections = table.game().corrections();
    if !corrections.is_empty() && table.has_ended() && table.apply(Command::Undo) {
        corrections.into_iter().for_each(|step| _ = table.play(step));
        table.stage().focus_board();
    }
}
