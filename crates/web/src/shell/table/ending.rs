//! The end of a game: what is said, what comes next, and sharing it.

use games_core::{
    json,
    session::{Phase, Playable},
    store::Origin,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{
    View,
    bindings::{
        ENDING_DETAIL, ENDING_TITLE, FAILED, HAS_NEXT, NEXT, NEXT_DAILY, OVER, ROOT, STOPPED,
    },
    view::{Ending, TableOf},
};
use crate::shell::{
    Hud, notice,
    sound::{self, Cue},
};

pub(super) const NO_BOARD: &str = "No board could be dealt.";

/// The view's ending, with whether the game was helped or a best.
fn with_remark<V: View>(view: &V, table: &TableOf<V>) -> Ending {
    let mut ending = view.ending(table);
    if table.origin() == Origin::Review {
        ending.detail += " It is counted apart.";
    } else if table.is_helped() {
        ending.detail += " With help.";
    } else if table.is_new_best() && !V::Game::AWARDS_MEDALS {
        // Medals stand in for bests, where each board has a par of its own.
        ending.detail += " Your best yet!";
    }
    ending
}

pub(super) fn announce<V: View>(view: &V, table: &TableOf<V>) {
    sound::play(if table.standing().won { Cue::Won(V::FANFARE) } else { Cue::Lost });
    let Ending { title, detail, .. } = with_remark(view, table);
    notice::say_more(&format!("{title}. {detail}"));
}

/// A deal that fails is shown where an ending is, with its own next step.
pub(super) fn show<V: View>(hud: &mut Hud, view: &V, table: &TableOf<V>) {
    let has_failed = table.phase() == Phase::Failed;
    hud.flag(OVER, table.has_ended());
    hud.flag(FAILED, has_failed);
    hud.flag(STOPPED, table.has_ended() || has_failed);
    if has_failed {
        hud.text(ENDING_TITLE, NO_BOARD);
        hud.text(
            ENDING_DETAIL,
            if table.can_bring_back() { "Undo brings back the last." } else { "" },
        );
    } else if table.has_ended() {
        let Ending { title, detail, next, to_share } = with_remark(view, table);
        hud.attribute(ROOT, "data-to-share", Some(&to_share));
        hud.text(ENDING_TITLE, title);
        hud.text(ENDING_DETAIL, detail);
        hud.flag(HAS_NEXT, next.is_some() || !table.is_at_daily());
        hud.text(NEXT, next.unwrap_or("New game"));
    }
    // How it compares, and what to play next, is worked out in the review's bundle.
    let result =
        (table.has_ended() && table.is_counted()).then(|| json::to_string(&table.result()));
    hud.attribute(ROOT, "data-result", result.as_deref());
}

/// After a daily the next step is another daily, and after any other game a new one.
pub(super) fn go_on<V: View>(table: &mut TableOf<V>) {
    match table.stage().find(NEXT_DAILY).filter(|_| table.is_at_daily()) {
        Some(link) => link.unchecked_ref::<HtmlElement>().click(),
        None => table.new_game(V::params(table)),
    }
}
