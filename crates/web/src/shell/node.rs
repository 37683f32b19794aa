//! HTML and SVG as values. Text only ever becomes text nodes, so it can never be read as markup.

use std::fmt::Display;

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::Element;

use super::{bindings::Action, dom};

const HTML: &str = "http://www.w3.org/1999/xhtml";
const SVG: &str = "http://www.w3.org/2000/svg";

/// An element to be, or a run of text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// Empty for a run of text.
    tag: &'static str,
    text: String,
    attributes: Vec<(&'static str, String)>,
    children: Vec<Node>,
}

impl Node {
    pub fn new(tag: &'static str) -> Self {
        Self { tag, ..Self::default() }
    }

    /// A run of text.
    pub fn plain(text: impl Display) -> Self {
        Self { text: text.to_string(), ..Self::default() }
    }

    /// A button that sends an action.
    pub fn button(action: impl Action, value: impl Display) -> Self {
        Self::new("button")
            .with("type", "button")
            .with("data-act", action.name())
            .with("data-value", value)
    }

    pub fn with(mut self, attribute: &'static str, value: impl Display) -> Self {
        self.attributes.push((attribute, value.to_string()));
        self
    }

    pub fn class(self, classes: impl Display) -> Self {
        self.with("class", classes)
    }

    pub fn text(self, text: impl Display) -> Self {
        self.child(Self::plain(text))
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Turns the children of `parent`, last made from `old`, into `new`. Elements are changed in
    /// place where they can be, so that focus and a screen reader's place are kept.
    pub fn patch(parent: &Element, old: &[Self], new: &[Self]) {
        if old.is_empty() {
            parent.set_text_content(None);
        }
        let mut next = parent.first_child();
        for (index, node) in new.iter().enumerate() {
            let present = next.take().inspect(|present| next = present.next_sibling());
            match (present, old.get(index)) {
                (Some(present), Some(was)) if was.tag == node.tag => node.update(&present, was),
                (Some(present), _) => drop(parent.replace_child(&node.create(parent), &present)),
                (None, _) => drop(parent.append_child(&node.create(parent))),
            }
        }
        while let Some(surplus) = next {
            next = surplus.next_sibling();
            let _ = parent.remove_child(&surplus);
        }
    }

    fn create(&self, parent: &Element) -> web_sys::Node {
        let created: web_sys::Node = if self.tag.is_empty() {
            dom::document().create_text_node("").unchecked_into()
        } else {
            let in_svg = self.tag == "svg" || parent.namespace_uri().is_some_and(|uri| uri == SVG);
            let namespace = if in_svg { SVG } else { HTML };
            dom::document().create_element_ns(Some(namespace), self.tag).unwrap_throw().into()
        };
        self.update(&created, &Self::new(self.tag));
        created
    }

    fn update(&self, present: &web_sys::Node, was: &Self) {
        if self.text != was.text {
            present.set_text_content(Some(&self.text));
        }
        let element = present.unchecked_ref();
        for (name, _) in &was.attributes {
            if self.attributes.iter().all(|(kept, _)| kept != name) {
                dom::set_attribute(element, name, None);
            }
        }
        for (name, value) in self.attributes.iter().filter(|pair| !was.attributes.contains(pair)) {
            dom::set_attribute(element, name, Some(value));
        }
        if self.children != was.children {
            Self::patch(element, &was.children, &self.children);
        }
    }
}
