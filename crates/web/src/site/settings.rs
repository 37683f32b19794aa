//! The site's own settings, on Results. Being a widget is all it takes to have them remembered.

use std::convert::Infallible;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlFormElement};

use crate::shell::{Detail, Host, Hud, Widget, bindings, dom, settings};

bindings! {
    root "form.settings";
}

struct Settings;

pub(super) fn mount() {
    let Some(host) = Host::mount(ROOT, |_| Settings) else { return };
    // An import may have brought some, or they may all have been removed.
    host.on(&dom::window(), "storage", |host, _: &Event| {
        host.root().unchecked_ref::<HtmlFormElement>().reset();
        host.controls().restore();
        settings::apply_theme();
    });
}

impl Widget for Settings {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Detail) {}

    fn show(&self, _: &mut Hud) {}
}
