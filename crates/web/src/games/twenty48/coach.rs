//! Hints, autoplay and the review's moments, which all follow one advisor.

use games_core::{
    Direction, MoveError,
    session::{Command, Refusal},
    twenty48::{Error, Size},
};

use super::{
    draw::Marks,
    jobs::{Advise, Message, Table, Tip},
    options, wording,
};
use crate::shell::table::{HintStep, Until};

#[derive(Default)]
pub(super) struct Coach {
    marks: Marks,
    is_autoplaying: bool,
}

impl Coach {
    /// A coach for the game that has just started.
    pub(super) fn start(table: &mut Table) -> Self {
        // So that the first hint does not wait for the worker to load and fill its tables.
        ask_advisor(Until::NextGame, |_| Message::Prepared, table);
        Self::default()
    }

    /// As much as has been given away.
    pub(super) fn marks(&self, table: &Table) -> Marks {
        match table.hint_step() {
            HintStep::Nudge => Marks::default(),
            HintStep::Reason => Marks { better: None, ..self.marks },
            HintStep::Move => self.marks,
        }
    }

    pub(super) fn put_hint_away(&mut self) {
        self.marks = Marks::default();
    }

    pub(super) fn is_autoplaying(&self) -> bool {
        self.is_autoplaying
    }

    pub(super) fn follow_move(&mut self, table: &mut Table) {
        self.put_hint_away();
        self.continue_autoplay(table);
    }

    pub(super) fn forget_position(&mut self) {
        *self = Self::default();
    }

    pub(super) fn hint(&mut self, table: &mut Table) {
        if table.apply(Command::Help) {
            self.stop_autoplay(table);
            ask_advisor(Until::NextMove, Message::Show, table);
        }
    }

    pub(super) fn toggle_autoplay(&mut self, table: &mut Table) {
        if self.is_autoplaying {
            self.stop_autoplay(table);
        } else {
            self.is_autoplaying = table.apply(Command::Help);
            self.continue_autoplay(table);
        }
    }

    pub(super) fn continue_autoplay(&mut self, table: &mut Table) {
        self.is_autoplaying &= table.is_playing();
        if self.is_autoplaying {
            table.cancel(Until::NextMove);
            ask_advisor(Until::NextMove, Message::Chosen, table);
        }
    }

    pub(super) fn stop_autoplay(&mut self, table: &mut Table) {
        self.is_autoplaying = false;
        table.cancel(Until::NextMove);
    }

    pub(super) fn show_moment(&mut self, better: Direction, tiles: u64, table: &Table) {
        self.marks = Marks { better: Some(better), played: table.next_move().copied(), tiles };
    }

    pub(super) fn receive(&mut self, message: Message, table: &mut Table) {
        match message {
            Message::Prepared => {}
            Message::Show(Tip { best, tiles, steps }) => {
                self.marks = Marks { better: Some(best), played: None, tiles };
                table.give_hint(steps);
            }
            Message::Chosen(Tip { best, .. }) => match options::autoplay_wait_ms(table) {
                0 => table.then(Message::Due(best)),
                wait_ms => table.after(Until::NextMove, wait_ms, Message::Due(best)),
            },
            // A hidden page refuses it. Autoplay goes on when the page is shown again.
            Message::Due(direction) => _ = self.play(direction, table),
        }
    }

    /// A large board can outlast its record, which is a refusal that the board does not explain.
    pub(super) fn play(&mut self, way: Direction, table: &mut Table) -> Result<(), Refusal<Error>> {
        table.try_apply(Command::Play(way)).inspect_err(|refusal| {
            if let Refusal::Move(full @ MoveError::RecordFull) = refusal {
                self.stop_autoplay(table);
                table.tell(wording::record_full(full));
            }
        })
    }
}

/// A large board may go on for days, so its review and its result need not wait for the end.
pub(super) fn has_won_long_game(table: &Table) -> bool {
    table.setup().board.size() > Size::Four && table.standing().won && !table.has_ended()
}

fn ask_advisor(until: Until, as_message: fn(Tip) -> Message, table: &mut Table) {
    table.ask(until, &Advise { board: table.game().board() }, as_message);
}
