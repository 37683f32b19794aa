//! The page: each change is kept and checked, and each button asks about the sheet as it stands.

use games_core::words::outside::{Sheet, has_squares};
use web_sys::{Event, KeyboardEvent};

use super::{
    bindings::{
        ANSWER, Action, CAN_BRING_BACK, GRID, GUESSES, HAS_ROWS, HINT_LABEL, IS_BEING_PLAYED, MODE,
        PASTE_FAULT, REPLY, REPLY_BOX, ROOT, ROWS, VERDICT,
    },
    check::Check,
    keeping::Kept,
    reply::Reply,
    tiles, wording,
};
use crate::{
    games::words::{OutsideHint, OutsideReview},
    shell::{
        Detail, Host, Hud, Node, Widget, bindings::Action as _, clock, dom, format, notice, storage,
    },
};

struct YourGame {
    host: Host<Self>,
    kept: Kept,
    check: Check,
    reply: Reply,
    /// The tile that is the tab stop.
    cursor: usize,
    paste_fault: String,
}

pub(super) fn mount() {
    let Some(host) = Host::mount(ROOT, YourGame::new) else { return };
    host.on(host.root(), "keydown", |host, event: &KeyboardEvent| key_down(host, event));
    host.on(&dom::window(), "storage", |host, _: &Event| host.update(YourGame::follow_other_tab));
}

fn key_down(host: &Host<YourGame>, event: &KeyboardEvent) {
    let buttons = Action::CycleTile.buttons();
    let tile = dom::around(event, &buttons.selector())
        .filter(|_| !(event.ctrl_key() || event.meta_key() || event.alt_key()))
        .and_then(|tile| tile.get_attribute("data-value")?.parse().ok());
    let Some(tile) = tile else { return };
    let Some((mark, next)) = tiles::meaning_of(&event.key(), tile) else { return };
    event.prevent_default();
    host.update(|page| {
        if let Some(mark) = mark {
            page.colour(tile, |sheet| sheet.set_mark(tile, mark));
        }
        if let Some(button) = host.find(buttons.at(next)) {
            page.cursor = next;
            dom::focus(&button);
        }
    });
}

impl YourGame {
    fn new(host: Host<Self>) -> Self {
        let (kept, (reply, cursor, paste_fault)) = (Kept::load(), Default::default());
        let page = Self { host, check: Check::of(&kept.sheet), kept, reply, cursor, paste_fault };
        page.fill_controls();
        page
    }

    fn fill_controls(&self) {
        let (controls, sheet) = (self.host.controls(), &self.kept.sheet);
        controls.set(GUESSES, &sheet.guesses);
        controls.set(ANSWER, &sheet.answer);
        controls.choose(MODE, sheet.mode);
    }

    fn follow_other_tab(&mut self) {
        let before = std::mem::replace(&mut self.kept, Kept::load());
        self.check = Check::of(&self.kept.sheet);
        if before.sheet != self.kept.sheet {
            self.reply = Reply::Nothing;
            self.fill_controls();
        }
    }

    /// Checks a sheet that has changed, and says this and then any new verdict.
    fn recheck(&mut self, said: &str) {
        let before = std::mem::replace(&mut self.check, Check::of(&self.kept.sheet));
        (self.reply, self.paste_fault) = Default::default();
        notice::say(said);
        if (&before.verdict, &before.remarks) != (&self.check.verdict, &self.check.remarks) {
            notice::say_more(&format!("{} {}", self.check.verdict, self.check.remarks.join(" ")));
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Sheet)) {
        self.kept.edit(change);
        self.recheck("");
    }

    fn colour(&mut self, tile: usize, change: impl FnOnce(&mut Sheet)) {
        self.kept.edit(change);
        self.cursor = tile;
        self.recheck(&format!("{}.", tiles::label(&self.kept.sheet, tile)));
    }

    fn replace(&mut self, sheet: Sheet, said: &str) {
        self.kept.replace(sheet);
        self.host.controls().set(GRID, "");
        self.fill_controls();
        self.recheck(said);
    }

    /// A grid that is refused stays in its box, where it can be mended.
    fn paste(&mut self, text: &str) {
        let mut sheet = self.kept.sheet.clone();
        match sheet.paste(text) {
            Ok(()) => self.replace(sheet, "The colours are filled in."),
            Err(_) if text.trim().is_empty() => self.paste_fault.clear(),
            Err(cause) => {
                self.paste_fault = format::sentence(cause);
                notice::say(&self.paste_fault);
            }
        }
    }

