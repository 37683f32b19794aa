//! The buttons, keys and text that every game has.

use std::rc::Rc;

use games_core::{
    Record, json,
    review::Judged,
    session::{Command, Phase, Place, Seal, Verdict},
};
use web_sys::Event;

use super::{
    TableAction, View,
    bindings::{
        BEGUN, BOARD, EVIDENCE, FAULT, FREE, GUIDE, HAS_GUIDE, HAS_MESSAGE, HAS_MORE_HINT, HELP,
        MESSAGE, MESSAGE_BOX, NEWCOMER, PLACE, PROOF, PROOF_LINE, RACING, REMATCH, REPLACED, ROOT,
        TIME,
    },
    context::Delivery,
    ending,
    page::GamePage,
    sharing,
};
use crate::shell::{
    Detail, Grid, Host, Hud, Input, Key, Painter, Rect, Shortcut, Widget, address,
    bindings::Action, dialog, dom, format, notice, sound,
};

/// Plays a game on this page's table, if it has one.
pub(crate) fn mount<V: View>() {
    // In a release, a game's panics are plain traps, which `watch.js` reports.
    if cfg!(debug_assertions) {
        notice::install();
    }
    sound::install();
    let Some(host) = Host::mount(ROOT, create::<V>) else { return };
    let on = |name, delivery: fn() -> Delivery<V::Game, V::Message>| {
        host.on(&dom::window(), name, move |host, _: &Event| {
            host.update(|page| page.receive(delivery()));
        });
    };
    on("hashchange", || Delivery::AddressChanged);
    on("storage", || Delivery::StorageChanged);
    on("pagehide", || Delivery::Command(Command::Pause));
    on("visibilitychange", || {
        Delivery::Command(if dom::document().hidden() { Command::Pause } else { Command::Resume })
    });
    host.on(&dom::window(), "pageshow", |host, event: &Event| {
        // Only on coming back to the page. At its first showing there is nothing to resume.
        if dom::property(event, "persisted").is_truthy() && !dom::document().hidden() {
            host.update(|page| page.receive(Delivery::Command(Command::Resume)));
        }
    });
}

fn create<V: View>(host: Host<GamePage<V>>) -> GamePage<V> {
    let stage = (*host).clone();
    let deliver = move |delivery| host.update(|page| page.receive(delivery));
    let mut page = GamePage::new(stage, Rc::new(deliver));
    if dom::document().hidden() {
        page.table.apply(Command::Pause);
    }
    page.open_address();
    page.settle();
    page
}

/// One of the table's actions, or one of the game's.
#[derive(Clone, Copy)]
pub(super) enum PageAction<GameAction> {
    Table(TableAction),
    Game(GameAction),
}

impl<GameAction: Action> Action for PageAction<GameAction> {
    fn named(name: &str) -> Option<Self> {
        TableAction::named(name)
            .map(Self::Table)
            .or_else(|| GameAction::named(name).map(Self::Game))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Table(action) => action.name(),
            Self::Game(action) => action.name(),
        }
    }
}

