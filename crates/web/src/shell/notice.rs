//! Telling the player about something that is no part of a game.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use web_sys::Element;

use super::{Part, bindings, dom};

bindings! {
    root "body";
    parts {
        NOTICE = "#notice",
        NOTICE_TEXT = "#notice-text",
        NOTICE_OF_SAVING = "#notice-of-saving",
        FAILURE = "#failure",
        FAILURE_CAUSE = "#failure-cause",
        FLASH = "#flash",
        SPEECH = "#speech",
    }
}

const FLASH_MS: u32 = 3_000;

fn find(part: Part) -> Option<Element> {
    dom::find(&dom::page(), &part.selector())
}

fn text_of(part: Part) -> String {
    find(part).and_then(|element| element.text_content()).unwrap_or_default()
}

fn fill(part: Part, text: &str) {
    let Some(element) = find(part) else { return };
    // Changing a text node, unlike replacing it, needs no new styles.
    match element.first_child() {
        Some(words) if !text.is_empty() => words.set_text_content(Some(text)),
        _ => element.set_text_content(Some(text)),
    }
}

fn set_visible(banner: Part, visible: bool) {
    if let Some(banner) = find(banner) {
        dom::set_attribute(&banner, "hidden", (!visible).then_some(""));
    }
}

/// The banner has two sentences, so that word of saving never hides another message.
fn fill_notice(sentence: Part, text: &str) {
    if find(NOTICE).is_some_and(|banner| banner.has_attribute("hidden")) {
        // They have been dismissed.
        fill(NOTICE_TEXT, "");
        fill(NOTICE_OF_SAVING, "");
    }
    fill(sentence, text);
    set_visible(NOTICE, !(text_of(NOTICE_TEXT).is_empty() && text_of(NOTICE_OF_SAVING).is_empty()));
}

/// Shows a message until it is dismissed.
pub fn show(text: &str) {
    fill_notice(NOTICE_TEXT, text);
    say(text);
}

/// Shows what is wrong with saving, or takes that back when `text` is empty.
pub(super) fn show_saving(text: &str) {
    fill_notice(NOTICE_OF_SAVING, text);
    say_more(text);
}

pub(super) fn is_showing_saving() -> bool {
    !text_of(NOTICE_OF_SAVING).is_empty()
}

/// Shows a message for a moment.
pub fn flash(text: &str) {
    thread_local!(static CLEAR: Cell<Option<Timeout>> = const { Cell::new(None) });
    fill(FLASH, text);
    CLEAR.set(Some(Timeout::new(FLASH_MS, || fill(FLASH, ""))));
}

/// Says something to a screen reader only.
pub fn say(text: &str) {
    thread_local!(static PADDED: Cell<bool> = const { Cell::new(false) });
    // A live region is silent if its text does not change, as when a move is repeated.
    let padding = if PADDED.replace(!PADDED.get()) { "\u{a0}" } else { "" };
    fill(SPEECH, &format!("{text}{padding}"));
}

/// Adds to what is about to be said, rather than cutting it off.
pub fn say_more(text: &str) {
    say(&format!("{} {text}", text_of(SPEECH)));
}

/// Says that the page cannot go on, and offers to reload it.
pub fn fail(cause: &str) {
    fill(FAILURE_CAUSE, cause);
    set_visible(FAILURE, true);
}

/// Makes panics readable. A bundle that runs on a page begins here.
pub fn install() {
    std::panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
}
