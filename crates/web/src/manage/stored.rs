//! Looking through what is stored, removing it, and putting it back.

use games_core::{
    session::Place,
    store::{
        Progress, Summary,
        archive::{PastGame, Store},
        backup::{BackupError, Removal},
        list_saves,
    },
};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, KeyboardEvent};

use super::{
    latest,
    lists::{Lists, PAGE},
    rows::{self, button, row},
    seals, wording,
};
use crate::{
    history::{IndexedDb, with_store},
    shell::{
        Detail, Host, Hud, Node, Widget, address, bindings, dialog, dom, guard, notice, storage,
    },
    site::{Listed, catalogue, wording as labels},
};

bindings! {
    root ".stored";
    actions {
        ChooseGame = "stored-game",
        MoreGames = "more-games",
        MoreResults = "more-results",
        RemoveEverything = "remove-everything",
        EmptyBin = "empty-bin",
    }
    unlisted_actions {
        RemoveGame = "remove-game",
        RemoveResult = "remove-result",
        Review = "review",
        PutBack = "put-back",
    }
    fields {
        HOLDINGS = "holdings",
        IN_PROGRESS = "in-progress",
        PAST = "past",
        REMOVALS = "removals",
        OUTCOME = "stored-outcome",
    }
    flags {
        HAS_NOTHING = "has-nothing",
        HAS_GAMES = "has-games",
        HAS_RESULTS = "has-results",
        HAS_MORE_GAMES = "has-more-games",
        HAS_MORE_RESULTS = "has-more-results",
        HAS_REMOVALS = "has-removals",
    }
    controls { GAME = "stored-game", }
}

struct Stored {
    host: Host<Self>,
    /// `None` until they have been read, or if they cannot be.
    lists: Option<Lists>,
    games_shown: usize,
    results_shown: usize,
    outcome: String,
    reading: Reading,
    is_changing: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Idle,
    Busy,
    /// Something has changed since this reading began.
    Outdated,
}

pub(super) fn mount() {
    let create = |host| Stored {
        host,
        lists: None,
        games_shown: PAGE,
        results_shown: PAGE,
        outcome: String::new(),
        reading: Reading::Idle,
        is_changing: false,
    };
    let Some(host) = Host::mount(ROOT, create) else { return };
    for event in ["storage", "pageshow", "visibilitychange"] {
        host.on(&dom::window(), event, |host, _: &Event| host.update(Stored::read));
    }
    host.on(&dom::window(), seals::FOUND, |host, _: &Event| host.show());
    // A key that is held down would remove one row after another.
    host.on(host.root(), "keydown", |_, event: &KeyboardEvent| {
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
    });
    host.update(Stored::read);
}

impl Widget for Stored {
    type Action = Action;

    fn act(&mut self, action: Action, detail: &Detail) {
        match action {
            Action::ChooseGame => (self.games_shown, self.results_shown) = (PAGE, PAGE),
            Action::MoreGames => self.games_shown += PAGE,
            Action::MoreResults => self.results_shown += PAGE,
            _ if self.is_changing || guard::is_guarded(self.host.root()) => {}
            Action::Review => {
                let Some(Lists { game, past, .. }) = &self.lists else { return };
                return latest::review(game, past.get(detail.key));
            }
            Action::RemoveGame => self.remove_game(detail.key),
            Action::RemoveResult => self.remove_result(detail.key),
            Action::RemoveEverything => {
                dialog::close_all();
                let remove = async |store: &mut Store<'_, _>| {
                    Ok(store.remove_everything("Everything".into()).await?)
                };
                self.change(wording::removed("Everything"), remove);
            }
            Action::PutBack => {
                let number = detail.key as u32;
                self.change("It is back.".into(), async move |store| store.put_back(number).await);
            }
            Action::EmptyBin => {
                dialog::close_all();
                self.change("Deleted for good.".into(), async |store| {
                    Ok(store.empty_bin().await?)
                });
            }
        }
        self.read();
    }

    fn show(&self, hud: &mut Hud) {
        hud.text(OUTCOME, &self.outcome);
        let Some(lists) = &self.lists else { return };
        let Lists { game, in_progress, past, removals, .. } = lists;
        hud.text(HOLDINGS, wording::holdings(lists.holdings, lists.has_archive));
        hud.flag(HAS_NOTHING, in_progress.is_empty() && past.is_empty());
        hud.flag(HAS_GAMES, !in_progress.is_empty());
        hud.flag(HAS_RESULTS, !past.is_empty());
        // At the end of a list its button stays, and so keeps the focus.
        hud.flag(HAS_MORE_GAMES, in_progress.len() > PAGE);
        hud.flag(HAS_MORE_RESULTS, past.len() > PAGE);
        hud.enable(Action::MoreGames, in_progress.len() > self.games_shown);
        hud.enable(Action::MoreResults, past.len() > self.results_shown);
        hud.flag(HAS_REMOVALS, !removals.is_empty());

        let games = in_progress.iter().take(self.games_shown).enumerate();
        hud.nodes(
            IN_PROGRESS,
            games.map(|(index, (slot, progress))| game_row(game, slot, progress, index)).collect(),
        );
        let results = past.iter().take(self.results_shown).enumerate();
        let row = |(index, past)| {
            rows::result(game, past, index, Action::Review, Some(Action::RemoveResult))
        };
        hud.nodes(PAST, results.map(row).collect());
        hud.nodes(REMOVALS, removals.iter().map(removal_row).collect());
    }
}

