use games_core::{
    Direction,
    session::{Command, Place},
    store::Score,
    twenty48::{Params, Proof, Turn, Twenty48},
};

use super::{
    bindings::{
        Action, BEST, BEST_TILE, FREE_SQUARES, GOAL, MERGES, MOVES, OFFERS_RESULT, OFFERS_REVIEW,
        REPEATS, ROOT, SCORE,
    },
    coach::{self, Coach},
    draw::{self, Motion},
    input::{self, Intent},
    jobs::{Message, Table},
    options, wording,
};
use crate::shell::{
    Detail, Grid, Hud, Input, Painter, Rect, dialog, format, notice,
    sound::{self, Cue},
    table::{Change, Ending, View},
};

/// The most that this game scored without help, which no result holds until it is over.
const PEAK: &str = "peak";

#[derive(Default)]
pub(super) struct Twenty48View {
    motion: Motion,
    coach: Coach,
    /// The best of earlier games, or the most that this one has scored without help.
    best: u32,
}

impl View for Twenty48View {
    type Game = Twenty48;
    type Action = Action;
    type Message = Message;
    /// Each pair of notes merges into a higher one.
    const FANFARE: &'static [i32] = &[7, 7, 12, 12, 19, 19, 24];

    fn params(table: &Table) -> Params {
        options::params(table)
    }

    fn changed(&mut self, change: Change<Turn>, table: &mut Table) {
        match change {
            Change::Started => {
                options::show_choice(table);
                let best = table.read_best().map_or(0, Score::value);
                let best = best.max(table.recall(PEAK).parse().unwrap_or(0));
                *self = Self { motion: Motion::default(), coach: Coach::start(table), best };
            }
            Change::Jumped => {
                self.motion = Motion::default();
                self.coach.forget_position();
            }
            Change::Moved(turn) => {
                if !self.coach.is_autoplaying() {
                    announce(&turn, table);
                }
                self.motion = Motion::of(turn, table.setup().goal);
                self.coach.follow_move(table);
            }
            Change::GoalReached => table.tell(wording::goal_reached(table.setup().goal)),
            Change::Resumed => self.coach.continue_autoplay(table),
            Change::Dealing | Change::Ended => {}
        }
        if !table.is_helped() && !table.is_replaying() && table.game().score() > self.best {
            self.best = table.game().score();
            table.remember(PEAK, &self.best.to_string());
        }
    }

    fn input(&mut self, input: &Input, table: &mut Table) -> bool {
        match input::intent(input) {
            Some(Intent::Push(direction)) => {
                self.coach.stop_autoplay(table);
                if let Err(refusal) = self.coach.play(direction, table) {
                    sound::play(Cue::Refused);
                    notice::say(&format::sentence(refusal));
                    self.motion.bump(direction);
                }
            }
            Some(Intent::ToggleAutoplay) => self.coach.toggle_autoplay(table),
            None => return false,
        }
        true
    }

    fn act(&mut self, action: Action, _: &Detail, table: &mut Table) {
        match action {
            Action::ToggleAutoplay => self.coach.toggle_autoplay(table),
            Action::ReviewSoFar => {
                dialog::close_all();
                table.apply(Command::Replay);
                table.scrub_to(0);
            }
        }
    }

    fn receive(&mut self, message: Message, table: &mut Table) {
        self.coach.receive(message, table);
    }

    fn hint(&mut self, table: &mut Table) {
        self.coach.hint(table);
    }

    fn show_sketch(&mut self, (better, tiles): (Direction, u64), table: &mut Table) {
        self.coach.show_moment(better, tiles, table);
    }

    fn dismissed(&mut self) {
        self.coach.put_hint_away();
    }

    fn draw(&self, painter: &Painter, table: &Table) {
        draw::board(painter, table.game().board(), &self.motion);
        self.coach.marks(table).draw(painter, table.game().board().size());
    }

    fn show(&self, hud: &mut Hud, table: &Table) {
        hud.text(GOAL, wording::goal(table.game(), table.setup().goal));
        hud.text(SCORE, format::number(table.game().score()));
        hud.text(BEST, format::number(self.best));
        hud.text(MOVES, format::number(table.record().moves.len()));
        hud.text(BEST_TILE, table.game().board().best_tile());
        hud.text(FREE_SQUARES, table.game().board().blanks().count());
        hud.press(Action::ToggleAutoplay, self.coach.is_autoplaying());
        let is_won = coach::has_won_long_game(table);
        let has_result = is_won && table.is_replaying() && !table.is_only_watching();
        hud.flag(OFFERS_REVIEW, is_won && table.is_playing());
        hud.flag(OFFERS_RESULT, has_result);
        if has_result {
            let words = wording::result_so_far(table.standing().score, table.is_helped());
            hud.attribute(ROOT, "data-to-share", Some(&words));
        }
    }

    fn grid(&self, area: Rect, table: &Table) -> Grid {
        draw::grid(area, table.game().board())
    }

    /// A daily has a goal of its own, and its date has taken the usual place of that.
    fn place_label(usual: String, table: &Table) -> String {
        let Place::Daily(_) = table.place() else { return usual };
        format!("{usual}: {}", wording::goal(table.game(), table.setup().goal).to_ascii_lowercase())
    }

    fn proof_sentence(proof: &Proof) -> String {
        wording::proof(proof)
    }

    fn show_evidence(&self, hud: &mut Hud, table: &Table) {
        hud.text(MERGES, format::number(table.game().merges()));
        hud.text(REPEATS, format::number(table.game().repeat_merges()));
    }

    fn guide(&self, table: &Table) -> String {
        if self.coach.is_autoplaying() {
            return wording::AUTOPLAYING.into();
        }
        let moves = table.record().moves.len();
        wording::guide(table.game(), table.setup().goal, table.is_newcomer(), moves)
    }

    fn ending(&self, table: &Table) -> Ending {
        wording::ending(table.game())
    }
}

/// Sounds a move, higher for a greater merge, and reads it out.
fn announce(turn: &Turn, table: &Table) {
    let merged = turn.shift.after.squares().filter(|&square| turn.shift.arrivals(square) > 1);
    let made: Vec<u32> = merged.map(|square| turn.shift.after.tile(square)).collect();
    sound::play(made.iter().max().map_or(Cue::Move, |tile| Cue::Good(tile.ilog2() - 2)));
    notice::say(&wording::turn(turn, &made, table.game().board()));
}
