//! A widget's buttons and form controls, which are declared in its HTML.
//!
//! | Attribute | Meaning |
//! | --- | --- |
//! | `data-act`, `data-value` | a button or form that sends an action |
//! | `name` | a control; a change sends the action of that name, or its `data-on-change` |
//! | `data-setting="SCOPE"` | that control is remembered |
//! | `data-open="ID"` | a button that opens a dialog |

use std::str::FromStr;

use web_sys::{Element, Event, EventInit};

use super::{Choice, Control, Detail, Dialog, dialog, dom, settings};

/// A button was pressed, a form sent or a control changed.
pub(super) struct Sent {
    pub(super) action: String,
    pub(super) detail: Detail,
}

impl Sent {
    fn by(element: &Element, action: String, value: String) -> Self {
        let key = attribute(element, "data-value").parse().unwrap_or_default();
        Self { action, detail: Detail { value, key } }
    }
}

/// Reads and sets form controls.
#[derive(Clone)]
pub struct Controls {
    root: Element,
}

impl Controls {
    /// Takes charge of the controls under `root`.
    pub(super) fn new(root: Element) -> Self {
        Self { root }
    }

    /// Puts remembered values back in them.
    pub fn restore(&self) {
        for control in dom::find_all(&self.root, "[data-setting]") {
            let (scope, name) = (attribute(&control, "data-setting"), attribute(&control, "name"));
            if let Some(value) = settings::get(&scope, &name) {
                write(&control, &value);
            }
        }
    }

    pub fn text(&self, control: Control) -> String {
        let chosen = control.part.selector() + ":is(:not([type=radio]), :checked)";
        dom::find(&self.root, &chosen).map(|control| read(&control)).unwrap_or_default()
    }

    pub fn parse<T: FromStr>(&self, control: Control) -> Option<T> {
        self.text(control).trim_ascii().parse().ok()
    }

    pub fn is_on(&self, control: Control) -> bool {
        self.text(control) == "on"
    }

    /// What is chosen, or `None` on a page without that control.
    pub fn chosen<T: Copy + PartialEq>(&self, choice: Choice<T>) -> Option<T> {
        choice.meaning_of(&self.text(choice.control))
    }

    /// Changes what a control shows. It sends no action and is not remembered.
    pub fn set(&self, control: Control, value: &str) {
        for element in dom::find_all(&self.root, &control.part.selector()) {
            write(&element, value);
        }
    }

    /// Sets a control as the player would, so that the widget around it gets its action.
    pub fn send(&self, control: Control, value: &str) {
        let options = EventInit::new();
        options.set_bubbles(true);
        if let Some(element) = dom::find(&self.root, &control.part.selector())
            && let Ok(event) = Event::new_with_event_init_dict("input", &options)
        {
            write(&element, value);
            let _ = element.dispatch_event(&event);
        }
    }

    /// Like [`set`](Self::set). It does nothing if no option has that meaning.
    pub fn choose<T: Copy + PartialEq>(&self, choice: Choice<T>, meaning: T) {
        if let Some(value) = choice.value_of(meaning) {
            self.set(choice.control, value);
        }
    }

    /// Sets a slider and its upper end together, since either limits the other.
    pub fn set_range(&self, control: Control, value: usize, most: usize) {
        for slider in dom::find_all(&self.root, &control.part.selector()) {
            dom::set_property(&slider, "max", most);
            dom::set_property(&slider, "value", value);
        }
    }
}

impl Dialog {
    pub fn open(self) {
        dialog::open(self.id);
    }

    pub fn is_open(self) -> bool {
        dom::document().get_element_by_id(self.id).is_some_and(|it| it.has_attribute("open"))
    }
}

/// The action of a click, after opening the dialog that it asks for.
pub(super) fn clicked(event: &Event) -> Option<Sent> {
    let button = dom::around(event, "button:not([aria-disabled])")?;
    if let Some(dialog) = button.get_attribute("data-open") {
        dialog::open(&dialog);
    }
    Some(Sent::by(&button, button.get_attribute("data-act")?, attribute(&button, "data-value")))
}

pub(super) fn submitted(event: &Event) -> Option<Sent> {
    let form = dom::around(event, "form[data-act]")?;
    event.prevent_default();
    Some(Sent::by(&form, attribute(&form, "data-act"), String::new()))
}

/// The action of a changed control, after remembering its value.
pub(super) fn changed(event: &Event) -> Option<Sent> {
    let control = dom::around(event, "[name]")?;
    let (name, value) = (attribute(&control, "name"), read(&control));
    if let Some(scope) = control.get_attribute("data-setting") {
        settings::set(&scope, &name, &value);
    }
    Some(Sent::by(&control, control.get_attribute("data-on-change").unwrap_or(name), value))
}

fn attribute(element: &Element, name: &str) -> String {
    element.get_attribute(name).unwrap_or_default()
}

fn read(control: &Element) -> String {
    match attribute(control, "type").as_str() {
        "checkbox" if dom::property(control, "checked").is_truthy() => "on".into(),
        "checkbox" => "off".into(),
        _ => dom::property(control, "value").as_string().unwrap_or_default(),
    }
}

fn write(control: &Element, value: &str) {
    match attribute(control, "type").as_str() {
        "checkbox" => dom::set_property(control, "checked", value == "on"),
        "radio" => dom::set_property(control, "checked", value == read(control)),
        _ => {
            let before = read(control);
            dom::set_property(control, "value", value);
            // A list goes blank when given a choice that it does not have.
            if dom::property(control, "selectedIndex") == -1 {
                dom::set_property(control, "value", before);
            }
        }
    }
}
