//! Holds every `bindings!` against the pages as they are really rendered.

use std::collections::BTreeSet;

use scraper::{ElementRef, Html, Selector};

const ACTIONS: &str = ":is(button, form)[data-act='NAME'], [data-on-change='NAME'], [name='NAME']:not([data-on-change])";
const CONTROLS: &str = ":is(input, select, textarea)[name]";

/// What one `bindings!` says is in the HTML.
#[derive(Default)]
pub(crate) struct Declared {
    pub(crate) file: &'static str,
    pub(crate) root: &'static str,
    pub(crate) actions: &'static [&'static str],
    pub(crate) fields: &'static [&'static str],
    pub(crate) flags: &'static [&'static str],
    pub(crate) controls: &'static [&'static str],
    pub(crate) choices: &'static [(&'static str, &'static [&'static str])],
    pub(crate) dialogs: &'static [&'static str],
    pub(crate) parts: &'static [&'static str],
}

inventory::collect!(Declared);

impl Declared {
    /// A selector for each name, which must match something under the root on some page.
    fn expected(&self) -> Vec<String> {
        let each = |names: &[&str], selector: &str| -> Vec<String> {
            names.iter().map(|name| selector.replace("NAME", name)).collect()
        };
        let mut selectors = [
            each(self.actions, ACTIONS),
            each(self.fields, "[data-show='NAME']"),
            each(self.flags, "[data-when='NAME'], [data-unless='NAME']"),
            each(self.controls, "[name='NAME']"),
            each(self.dialogs, "dialog#NAME"),
            each(self.parts, "NAME"),
        ]
        .concat();
        for (name, values) in self.choices {
            let option = format!("[name='{name}'][value='NAME'], [name='{name}'] [value='NAME']");
            selectors.extend(each(values, &option));
        }
        selectors
    }

    fn has_control(&self, name: &str) -> bool {
        self.controls.contains(&name) || self.actions.contains(&name) || self.values(name).is_some()
    }

    fn values(&self, name: &str) -> Option<&[&str]> {
        self.choices.iter().find_map(|&(choice, values)| (choice == name).then_some(values))
    }
}

fn selector(text: &str) -> Selector {
    Selector::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn is_under(element: ElementRef, root: &Selector) -> bool {
    let around = element.ancestors().filter_map(ElementRef::wrap);
    std::iter::once(element).chain(around).any(|element| root.matches(&element))
}

/// Names that Rust declares and no page has.
fn missing_from_html(pages: &[(String, Html)], widgets: &[&Declared]) -> BTreeSet<String> {
    let mut problems = BTreeSet::new();
    for widget in widgets {
        let root = selector(widget.root);
        for name in widget.expected().into_iter().chain([widget.root.into()]) {
            let wanted = selector(&name);
            let is_in = |page: &Html| page.select(&wanted).any(|found| is_under(found, &root));
            if !pages.iter().any(|(_, page)| is_in(page)) {
                problems.insert(format!("{}: no page has {name}", widget.file));
            }
        }
    }
    problems
}

/// Names on a page that no widget around them declares.
fn missing_from_rust(address: &str, page: &Html, widgets: &[&Declared]) -> BTreeSet<String> {
    let roots: Vec<Selector> = widgets.iter().map(|widget| selector(widget.root)).collect();
    let mut problems = BTreeSet::new();
    let mut check = |elements: &str, attribute: &str, knows: &dyn Fn(&Declared, &str) -> bool| {
        for element in page.select(&selector(elements)) {
            let name = element.attr(attribute).unwrap_or_default();
            let mut around = widgets.iter().zip(&roots).filter(|(_, root)| is_under(element, root));
            if !around.any(|(widget, _)| knows(widget, name)) {
                problems.insert(format!("{address}: no widget declares {attribute}=\"{name}\""));
            }
        }
    };
    check("[data-act]", "data-act", &|widget, name| widget.actions.contains(&name));
    // Nothing else sends it.
    check("[data-act]:not(button, form)", "data-act", &|_, _| false);
    check("[data-on-change]", "data-on-change", &|widget, name| widget.actions.contains(&name));
    check("[data-show]", "data-show", &|widget, name| widget.fields.contains(&name));
    check("[data-when]", "data-when", &|widget, name| widget.flags.contains(&name));
    check("[data-unless]", "data-unless", &|widget, name| widget.flags.contains(&name));
    check(CONTROLS, "name", &Declared::has_control);
    for widget in widgets {
        for (name, _) in widget.choices {
            let root = widget.root;
            let options =
                format!(":is({root}) :is([name='{name}'][value], [name='{name}'] option)");
            check(&options, "value", &|widget, value| {
                widget.values(name).is_some_and(|values| values.contains(&value))
            });
        }
    }
    for opener in page.select(&selector("[data-open]")) {
        let id = opener.attr("data-open").unwrap_or_default();
        if page.select(&selector(&format!("dialog#{id}"))).next().is_none() {
            problems.insert(format!("{address}: there is no dialog for data-open=\"{id}\""));
        }
    }
    problems
}

fn mismatches(pages: Vec<(String, String)>, widgets: &[&Declared]) -> Vec<String> {
    let parse = |(address, html): (String, String)| (address, Html::parse_document(&html));
    let pages: Vec<(String, Html)> = pages.into_iter().map(parse).collect();
    let unknown =
        pages.iter().flat_map(|(address, page)| missing_from_rust(address, page, widgets));
    missing_from_html(&pages, widgets).into_iter().chain(unknown).collect()
}

#[test]
fn every_name_is_the_same_in_rust_and_in_the_html() {
    let widgets: Vec<&Declared> = inventory::iter::<Declared>().collect();
    let problems = mismatches(xtask::rendered_pages().unwrap(), &widgets);
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

#[test]
fn a_misspelling_on_either_side_is_found() {
    let widget = Declared {
        file: "toy.rs",
        root: "#toy",
        actions: &["reset"],
        fields: &["score"],
        choices: &[("size", &["small"])],
        ..Declared::default()
    };
    let html = r#"<div id="toy"><button data-act="reset"></button><b data-show="score"></b>
        <select name="size"><option value="small"></option></select></div>"#;
    let problems = |html: &str| mismatches(vec![("toy/".into(), html.into())], &[&widget]);
    assert_eq!(problems(html), [""; 0]);
    assert_eq!(
        problems(&html.replace("score", "scroe")),
        ["toy.rs: no page has [data-show='score']", "toy/: no widget declares data-show=\"scroe\""]
    );
    for (right, wrong) in [("reset", "rest"), ("small", "smal"), ("size", "sise")] {
        assert_eq!(problems(&html.replace(right, wrong)).len(), 2, "{wrong}");
    }
    assert_eq!(problems(&format!(r#"{html}<b data-show="score"></b>"#)).len(), 1);
}