impl<V: View> GamePage<V> {
    fn act_on_table(&mut self, action: TableAction, detail: &Detail) {
        let Self { view, table, .. } = self;
        if let Some(stand_in) = V::stand_in(action, table) {
            return view.act(stand_in, detail, table);
        }
        match action {
            TableAction::Next => ending::go_on::<V>(table),
            TableAction::New => table.new_game(V::params(table)),
            TableAction::Choose => table.choose_game(V::params(table)),
            TableAction::ToggleFault => {
                address::set_query(FAULT.name(), table.controls().is_on(FAULT).then_some("1"));
                table.new_game(V::example_params(table));
            }
            TableAction::Retry => _ = table.apply(Command::Retry),
            TableAction::Undo if table.can_undo() => {
                table.apply(Command::Undo);
                notice::say("Move taken back.");
            }
            TableAction::Undo | TableAction::BringBack => _ = table.apply(Command::BringBack),
            TableAction::Redo => _ = table.apply(Command::Redo),
            TableAction::Restart => {
                dialog::close_all();
                if table.apply(Command::Restart) {
                    notice::say("Back at the start. Undo brings your moves back.");
                }
            }
            TableAction::Hint if table.tell_next_step() => view.hint_advanced(table),
            TableAction::Hint if table.is_playing() || table.has_ended() => view.hint(table),
            TableAction::Hint => {}
            TableAction::Dismiss => {
                table.message.clear();
                table.hint_steps.clear();
                view.dismissed();
                table.is_offer_declined = true;
            }
            TableAction::ShareBoard => sharing::share_board::<V>(table),
            TableAction::ShareReplay => sharing::share_replay::<V>(table),
            TableAction::Replay => table.replay_own_game(),
            TableAction::OpenDrill => {
                Record::from_json(&detail.value)
                    .into_iter()
                    .for_each(|it| _ = table.apply(Command::OpenDrill(it)));
            }
            TableAction::ShowMoment => self.show_moment(&detail.value),
            TableAction::PlayFromHere => table.play_from_here(),
            TableAction::Rematch => _ = table.apply(Command::Rematch),
            TableAction::ToggleReplay => table.toggle_replay(),
            TableAction::Scrub => table.scrub_to(detail.value.parse().unwrap_or_default()),
            TableAction::ChangeSpeed if table.replay_timer.is_some() => table.run_replay(),
            TableAction::ChangeSpeed => {}
            TableAction::CloseReplay => table.close_replay(),
        }
    }

    fn show_moment(&mut self, moment: &str) {
        let Some((index, sketch)) = moment.split_once(' ') else { return };
        if let Ok(index) = index.parse() {
            if !self.table.is_replaying() {
                self.table.apply(Command::Replay);
            }
            self.table.scrub_to(index);
        }
        // The view forgets its last sketch when it hears of the jump.
        self.settle();
        if let Ok(sketch) = json::from_str(sketch) {
            self.view.show_sketch(sketch, &mut self.table);
        }
    }

    /// The action of a key that the view had no use for.
    fn action_of_key(&self, key: &Key) -> Option<TableAction> {
        Some(match (key.letter().filter(|_| !V::SPELLS), key.text.as_str()) {
            (Some('u' | 'z'), _) => TableAction::Undo,
            (Some('y'), _) => TableAction::Redo,
            _ if key.repeat => return None,
            (Some('n'), _) | (_, "F2") => TableAction::New,
            (Some('h'), _) => TableAction::Hint,
            (_, "!") if V::SPELLS => TableAction::Hint,
            (_, "Enter") if self.table.is_guarded(TableAction::Next) => return None,
            (_, "Enter") if self.table.has_ended() => TableAction::Next,
            (_, "Enter") if self.table.phase() == Phase::Failed => TableAction::Retry,
            (_, "Escape") => TableAction::Dismiss,
            _ => return None,
        })
    }

    /// Offers input to the replay or the view, whichever is in charge. True if it was used.
    fn pass_on(&mut self, input: &Input) -> bool {
        let Self { view, table, .. } = self;
        match table.phase() {
            // A drill has its own keys for stepping through.
            Phase::Replaying if table.is_at_drill() => false,
            Phase::Replaying => matches!(input, Input::Key(key) if table.key_in_replay(key)),
            Phase::Dealing => V::TAKES_INPUT_WHILE_DEALING && view.input(input, table),
            Phase::Failed => false,
            Phase::Playing | Phase::Paused | Phase::Ended => view.input(input, table),
        }
    }

    /// Input that means the same in every game. True if it was used.
    fn use_common_input(&mut self, input: &Input) -> bool {
        let action = match input {
            Input::Shortcut(Shortcut::Undo) => Some(TableAction::Undo),
            Input::Shortcut(Shortcut::Redo) => Some(TableAction::Redo),
            Input::Key(key) if key.text == "?" && !key.repeat => {
                self.pass_on(&Input::Away);
                HELP.open();
                return true;
            }
            Input::Key(key) => self.action_of_key(key),
            _ => None,
        };
        action.map(|action| self.act_on_table(action, &Detail::default())).is_some()
    }