impl Stored {
    fn read(&mut self) {
        match self.reading {
            Reading::Idle if dom::document().hidden() => return,
            Reading::Idle => self.reading = Reading::Busy,
            Reading::Busy | Reading::Outdated => return self.reading = Reading::Outdated,
        }
        if self.lists.as_ref().is_none_or(|lists| lists.holdings == Default::default()) {
            self.choose_game_with_something();
        }
        let (host, game, results) =
            (self.host.clone(), self.host.controls().text(GAME), self.results_shown);
        spawn_local(async move {
            let lists = Lists::read(game, results).await;
            let had_focus = dom::has_focus_within(host.root());
            host.update(|stored| {
                match lists {
                    Ok(lists) => stored.lists = Some(lists),
                    Err(_) => stored.outcome = wording::CUT_OFF.into(),
                }
                if std::mem::replace(&mut stored.reading, Reading::Idle) == Reading::Outdated {
                    stored.read();
                }
            });
            // The button that was pressed may have gone with its row.
            let is_hidden =
                dom::document().active_element().is_some_and(|focus| !dom::is_visible(&focus));
            if had_focus && (is_hidden || !dom::has_focus_within(host.root())) {
                host.find(OUTCOME.part).iter().for_each(dom::focus);
            }
        });
    }

    fn choose_game_with_something(&self) {
        let has_something = |game: &str| {
            let saves = list_saves(&storage::local(), game);
            Summary::of(&storage::local(), game).played() > 0
                || saves.iter().any(|(_, save)| save.is_under_way())
        };
        let chosen = self.host.controls().text(GAME);
        let mut games =
            [chosen].into_iter().chain(Listed::on_page().into_iter().map(|game| game.slug));
        if let Some(game) = games.find(|game| has_something(game)) {
            self.host.controls().set(GAME, &game);
        }
    }

    fn remove_game(&mut self, index: usize) {
        let Some(Lists { game, in_progress, .. }) = &self.lists else { return };
        let Some((slot, progress)) = in_progress.get(index) else { return };
        let label = wording::of_game(game, &labels::game_in_progress(slot, progress));
        let (game, slot) = (game.clone(), slot.clone());
        self.change(wording::removed(&label), async move |store| {
            Ok(store.remove_game(&game, &slot, label).await?)
        });
    }

    fn remove_result(&mut self, index: usize) {
        let Some(Lists { game, past, .. }) = &self.lists else { return };
        let Some(PastGame { result, .. }) = past.get(index) else { return };
        let label = wording::of_game(game, &wording::result(game, result).join(", "));
        let (game, result) = (game.clone(), result.clone());
        self.change(wording::removed(&label), async move |store| {
            Ok(store.remove_result(&game, &result, label).await?)
        });
    }

    /// Changes the store, and says `done` if that works.
    fn change(
        &mut self,
        done: String,
        work: impl AsyncFnOnce(&mut Store<IndexedDb>) -> Result<(), BackupError> + 'static,
    ) {
        (self.is_changing, self.outcome) = (true, "Working…".into());
        let host = self.host.clone();
        spawn_local(async move {
            let failed =
                |cause| format!("That could not be done, because {cause}. Nothing has been lost.");
            let outcome = with_store(work).await.map_or_else(failed, |()| done);
            // The line that keeps it may be far below the row that was pressed.
            notice::flash(&outcome);
            host.update(|stored| (stored.is_changing, stored.outcome) = (false, outcome));
            // The next row moves up under the finger.
            guard::renew(host.root());
            storage::announce_change();
        });
    }
}

fn game_row(game: &str, slot: &str, progress: &Progress, index: usize) -> Node {
    let (name, path) = (
        labels::game_in_progress(slot, progress),
        catalogue::path_to_continue(game, &Place::of_slot(slot)),
    );
    let link = Node::new("a").with("href", address::of(&path)).text(&name);
    row(link, &wording::time_played(progress), [button(Action::RemoveGame, index, "Remove", &name)])
}

fn removal_row(Removal { number, label, date }: &Removal) -> Node {
    let put_back = button(Action::PutBack, *number as usize, "Put back", label);
    row(Node::new("span").text(label), &wording::removed_on(*date), [put_back])
}
