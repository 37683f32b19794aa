//! Under each game's charts: its latest few games, with their seals and the way to their reviews.

use games_core::{session::Place, store::archive::PastGame};
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use super::{rows, seals};
use crate::{
    history::with_store,
    shell::{Detail, Host, Hud, Widget, address, bindings, dom, links},
};

const LATEST: usize = 3;

bindings! {
    root ".latest";
    actions {}
    unlisted_actions { Review = "review", }
    fields { GAMES = "latest", }
}

struct Latest {
    game: String,
    past: Vec<PastGame>,
}

pub(super) fn mount() {
    for root in dom::find_all(&dom::page(), &ROOT.selector()) {
        let game = root.get_attribute("data-game").unwrap_or_default();
        let host = Host::mount_on(root, |_| Latest { game, past: Vec::new() });
        host.on(&dom::window(), "storage", |host, _: &Event| read(host.clone()));
        host.on(&dom::window(), seals::FOUND, |host, _: &Event| host.show());
        read(host);
    }
}

fn read(host: Host<Latest>) {
    let game = host.root().get_attribute("data-game").unwrap_or_default();
    spawn_local(async move {
        let past = with_store(async |store| {
            let _ = store.file().await;
            store.past_games(&game, LATEST).await
        });
        let past = past.await.unwrap_or_default();
        host.update(|latest| latest.past = past);
    });
}

/// Opens a kept game's review, on its game's page.
pub(super) fn review(game: &str, past: Option<&PastGame>) {
    if let Some(attempt) = past.and_then(|past| past.record.as_ref()) {
        let page = format!("{}?review=1", address::path_of(game, &Place::Free));
        links::write_json(page, attempt, Box::new(|path| address::go(&path)));
    }
}

impl Widget for Latest {
    type Action = Action;

    fn act(&mut self, Action::Review: Action, detail: &Detail) {
        review(&self.game, self.past.get(detail.key));
    }

    fn show(&self, hud: &mut Hud) {
        let row = |(index, past)| rows::result(&self.game, past, index, Action::Review, None);
        hud.nodes(GAMES, self.past.iter().enumerate().map(row).collect());
    }
}