    fn show_proof(&self, hud: &mut Hud) {
        let (seal, sentence) = match self.table.phase() {
            Phase::Dealing => (Seal::Pending, self.view.dealing_sentence().into()),
            Phase::Failed => (Seal::Broken, "There is no board to prove.".into()),
            Phase::Playing | Phase::Paused | Phase::Ended | Phase::Replaying => {
                let proof = self.table.proof();
                (proof.seal(), V::proof_sentence(&proof))
            }
        };
        hud.seal(PROOF_LINE, seal);
        hud.text(PROOF, sentence);
        if EVIDENCE.is_open() && !self.table.awaits_board() {
            self.view.show_evidence(hud, &self.table);
        }
    }

    /// Tells the review and the race where the game has got to.
    fn show_stride(&self, hud: &mut Hud) {
        let table = &self.table;
        hud.flag(RACING, table.is_racing && !table.is_replaying());
        hud.flag(REMATCH, table.can_rematch());
        let stride = (table.is_racing || table.is_replaying()).then(|| {
            let (played, headway) = (table.history().played(), table.game().headway());
            format!("{played} {} {headway}", table.played_ms())
        });
        hud.attribute(ROOT, "data-stride", stride.as_deref());
    }

    fn show_message(&self, hud: &mut Hud) {
        let table = &self.table;
        let offers_last =
            table.was_cut_short() && table.message.is_empty() && !table.is_offer_declined;
        let message = if offers_last { "Didn’t mean that?" } else { &table.message };
        let is_under_way = matches!(table.phase(), Phase::Dealing | Phase::Playing | Phase::Paused);
        let guide = if is_under_way { self.view.guide(table) } else { String::new() };
        hud.flag(HAS_GUIDE, message.is_empty() && !guide.is_empty());
        hud.text(GUIDE, guide);
        hud.flag(NEWCOMER, table.is_newcomer());
        hud.attribute(ROOT, "data-newcomer", table.is_newcomer().then_some(""));
        hud.flag(HAS_MESSAGE, !message.is_empty());
        hud.flag(REPLACED, offers_last);
        hud.attribute(MESSAGE_BOX, "data-offer", offers_last.then_some(""));
        hud.flag(HAS_MORE_HINT, !table.hint_steps.is_empty());
        hud.text(MESSAGE, message);
    }
}

impl<V: View> Widget for GamePage<V> {
    type Action = PageAction<V::Action>;

    fn act(&mut self, action: Self::Action, detail: &Detail) {
        // It would hide whatever this has to say.
        notice::flash("");
        self.catch_up();
        match action {
            PageAction::Table(action) => self.act_on_table(action, detail),
            PageAction::Game(action) => self.view.act(action, detail, &mut self.table),
        }
        self.settle();
    }

    fn input(&mut self, input: &Input) -> bool {
        if matches!(
            input,
            Input::Press(_) | Input::Key(_) | Input::Shortcut(_) | Input::Activate(_)
        ) {
            self.catch_up();
        }
        let used = self.pass_on(input) || self.use_common_input(input);
        self.settle();
        used
    }

    fn frame(&mut self) -> bool {
        let is_running = self.view.frame(&mut self.table);
        self.settle();
        is_running
    }

    fn draw(&self, painter: &Painter) {
        self.view.draw(painter, &self.table);
    }

    fn grid(&self, area: Rect) -> Grid {
        self.view.grid(area, &self.table)
    }

    fn show(&self, hud: &mut Hud) {
        let table = &self.table;
        self.show_proof(hud);
        self.show_message(hud);
        hud.attribute(BOARD, "aria-busy", (table.phase() == Phase::Dealing).then_some("true"));
        let clock_ms = table.replay_clock_ms().unwrap_or_else(|| table.played_ms());
        hud.text(TIME, format::clock(if table.awaits_board() { 0 } else { clock_ms }));
        let place = format::place(table.place(), &table.origin(), table.today());
        hud.text(PLACE, V::place_label(place, table));
        hud.flag(FREE, matches!(table.place(), Place::Free | Place::Demo));
        hud.flag(BEGUN, !table.record().moves.is_empty());
        hud.enable(TableAction::Undo, table.can_undo() || table.can_bring_back());
        hud.enable(TableAction::Restart, table.can_undo());
        hud.enable(TableAction::Hint, V::offers_hint(table));
        self.show_stride(hud);
        ending::show(hud, &self.view, table);
        table.show_replay(hud);
        self.view.show(hud, table);
    }
}
