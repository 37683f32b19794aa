//! What a game provides in order to be played at a table.

use games_core::{
    Game,
    review::Judged,
    session::{Place, Playable},
};

use super::{Table, TableAction};
use crate::shell::{Detail, Grid, Hud, Input, Painter, Rect, bindings::Action};

pub(super) type TableOf<V> = Table<<V as View>::Game, <V as View>::Message>;
pub(super) type ParamsOf<V> = <<V as View>::Game as Playable>::Params;
type ProofOf<V> = <<V as View>::Game as Playable>::Proof;
type SketchOf<V> = <<V as View>::Game as Judged>::Sketch;
type EffectOf<V> = <<V as View>::Game as Game>::Effect;

/// What is usually said while a board is being dealt.
pub(crate) const DEALING: &str = "Dealing, and checking…";

/// A game's face: input becomes commands, and state becomes pixels and words. It holds only what
/// a record does not, such as animation and selection.
pub(crate) trait View: Default + 'static {
    type Game: Judged + 'static;
    /// What the game's own buttons and controls send.
    type Action: Action;
    /// What its timers and jobs come back as.
    type Message: 'static;

    /// The tune of a win, in semitones above middle C.
    const FANFARE: &'static [i32] = &[12, 16, 19, 24];
    /// Whether letters spell words, and so are never the table's shortcuts.
    const SPELLS: bool = false;
    /// Whether input still arrives while a board is being dealt.
    const TAKES_INPUT_WHILE_DEALING: bool = false;

    /// The player's options, as the page's controls have them.
    fn params(table: &TableOf<Self>) -> ParamsOf<Self>;

    /// The options for an explainer's first game, and for the one after its switch is thrown.
    fn example_params(table: &TableOf<Self>) -> ParamsOf<Self> {
        Self::params(table)
    }

    /// Where the game's own page opens.
    fn home() -> Place {
        Place::Free
    }

    /// Called once, before anything is dealt.
    fn mounted(&mut self, _table: &mut TableOf<Self>) {}

    /// Something has happened to the game, by whatever hand.
    fn changed(&mut self, change: Change<EffectOf<Self>>, table: &mut TableOf<Self>);

    /// True if the input was used. None arrives during a replay.
    fn input(&mut self, input: &Input, table: &mut TableOf<Self>) -> bool;

    fn act(&mut self, action: Self::Action, detail: &Detail, table: &mut TableOf<Self>);

    /// One of the game's own actions, to take the place of one of the table's.
    fn stand_in(_action: TableAction, _table: &TableOf<Self>) -> Option<Self::Action> {
        None
    }

    fn receive(&mut self, message: Self::Message, table: &mut TableOf<Self>);

    /// A hint is wanted, for [`Table::give_hint`]. The player's own game is on the table, but it
    /// may be over.
    fn hint(&mut self, table: &mut TableOf<Self>);

    /// The hint on show has gone on to its next step.
    fn hint_advanced(&mut self, _table: &mut TableOf<Self>) {}

    /// A replay has stopped at a moment of the review. Until the position changes, the board
    /// should mark this, and the move that was played, which is [`Table::next_move`].
    fn show_sketch(&mut self, sketch: SketchOf<Self>, table: &mut TableOf<Self>);

    /// The message was closed.
    fn dismissed(&mut self) {}

    /// For a game that runs in real time: called before each frame, and again while true.
    fn frame(&mut self, _table: &mut TableOf<Self>) -> bool {
        false
    }

    fn draw(&self, painter: &Painter, table: &TableOf<Self>);

    /// Fills in the game's own HTML.
    fn show(&self, hud: &mut Hud, table: &TableOf<Self>);

    /// The board in words.
    fn grid(&self, area: Rect, table: &TableOf<Self>) -> Grid;

    /// What stands in place of the list of modes away from the game's own page, if not `usual`.
    fn place_label(usual: String, _table: &TableOf<Self>) -> String {
        usual
    }

    /// Whether the Hint button can be pressed.
    fn offers_hint(table: &TableOf<Self>) -> bool {
        table.is_playing()
    }

    /// The sentence beside the seal while a board is being dealt.
    fn dealing_sentence(&self) -> &'static str {
        DEALING
    }

    /// One plain sentence beside the seal, which spoils nothing.
    fn proof_sentence(proof: &ProofOf<Self>) -> String;

    /// Fills in the figures behind that sentence, while a tap on it has them open.
    fn show_evidence(&self, _hud: &mut Hud, _table: &TableOf<Self>) {}

    /// What to do now, in one short sentence. A message takes its place.
    fn guide(&self, _table: &TableOf<Self>) -> String {
        String::new()
    }

    /// What to say once it is over.
    fn ending(&self, table: &TableOf<Self>) -> Ending;
}

/// What has happened. The table already shows the game after it.
pub(crate) enum Change<Effect> {
    /// A placeholder is on the table, until the worker has found a board.
    Dealing,
    /// Another game is on the table, new or resumed.
    Started,
    /// A move was made, or a replay went on by one.
    Moved(Effect),
    /// The same game is at another move.
    Jumped,
    /// After a move: the goal is met and counted, and the game goes on.
    GoalReached,
    /// After a move: the game is over and counted.
    Ended,
    /// The page was hidden, when no move can be made, and is shown again.
    Resumed,
}

#[derive(Default)]
pub(crate) struct Ending {
    /// A word or two.
    pub(crate) title: String,
    /// A short sentence. The table adds whether it was helped, or a best.
    pub(crate) detail: String,
    /// The result for sharing, which spoils nothing.
    pub(crate) to_share: String,
    /// The label of the next step, where the view has a stand-in for it.
    pub(crate) next: Option<&'static str>,
}
