//! Hints, the overlay of chances, and the look back after a loss.

use games_core::{
    Game, Outcome,
    minefield::{Chance, Move},
    session::Command,
};

use super::{
    draw::{Marks, Scene},
    jobs::{Advice, Consult, Message, Question, Table},
    wording,
};
use crate::shell::{notice, table::Until};

#[derive(Default)]
pub(super) struct Coach {
    hint: Advice,
    is_overlay_on: bool,
    /// For the present position, if they are wanted and have arrived.
    chances: Vec<Chance>,
    /// What the fatal dig risked.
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
        let Advice { numbers, safe, mines, .. } = &self.hint;
        Marks { numbers, safe, mines, chances: &self.chances, ..Marks::default() }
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
            consult(Question::Chances, Message::Chances, table);
        }
    }

    pub(super) fn hide_hint(&mut self) {
        self.hint = Advice::default();
    }

    pub(super) fn receive(&mut self, message: Message, scene: &mut Scene, table: &mut Table) {
        match message {
            Message::Hint(hint) => self.show_hint(hint, scene, table),
            Message::Chances(advice) => self.show_chances(advice, table),
        }
    }

    fn show_hint(&mut self, hint: Advice, scene: &mut Scene, table: &mut Table) {
        table.tell(hint.sentence.clone());
        if let Some(&square) = hint.safe.first().or(hint.mines.first()) {
            scene.move_cursor(square, table);
            table.stage().focus_board();
            let place = scene.frame(table).name_of(square);
            notice::say_more(&wording::instruction(!hint.safe.is_empty(), &place));
        }
        self.hint = hint;
    }

    fn show_chances(&mut self, Advice { sentence, chances, .. }: Advice, table: &mut Table) {
        self.chances = chances;
        if table.game().outcome().is_over() {
            notice::say_more(&sentence);
            self.post_mortem = sentence;
        } else if self.chances.is_empty() {
            table.tell(sentence);
        }
    }
}

pub(super) fn ask_for_hint(scene: &mut Scene, table: &mut Table) {
    if !table.is_playing() {
        return;
    }
    match table.setup().first() {
        None => table.tell(wording::DIG_ANYWHERE),
        Some(first) if table.game().opened() == 0 => scene.point_to_start(first, table),
        Some(_) if table.apply(Command::Help) => consult(Question::Hint, Message::Hint, table),
        Some(_) => {}
    }
}

fn consult(question: Question, as_message: fn(Advice) -> Message, table: &mut Table) {
    let moves = table.record().moves[..table.history().played()].to_vec();
    let job = Consult { setup: table.setup().clone(), moves, question };
    table.ask(Until::NextMove, &job, as_message);
}

/// Takes back the fatal dig, and flags the mine that it found.
pub(super) fn carry_on(table: &mut Table) {
    if let Some(mine) = table.game().exploded()
        && table.has_ended()
        && table.apply(Command::Undo)
    {
        table.play(Move::Flag(mine));
        table.stage().focus_board();
    }
}
