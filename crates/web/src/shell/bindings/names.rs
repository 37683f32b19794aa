//! The kinds of name. Any that is in the HTML goes through `bindings!`, or no test will check it.

/// What a widget can be asked to do.
pub trait Action: Copy + 'static {
    fn named(name: &str) -> Option<Self>;

    fn name(self) -> &'static str;

    /// The buttons that send it.
    fn buttons(self) -> Part {
        Part::with_attribute("data-act", self.name())
    }
}

/// For a widget that has no actions.
impl Action for std::convert::Infallible {
    fn named(_: &str) -> Option<Self> {
        None
    }

    fn name(self) -> &'static str {
        match self {}
    }
}

/// What comes with an [`Action`].
#[derive(Clone, Debug, Default)]
pub struct Detail {
    /// A button's `data-value`, or a control's new value. A checkbox is `on` or `off`.
    pub value: String,
    /// The `data-value` as a number: which of several buttons or controls of one name it was.
    pub key: usize,
}

/// Some of a widget's elements.
#[derive(Clone, Copy, PartialEq)]
pub struct Part {
    key: Option<usize>,
    /// Empty if `name` is a whole selector.
    attribute: &'static str,
    name: &'static str,
}

impl Part {
    pub const fn declared(selector: &'static str) -> Self {
        Self::with_attribute("", selector)
    }

    const fn with_attribute(attribute: &'static str, name: &'static str) -> Self {
        Self { key: None, attribute, name }
    }

    /// Only the one whose `data-value` is `key`.
    pub const fn at(self, key: usize) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn selector(&self) -> String {
        let Self { key, attribute, name } = self;
        let all =
            if attribute.is_empty() { (*name).into() } else { format!("[{attribute}='{name}']") };
        match key {
            Some(key) => format!("{all}[data-value='{key}']"),
            None => all,
        }
    }
}

/// Elements whose contents a widget supplies.
#[derive(Clone, Copy)]
pub struct Field {
    pub part: Part,
}

impl Field {
    pub const fn declared(name: &'static str) -> Self {
        Self { part: Part::with_attribute("data-show", name) }
    }

    /// Only the one whose `data-value` is `key`.
    pub const fn at(self, key: usize) -> Self {
        Self { part: self.part.at(key) }
    }
}

/// A condition that shows some elements and hides others.
#[derive(Clone, Copy)]
pub struct Flag {
    name: &'static str,
}

impl Flag {
    pub const fn declared(name: &'static str) -> Self {
        Self { name }
    }

    pub const fn shown_when_on(self) -> Part {
        Part::with_attribute("data-when", self.name)
    }

    pub const fn shown_when_off(self) -> Part {
        Part::with_attribute("data-unless", self.name)
    }
}

/// A form control.
#[derive(Clone, Copy)]
pub struct Control {
    pub part: Part,
}

impl Control {
    pub const fn declared(name: &'static str) -> Self {
        Self { part: Part::with_attribute("name", name) }
    }

    /// Only the one whose `data-value` is `key`.
    pub const fn at(self, key: usize) -> Self {
        Self { part: self.part.at(key) }
    }

    /// Also the name of the setting that remembers it.
    pub const fn name(self) -> &'static str {
        self.part.name
    }
}

/// A list or a set of radio buttons, with what each of its values means.
#[derive(Clone, Copy)]
pub struct Choice<T: 'static> {
    pub control: Control,
    options: &'static [(&'static str, T)],
}

impl<T: Copy + PartialEq> Choice<T> {
    pub const fn declared(name: &'static str, options: &'static [(&'static str, T)]) -> Self {
        Self { control: Control::declared(name), options }
    }

    pub fn meaning_of(self, value: &str) -> Option<T> {
        self.options.iter().find_map(|&(known, meaning)| (known == value).then_some(meaning))
    }

    pub fn value_of(self, meaning: T) -> Option<&'static str> {
        self.options.iter().find_map(|&(value, known)| (known == meaning).then_some(value))
    }

    /// What the first option means.
    pub fn first(self) -> T {
        let (_, meaning) = self.options[0];
        meaning
    }
}

/// A `<dialog>`.
#[derive(Clone, Copy)]
pub struct Dialog {
    pub id: &'static str,
}

impl Dialog {
    pub const fn declared(id: &'static str) -> Self {
        Self { id }
    }
}
