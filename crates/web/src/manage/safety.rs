//! How safe the player's things are in this browser.

use games_core::store::backup::reminder;
use web_sys::Event;

use crate::shell::{Detail, Host, Hud, Widget, bindings, dom, format, storage};

bindings! {
    root ".safety";
    actions { AskToKeep = "keep", }
    fields {
        LAST_BACKUP = "last-backup",
        ANSWER = "answer",
    }
    flags { IS_KEPT = "kept", }
}

struct Safety {
    host: Host<Self>,
    /// Whether the browser has promised not to clear the site.
    is_kept: bool,
    was_refused: bool,
}

pub(super) fn mount() {
    let Some(host) = Host::mount(ROOT, |host| Safety { host, is_kept: false, was_refused: false })
    else {
        return;
    };
    host.on(&dom::window(), "storage", |host, _: &Event| look(host));
    look(&host);
}

fn look(host: &Host<Safety>) {
    let host = host.clone();
    storage::is_persistent(move |is_kept| host.update(|safety| safety.is_kept = is_kept));
}

impl Widget for Safety {
    type Action = Action;

    fn act(&mut self, Action::AskToKeep: Action, _: &Detail) {
        let host = self.host.clone();
        storage::request_persistence(move |is_kept| {
            host.update(|safety| (safety.is_kept, safety.was_refused) = (is_kept, !is_kept));
        });
    }

    fn show(&self, hud: &mut Hud) {
        hud.flag(IS_KEPT, self.is_kept);
        let refusal = "The browser has not agreed. A backup is the sure way.";
        hud.text(ANSWER, if self.was_refused && !self.is_kept { refusal } else { "" });
        match reminder::last_backup(&storage::local()) {
            Some(day) => {
                hud.text(LAST_BACKUP, format!("Your last backup was on {}.", format::date(day)))
            }
            None => hud.text(LAST_BACKUP, "No backup has been made from this browser."),
        }
    }
}