    /// Whether one of the three questions makes sense of this sheet.
    fn can_ask(&self, question: Action) -> bool {
        self.check.game.as_ref().is_some_and(|game| match question {
            Action::Hint => !game.is_over() && self.check.fault.is_none(),
            Action::Review => !game.rows().is_empty() && self.check.fault.is_none(),
            _ => true,
        })
    }

    fn ask(&mut self, question: Action) {
        let Some(game) = self.check.game.as_ref().filter(|_| self.can_ask(question)) else {
            return;
        };
        game.note_help(clock::session_time(), &mut storage::local());
        let sheet = self.kept.sheet.clone();
        let reply = match (question, std::mem::take(&mut self.reply)) {
            (Action::Hint, Reply::Hint(steps, given)) => {
                let given = steps.len().min(given + 1);
                Reply::Hint(steps, given)
            }
            (Action::Hint, _) => Reply::Awaited {
                _job: self.host.ask(&OutsideHint { sheet }, |page, steps| {
                    page.give(steps.map_or(Reply::NoHint, |steps| Reply::Hint(steps, 1)));
                }),
            },
            (Action::Review, _) => Reply::Awaited {
                _job: self
                    .host
                    .ask(&OutsideReview { sheet }, |page, it| page.give(Reply::Review(it))),
            },
            _ => Reply::WordsLeft(game.words_left()),
        };
        self.give(reply);
    }

    fn give(&mut self, reply: Reply) {
        notice::say(&reply.headline());
        self.reply = reply;
        // On a phone it is below the buttons, which may be at the foot of the screen.
        if let Some(shown) = self.host.find(REPLY_BOX) {
            let height = dom::window().inner_height().ok().and_then(|height| height.as_f64());
            let hidden = shown.get_bounding_client_rect().top() - 0.6 * height.unwrap_or(0.0);
            dom::window().scroll_by_with_x_and_y(0.0, hidden.max(0.0));
        }
    }
}

impl Widget for YourGame {
    type Action = Action;

    fn act(&mut self, action: Action, Detail { value, key }: &Detail) {
        match action {
            // A grid in the wrong box is still a grid.
            Action::TypeGuesses if has_squares(value) => {
                self.fill_controls();
                self.host.controls().set(GRID, value);
                self.paste(value);
            }
            Action::TypeGuesses => self.edit(|sheet| sheet.retype(value)),
            Action::PasteGrid => self.paste(value),
            Action::TypeAnswer => self.edit(|sheet| sheet.answer = value.clone()),
            Action::ChooseMode => {
                self.edit(|sheet| sheet.mode = MODE.meaning_of(value).unwrap_or(sheet.mode));
            }
            Action::CycleTile => self.colour(*key, |sheet| sheet.cycle_mark(*key)),
            Action::Clear => {
                let mut blank = Sheet::default();
                blank.mode = self.kept.sheet.mode;
                self.replace(blank, wording::CLEARED);
            }
            Action::BringBack => {
                self.kept.bring_back();
                self.fill_controls();
                self.recheck(wording::BROUGHT_BACK);
            }
            Action::ListWords | Action::Hint | Action::Review => self.ask(action),
        }
    }

    fn show(&self, hud: &mut Hud) {
        let (sheet, Check { fault, verdict, remarks, .. }) = (&self.kept.sheet, &self.check);
        let suspects = fault.as_ref().map_or(&[][..], |fault| &fault.tiles);
        hud.nodes(ROWS, tiles::rows(sheet, self.cursor, suspects));
        hud.flag(HAS_ROWS, sheet.rows() > 0);
        let verdict =
            Node::new("p").class(if fault.is_some() { "wrong" } else { "" }).text(verdict);
        let remarks = remarks.iter().map(|remark| Node::new("p").class("note").text(remark));
        hud.nodes(VERDICT, [verdict].into_iter().chain(remarks).collect());
        hud.text(PASTE_FAULT, &self.paste_fault);
        hud.flag(CAN_BRING_BACK, self.kept.can_bring_back());
        hud.flag(IS_BEING_PLAYED, self.check.is_being_played);
        hud.enable(Action::Clear, !sheet.is_blank());
        for question in [Action::ListWords, Action::Hint, Action::Review] {
            hud.enable(question, self.can_ask(question));
        }
        hud.text(HINT_LABEL, if self.reply.has_more_hint() { "More" } else { "Hint" });
        hud.nodes(REPLY, self.reply.nodes());
    }
}
