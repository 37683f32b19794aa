//! Short names for the parts of the DOM that are used everywhere.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt, prelude::Closure};
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// The `<html>` element.
pub fn page() -> Element {
    document().document_element().unwrap_throw()
}

pub fn find(within: &Element, selector: &str) -> Option<Element> {
    within.query_selector(selector).ok()?
}

pub fn find_all(within: &Element, selector: &str) -> Vec<Element> {
    let found = within.query_selector_all(selector).unwrap_throw();
    (0..found.length()).filter_map(|index| found.get(index)).map(JsCast::unchecked_into).collect()
}

/// The nearest match around the place where an event happened.
pub fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Listens for as long as the page lives. The handler may call `prevent_default`.
pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handle: impl Fn(&E) + 'static) {
    // Not generic, so that every listener shares one copy of it.
    fn attach(target: &EventTarget, name: &'static str, handle: Box<dyn Fn(&Event)>) {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, name, options, handle).forget();
    }
    attach(target, name, Box::new(move |event| handle(event.unchecked_ref())));
}

/// Calls back with a promise's value or error. `async` would put an executor on every page.
pub fn when_settled(promise: &Promise, then: impl Fn(Result<JsValue, JsValue>) + 'static) {
    let then: Rc<dyn Fn(_)> = Rc::new(then);
    let [kept, broken] = [Ok, Err].map(|outcome| {
        let then = then.clone();
        Closure::<dyn FnMut(JsValue)>::new(move |value| then(outcome(value)))
    });
    let _ = promise.then2(&kept, &broken);
    kept.forget();
    broken.forget();
}

/// Calls back once the next frame is on the screen. A hidden page has none, and does not wait.
pub fn after_next_frame(then: impl FnOnce() + 'static) {
    let later = move || drop(Timeout::new(0, then).forget());
    if document().hidden() {
        later();
    } else {
        let _ = window().request_animation_frame(Closure::once_into_js(later).unchecked_ref());
    }
}

pub fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn set_property(object: &JsValue, name: &str, value: impl Into<JsValue>) {
    let _ = js_sys::Reflect::set(object, &name.into(), &value.into());
}

/// Sets an attribute, or removes it if there is no value.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    let _ = match value {
        // The Content-Security-Policy forbids the attribute but allows the object.
        Some(css) if name == "style" => {
            return set_property(&property(element, name), "cssText", css);
        }
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

pub fn focus(element: &Element) {
    let _ = element.unchecked_ref::<HtmlElement>().focus();
}

pub fn has_focus_within(element: &Element) -> bool {
    element.contains(document().active_element().as_deref())
}

/// Whether a media query holds.
pub fn media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// The computed value of a CSS property.
pub fn style(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
}

pub fn is_visible(element: &Element) -> bool {
    style(element, "visibility") == "visible" && matches!(element.closest("[hidden]"), Ok(None))
}

/// Sends an event of this name to whatever listens on the window.
pub fn announce(name: &str) {
    if let Ok(event) = Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}
