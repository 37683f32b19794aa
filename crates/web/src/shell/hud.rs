//! The HTML around a board. A widget says how it all should be; only differences reach the page.

use std::fmt::Display;

use games_core::session::Seal;
use web_sys::Element;

use super::{Field, Flag, Node, Part, bindings::Action, dom};

pub struct Hud {
    root: Element,
    attributes: Vec<ShownAttribute>,
    contents: Vec<ShownContents>,
}

struct ShownAttribute {
    part: Part,
    name: &'static str,
    value: Option<String>,
}

struct ShownContents {
    part: Part,
    nodes: Vec<Node>,
}

impl Hud {
    pub(super) fn new(root: Element) -> Self {
        Self { root, attributes: Vec::new(), contents: Vec::new() }
    }

    pub fn text(&mut self, field: Field, text: impl Display) {
        self.set_text(&field, &text);
    }

    // Not generic, so that a page holds it once.
    fn set_text(&mut self, field: &Field, text: &dyn Display) {
        self.nodes(*field, vec![Node::plain(text)]);
    }

    pub fn nodes(&mut self, Field { part }: Field, nodes: Vec<Node>) {
        let shown = self.contents.iter_mut().find(|shown| shown.part == part);
        let old = shown.as_ref().map(|shown| &shown.nodes[..]);
        if old != Some(&nodes) {
            for element in dom::find_all(&self.root, &part.selector()) {
                Node::patch(&element, old.unwrap_or_default(), &nodes);
            }
            match shown {
                Some(shown) => shown.nodes = nodes,
                None => self.contents.push(ShownContents { part, nodes }),
            }
        }
    }

    /// Shows the flag's `data-when` elements and hides its `data-unless` ones, or the reverse.
    pub fn flag(&mut self, flag: Flag, on: bool) {
        self.attribute(flag.shown_when_on(), "hidden", (!on).then_some(""));
        self.attribute(flag.shown_when_off(), "hidden", on.then_some(""));
    }

    /// Greys out an action's buttons. Unlike `disabled`, this does not take focus from them.
    pub fn enable(&mut self, action: impl Action, on: bool) {
        self.attribute(action.buttons(), "aria-disabled", (!on).then_some("true"));
    }

    /// Marks an action's toggle buttons as pressed or not.
    pub fn press(&mut self, action: impl Action, on: bool) {
        self.attribute(action.buttons(), "aria-pressed", Some(if on { "true" } else { "false" }));
    }

    /// Shows a proof line's seal whole, broken or grey.
    pub fn seal(&mut self, line: Part, seal: Seal) {
        let state = match seal {
            Seal::Kept => "kept",
            Seal::Broken => "broken",
            Seal::Pending => "pending",
        };
        self.attribute(line, "data-seal", Some(state));
    }

    /// Sets or removes an attribute. The part may be the widget's own root.
    pub fn attribute(&mut self, part: Part, name: &'static str, value: Option<&str>) {
        let shown =
            self.attributes.iter_mut().find(|shown| shown.part == part && shown.name == name);
        if shown.as_ref().map(|shown| shown.value.as_deref()) != Some(value) {
            let selector = part.selector();
            let root = self.root.matches(&selector).unwrap_or(false).then_some(&self.root);
            for element in dom::find_all(&self.root, &selector).iter().chain(root) {
                dom::set_attribute(element, name, value);
            }
            let value = value.map(String::from);
            match shown {
                Some(shown) => shown.value = value,
                None => self.attributes.push(ShownAttribute { part, name, value }),
            }
        }
    }
}
