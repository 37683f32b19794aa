//! Opening and closing dialogs.
//!
//! On a slow phone, the press, the dialog's layout and the restyling of the page behind it are each
//! enough for one task. So a dialog counts as open at once, and is shown two tasks later.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};

use super::dom;

/// A `<template>` in the dialog, which spares the page's start many controls, is filled in now.
pub(super) fn open(id: &str) {
    // Every widget around a button hears its click.
    let is_closed = |dialog: &Element| !dialog.has_attribute("open");
    let Some(dialog) = dom::document().get_element_by_id(id).filter(is_closed) else { return };
    close_all();
    if let Some(template) = dom::find(&dialog, "template") {
        let content = dom::property(&template, "content");
        let _ = template.replace_with_with_node_1(content.unchecked_ref());
    }
    for name in ["hidden", "open"] {
        dom::set_attribute(&dialog, name, Some(""));
    }
    dom::after_next_frame(move || {
        dom::set_attribute(&dialog, "hidden", None);
        // Measuring lays it out. The style sheet keeps it unseen.
        dialog.get_bounding_client_rect();
        Timeout::new(0, || _ = finish_opening()).forget();
    });
}

/// Shows a dialog that is on its way. False if there is none.
pub(super) fn finish_opening() -> bool {
    dom::find(&dom::page(), "dialog[open]:not(:modal)").is_some_and(|dialog| {
        for name in ["hidden", "open"] {
            dom::set_attribute(&dialog, name, None);
        }
        let is_shown = dialog.unchecked_ref::<HtmlDialogElement>().show_modal().is_ok();
        // WebKit gives no focus to a dialog that was unseen until now.
        if let Some(close) = dom::find(&dialog, ":modal:not(:focus-within) button") {
            dom::focus(&close);
        }
        is_shown
    })
}

pub fn is_any_open() -> bool {
    dom::find(&dom::page(), "dialog[open]").is_some()
}

pub fn close_all() {
    for dialog in dom::find_all(&dom::page(), "dialog[open]") {
        dialog.unchecked_ref::<HtmlDialogElement>().close();
    }
}
