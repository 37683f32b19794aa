//! A line that suggests a backup, now and then, to a player whose streak the browser may clear.

use std::convert::Infallible;

use games_core::store::backup::reminder;
use web_sys::Event;

use super::catalogue::{self, Listed};
use crate::shell::{Detail, Host, Hud, Widget, bindings, clock, dom, format, storage};

bindings! {
    root ".reminder";
    fields { STREAK = "streak", }
}

#[derive(Default)]
struct Reminder {
    /// The streak to mention, if today is a day to.
    streak: Option<u32>,
}

pub(super) fn mount() {
    let Some(host) = Host::mount(ROOT, |_| Reminder::default()) else { return };
    host.on(&dom::window(), "storage", |host, _: &Event| consider(host));
    consider(&host);
}

fn consider(host: &Host<Reminder>) {
    let host = host.clone();
    storage::is_persistent(move |is_kept| {
        let (mut desk, today) = (storage::local(), clock::today());
        let streak = catalogue::day_of(&Listed::on_page()).streak.current;
        let is_due = !is_kept && reminder::should_remind(&mut desk, streak, today);
        host.update(|reminder| reminder.streak = is_due.then_some(streak));
    });
}

impl Widget for Reminder {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, hud: &mut Hud) {
        hud.attribute(ROOT, "hidden", self.streak.is_none().then_some(""));
        hud.text(STREAK, format::number(self.streak.unwrap_or(0)));
    }
}
