//! An experiment on the page. It starts when the reader comes near it.

use wasm_bindgen::{JsCast, prelude::Closure};
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};

use super::{Chart, experiment::Findings};
use crate::shell::{
    Detail, Host, Hud, Widget, bindings, clock, dom, format, notice,
    worker::{self, Request},
};

bindings! {
    root "[data-experiment]";
    actions { RunAgain = "again", }
    fields {
        PROGRESS = "progress",
        SUMMARY = "summary",
        CHARTS = "charts",
    }
    flags { EXHAUSTIVE = "exhaustive", }
}

/// The first run is the same for every reader, so that they can talk about it.
const FIRST_SEED: u64 = 1;
const SEEDS: u64 = 1_000_000;

struct Figure {
    host: Host<Self>,
    seed: u64,
    findings: Findings,
    request: Option<Request>,
}

/// Brings every experiment on the page to life.
pub fn mount() {
    notice::install();
    for root in dom::find_all(&dom::page(), &ROOT.selector()) {
        let host = Host::mount_on(root.clone(), |host| Figure {
            host,
            seed: FIRST_SEED,
            findings: Findings::default(),
            request: None,
        });
        when_near(&root, move || host.update(Figure::run));
    }
}

fn when_near(element: &Element, then: impl Fn() + 'static) {
    let on_change = Closure::<dyn Fn(Vec<IntersectionObserverEntry>, IntersectionObserver)>::new(
        move |entries: Vec<IntersectionObserverEntry>, observer: IntersectionObserver| {
            if entries.iter().any(IntersectionObserverEntry::is_intersecting) {
                observer.disconnect();
                then();
            }
        },
    );
    let options = IntersectionObserverInit::new();
    options.set_root_margin("200px");
    let callback = on_change.into_js_value();
    if let Ok(observer) = IntersectionObserver::new_with_options(callback.unchecked_ref(), &options)
    {
        observer.observe(element);
    }
}

impl Figure {
    fn run(&mut self) {
        let name = self.host.root().get_attribute("data-experiment").unwrap_or_default();
        let host = self.host.clone();
        self.findings.trials = 0;
        self.request = Some(worker::ask_by_name(&name, &self.seed, move |findings| {
            host.update(|figure| figure.receive(findings));
        }));
    }

    fn receive(&mut self, findings: Findings) {
        self.findings = findings;
        if self.is_done() && self.seed != FIRST_SEED {
            notice::say(&self.findings.summary);
        }
    }

    fn is_done(&self) -> bool {
        self.findings.trials > 0 && self.findings.trials == self.findings.planned
    }
}

impl Widget for Figure {
    type Action = Action;

    fn act(&mut self, Action::RunAgain: Action, _: &Detail) {
        self.seed = FIRST_SEED + 1 + clock::fresh_seed() % SEEDS;
        self.run();
    }

    fn show(&self, hud: &mut Hud) {
        let Findings { trials, planned, exhaustive, summary, charts } = &self.findings;
        hud.attribute(ROOT, "aria-busy", (!self.is_done()).then_some("true"));
        if *planned > 0 {
            let so_far = if self.is_done() {
                String::new()
            } else {
                format!("{} of ", format::number(*trials))
            };
            let all = match exhaustive {
                true => format!("{}: every one there is", format::count(*planned, "case")),
                false => format!("{}, seed {}", format::count(*planned, "trial"), self.seed),
            };
            hud.text(PROGRESS, so_far + &all);
            hud.flag(EXHAUSTIVE, *exhaustive);
            hud.text(SUMMARY, summary);
            hud.nodes(CHARTS, charts.iter().map(Chart::node).collect());
        }
    }
}
