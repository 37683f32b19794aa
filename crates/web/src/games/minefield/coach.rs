//! Hints, the overlay of chances, and the review's moments.

use games_core::{
    Game, Outcome,
    minefield::{Chance, Sketch},
    session::Command,
};

use super::{
    draw::{Marks, Scene},
    jobs::{Advice, Consult, Message, Question, Table},
    wording,
};
use crate::shell::{
    notice,
    table::{HintStep, Until},
};

#[derive(Default)]
pub(super) struct Coach {
    /// What is on the board.
    drawn: Sketch,
    /// The whole of the hint, which is drawn a step at a time.
    hint: Sketch,
    pub(super) topic: String,
    /// The mines that hints have pointed out, so that a player who plants no flags hears of each once.
    shown: Vec<usize>,
    is_overlay_on: bool,
    /// For the present position, if they are wanted and have arrived.
    chances: Vec<Chance>,
}

impl Coach {
    pub(super) fn is_overlay_on(&self) -> bool {
        self.is_overlay_on
    }

    /// A moment is drawn without the overlay, whose ticks are not the ones that it speaks of.
    pub(super) fn marks(&self) -> Marks<'_> {
        let chances = if self.drawn.risked.is_empty() { &self.chances[..] } else { &[] };
        Marks { chances, ..Marks::of(&self.drawn) }
    }

    pub(super) fn toggle_overlay(&mut self, table: &mut Table) {
        self.is_overlay_on = !self.is_overlay_on && !table.is_at_drill();
        self.update_overlay(table);
    }

    /// Follows a change of position.
    pub(super) fn follow(&mut self, table: &mut Table) {
        self.hide_hint();
        self.update_overlay(table);
    }

    fn update_overlay(&mut self, table: &mut Table) {
        let game = table.game();
        let is_overlaid =
            self.is_overlay_on && game.outcome() == Outcome::Playing && game.opened() > 0;
        table.cancel(Until::NextMove);
        if is_overlaid {
            // It keeps its old figures for the moment that new ones take, rather than blink.
            table.apply(Command::Help);
            self.consult(Question::Chances, table);
        } else {
            self.chances.clear();
        }
    }

    pub(super) fn hide_hint(&mut self) {
        (self.drawn, self.hint, self.topic) = Default::default();
    }

    pub(super) fn show_moment(&mut self, sketch: Sketch) {
        self.drawn = sketch;
    }

    /// Called before each frame, since the review's card takes room from the board as it appears.
    pub(super) fn keep_moment_in_view(&self, scene: &mut Scene, table: &Table) {
        if table.is_replaying() && !self.drawn.squares().is_empty() {
            scene.reveal(&self.drawn, table);
        }
    }

    pub(super) fn ask_for_hint(&self, scene: &mut Scene, table: &mut Table) {
        if !table.is_playing() {
            return;
        }
        match table.setup().first() {
            None => table.tell(wording::DIG_ANYWHERE),
            Some(first) if table.game().opened() == 0 => scene.point_to_start(first, table),
            Some(_) if table.apply(Command::Help) => self.consult(Question::Hint, table),
            Some(_) => {}
        }
    }

    fn consult(&self, question: Question, table: &mut Table) {
        let (setup, shown) = (table.setup().clone(), self.shown.clone());
        let moves = table.record().moves[..table.history().played()].to_vec();
        table.ask(Until::NextMove, &Consult { setup, moves, question, shown }, Message::Advice);
    }

    pub(super) fn receive(&mut self, advice: Advice, scene: &mut Scene, table: &mut Table) {
        match <[String; 3]>::try_from(advice.sentences) {
            Ok(steps) => {
                table.give_hint(steps);
                (self.drawn, self.hint, self.topic) =
                    (Sketch::default(), advice.sketch, advice.topic);
                self.show_step(scene, table);
            }
            Err(mut apology) => {
                self.chances = advice.chances;
                if let Some(sentence) = apology.pop() {
                    table.tell(sentence);
                }
            }
        }
    }

    /// Draws the numbers, then the mines that are known, and last what follows from them.
    pub(super) fn show_step(&mut self, scene: &mut Scene, table: &Table) {
        let Self { drawn, hint, .. } = self;
        scene.reveal(hint, table);
        match table.hint_step() {
            HintStep::Nudge => {
                (drawn.boxed, drawn.circled) = (hint.boxed.clone(), hint.circled.clone());
                if let Some(&number) = hint.boxed.first() {
                    notice::say_more(&wording::look_at(&scene.frame(table).name_of(number)));
                }
            }
            HintStep::Reason => drawn.known = hint.known.clone(),
            HintStep::Move => {
                (drawn.safe, drawn.mines) = (hint.safe.clone(), hint.mines.clone());
                self.shown.extend(&hint.mines);
                if let Some(&square) = hint.safe.first().or(hint.mines.first()) {
                    scene.move_cursor(square, table);
                    table.stage().focus_board();
                    let place = scene.frame(table).name_of(square);
                    notice::say_more(&wording::instruction(!hint.safe.is_empty(), &place));
                }
            }
        }
    }
}

/// Takes back the fatal dig, and puts right the flags that the loss has shown up.
pub(super) fn carry_on(table: &mut Table) {
    let corrections = table.game().corrections();
    if table.game().exploded().is_some() && table.has_ended() && table.apply(Command::Undo) {
        corrections.into_iter().for_each(|step| _ = table.play(step));
        table.stage().focus_board();
    }
}
