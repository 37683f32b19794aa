//! Turns aims into moves. The first dig asks for the mines, and it waits here for them with all
//! that the player does meanwhile.

use games_core::{
    minefield::{Minefield, Move, Square},
    session::{Command, Playable},
};

use super::gestures::{Aim, Intent};
use crate::games::minefield::{
    bindings::{NUMBERS_FLAG, TOOL, Tool},
    draw::Scene,
    jobs::Table,
    wording,
};

#[derive(Default)]
pub(crate) struct Queue {
    /// The first dig and all that has followed it, until they can be played.
    waiting: Vec<Aim>,
}

impl Queue {
    /// The first dig, while it waits.
    pub(crate) fn first_dig(&self) -> Option<usize> {
        self.waiting.first().map(|aim| aim.square)
    }

    /// Whether an aim would be played, now or once the mines are laid.
    pub(super) fn is_open(&self, table: &Table) -> bool {
        table.is_playing() || !self.waiting.is_empty()
    }

    /// Whether the game that has just started is the one that the first dig asked for. A game
    /// from a save or a link starts without evidence.
    pub(crate) fn was_waiting_for_board(&self, table: &Table) -> bool {
        self.first_dig().is_some_and(|first| table.setup().first() == Some(first))
            && table.evidence().is_some()
    }

    pub(super) fn offer(&mut self, mut aim: Aim, scene: &mut Scene, table: &mut Table) {
        let Some(&square) = table.game().squares().get(aim.square) else { return };
        let is_first = table.game().opened() == 0 && self.waiting.is_empty();
        let can_be_flagged = !is_first && !matches!(square, Square::Open(_));
        let is_flagging = table.controls().chosen(TOOL) == Some(Tool::Flag);
        if aim.intent == Intent::Use && can_be_flagged && is_flagging {
            aim.intent = Intent::Flag;
        }
        match table.setup().first() {
            _ if !self.waiting.is_empty() => self.waiting.push(aim),
            _ if !table.is_playing() => {}
            Some(first) if is_first && aim.square != first => scene.point_to_start(first, table),
            Some(_) => play(aim, scene, table),
            None if aim.intent == Intent::Use => {
                self.waiting.extend(lay_mines(aim.square, table).then_some(aim));
            }
            None => table.tell(wording::NOTHING_TO_FLAG),
        }
    }

    /// Plays what was waiting, unless the mines are still to come or the page is hidden.
    pub(crate) fn play_waiting(&mut self, scene: &mut Scene, table: &mut Table) {
        if !table.is_playing() {
            return;
        }
        for aim in std::mem::take(&mut self.waiting) {
            // It was aimed at a hidden square, so it must not clear around a number.
            if let Some(Square::Hidden | Square::Flagged) = table.game().squares().get(aim.square) {
                play(aim, scene, table);
            }
        }
    }
}

/// Asks for a board that starts from this square. False if it cannot be had.
pub(crate) fn lay_mines(first: usize, table: &mut Table) -> bool {
    let mut params = Minefield::params(table.setup());
    params.first = Some(first);
    table.apply(Command::Revise(params))
}

fn play(Aim { intent, square }: Aim, scene: &mut Scene, table: &mut Table) {
    let mines = table.game().sure_mines(square);
    let step = match (intent, table.game().squares()[square]) {
        _ if table.has_ended() => return,
        _ if !mines.is_empty() && table.controls().is_on(NUMBERS_FLAG) => {
            mines.iter().for_each(|&mine| _ = table.play(Move::Flag(mine)));
            return;
        }
        (Intent::Flag, Square::Open(_)) | (_, Square::Open(0)) => return,
        (Intent::Chord, Square::Hidden | Square::Flagged) => return,
        (Intent::Flag, _) => Move::Flag(square),
        (Intent::Use | Intent::Chord, _) => Move::Dig(square),
    };
    if !table.play(step) {
        scene.motion.refuse(square);
    }
}
