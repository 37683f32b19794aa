use games_core::review::{Report, ReportedMoment};

use super::{line, wording};
use crate::review::keeping::keep_mistakes;
use crate::shell::{
    Detail, Host, Hud, Node, Widget, address, bindings, dialog, dom,
    judging::{self, Answer, Question},
    notice,
    worker::Request,
};

bindings! {
    root ".play .table";
    actions {
        /// The table starts the replay. This then stops it at the first moment.
        Open = "replay",
        /// With these two the player takes charge of the replay.
        Scrub = "scrub",
        Toggle = "toggle-replay",
        Earlier = "earlier-moment",
        Later = "later-moment",
    }
    unlisted_actions {
        Choose = "choose-moment",
    }
    fields {
        SUMMARY = "review-summary",
        CARD = "moment",
        LINE = "line",
        CAPTION = "line-caption",
        FIGURES = "review-figures",
        KEY_MOMENTS = "key-moments",
        OTHER_MOMENTS = "other-moments",
        OTHERS_TITLE = "others-title",
        METHOD = "method",
    }
    flags {
        CLEAN = "clean",
        HAS_OTHERS = "other-moments",
    }
    controls { MOMENT = "moment", }
}

struct Review {
    host: Host<Self>,
    /// The JSON of the game that the report is of.
    attempt: String,
    report: Report,
    request: Option<Request>,
    /// The moment at which the replay stands.
    shown: Option<ReportedMoment>,
    /// Whether to go to the first moment as soon as there is one.
    wants_first: bool,
}

pub(in crate::review) fn mount() {
    let create = |host| {
        let (attempt, report, request, shown) = Default::default();
        let wants_first = address::query("review").is_some();
        Review { host, attempt, report, request, shown, wants_first }
    };
    let watched = ["data-attempt", "data-review", "data-stride"];
    Host::mount_beside(ROOT, &watched, create, Review::follow_table);
}

impl Review {
    fn of_table(&self, attribute: &str) -> String {
        self.host.root().get_attribute(attribute).unwrap_or_default()
    }

    /// How many moves the replay has made.
    fn cursor(&self) -> usize {
        self.of_table("data-stride").split(' ').next().and_then(|it| it.parse().ok()).unwrap_or(0)
    }

    fn follow_table(&mut self) {
        let attempt = self.of_table("data-attempt");
        if attempt != self.attempt {
            self.ask(attempt);
        }
        let (state, cursor) = (self.of_table("data-review"), self.cursor());
        self.shown.take_if(|moment| state != "stopped" || moment.index != cursor);
        let first = self.report.moments.iter().find(|moment| moment.is_key);
        let first = first.filter(|_| self.wants_first && !state.is_empty());
        let here = self.report.moments.iter().find(|moment| moment.index == cursor);
        let here = here.filter(|_| state == "stopped" && self.shown.is_none());
        self.go_to(first.or(here).cloned());
        self.wants_first &= state.is_empty() || self.report.percent < 100;
    }

    fn ask(&mut self, attempt: String) {
        let host = self.host.clone();
        let on_answer = move |answer| host.update(|review| review.receive(answer));
        let question = (!attempt.is_empty()).then(|| Question::Report(attempt.clone()));
        self.request = question.map(|question| judging::ask(&question, on_answer));
        (self.attempt, self.report, self.shown) = (attempt, Report::default(), None);
    }

    fn receive(&mut self, answer: Answer) {
        let Answer::Report(report) = answer else { return };
        if report.is_clean {
            notice::say_more(wording::CLEAN);
        }
        if report.percent >= 100 {
            keep_mistakes(self.host.root(), &self.attempt, &report);
        }
        self.report = report;
        self.follow_table();
    }

    /// Where the moment on show is in the report. One move can have several.
    fn shown_place(&self) -> Option<usize> {
        let shown = self.shown.as_ref()?;
        self.report.moments.iter().position(|it| (it.index, &it.text) == (shown.index, &shown.text))
    }

    /// How many moments the first so many moves have.
    fn moments_within(&self, played: usize) -> usize {
        self.report.moments.partition_point(|moment| moment.index < played)
    }

    fn earlier(&self) -> Option<&ReportedMoment> {
        let end = self.shown_place().unwrap_or_else(|| self.moments_within(self.cursor()));
        self.report.moments[..end].iter().rfind(|moment| moment.is_key)
    }

    fn later(&self) -> Option<&ReportedMoment> {
        let start = match self.shown_place() {
            Some(place) => place + 1,
            None => self.moments_within(self.cursor() + usize::from(self.shown.is_some())),
        };
        self.report.moments[start..].iter().find(|moment| moment.is_key)
    }

    fn go_to(&mut self, moment: Option<ReportedMoment>) {
        let Some(moment) = moment else { return };
        self.host.controls().send(MOMENT, &format!("{} {}", moment.index, moment.sketch));
        notice::say(&format!("{} {}", wording::heading(&moment), moment.text));
        (self.shown, self.wants_first) = (Some(moment), false);
    }

    fn card(&self) -> Vec<Node> {
        let Some(moment) = &self.shown else {
            let summary = Node::new("b").text(wording::summary(&self.report));
            return vec![summary, Node::plain(format!(" {}", wording::invitation(&self.report)))];
        };
        let more = (!(moment.detail.is_empty() && moment.topic.is_empty()))
            .then(|| Node::new("u").text("More"));
        sentence(moment).into_iter().chain(more).collect()
    }

    fn rows(&self, are_key: bool) -> Vec<Node> {
        let shown = self.shown_place();
        let row = |(place, moment): (usize, &ReportedMoment)| {
            let is_shown = shown == Some(place);
            let button = Node::button(Action::Choose, place).with("aria-current", is_shown);
            let detail =
                (!moment.detail.is_empty()).then(|| Node::new("small").text(&moment.detail));
            Node::new("li")
                .child(button.children(sentence(moment)).children(detail))
                .children(practice(moment))
        };
        let moments = self.report.moments.iter().enumerate();
        moments.filter(|(_, moment)| moment.is_key == are_key).map(row).collect()
    }
}

/// A link to the topic that a moment names.
fn practice(moment: &ReportedMoment) -> Option<Node> {
    let game = dom::page().get_attribute("data-game").filter(|_| !moment.topic.is_empty())?;
    Some(
        Node::new("a")
            .class("button topic")
            .with("href", address::of_topic(&game, &moment.topic))
            .text("Practise this"),
    )
}

fn sentence(moment: &ReportedMoment) -> [Node; 2] {
    let heading = Node::new("b").with("data-severity", wording::severity(moment.severity));
    [heading.text(wording::heading(moment)), Node::plain(format!(" {} ", moment.text))]
}

impl Widget for Review {
    type Action = Action;

    fn act(&mut self, action: Action, detail: &Detail) {
        let moment = match action {
            Action::Open => {
                self.wants_first = true;
                return self.follow_table();
            }
            Action::Scrub | Action::Toggle => return self.wants_first = false,
            Action::Earlier => self.earlier(),
            Action::Later => self.later(),
            Action::Choose => self.report.moments.get(detail.key).inspect(|_| dialog::close_all()),
        };
        self.go_to(moment.cloned());
    }

    fn show(&self, hud: &mut Hud) {
        let report = &self.report;
        hud.flag(CLEAN, report.is_clean);
        hud.attribute(ROOT, "data-clean", report.is_clean.then_some(""));
        hud.text(SUMMARY, wording::summary(report));
        if self.of_table("data-review").is_empty() {
            return hud.nodes(LINE, Vec::new());
        }
        hud.nodes(CARD, self.card());
        hud.enable(Action::Earlier, self.earlier().is_some());
        hud.enable(Action::Later, self.later().is_some());
        hud.nodes(LINE, line::drawing(report));
        hud.text(CAPTION, &report.caption);
        let figure = |(label, value): &(String, String)| {
            let parts =
                [Node::new("span").text(label), Node::plain(" "), Node::new("b").text(value)];
            Node::new("p").class("stat").children(parts)
        };
        hud.nodes(FIGURES, report.figures.iter().map(figure).collect());
        hud.nodes(KEY_MOMENTS, self.rows(true));
        hud.nodes(OTHER_MOMENTS, self.rows(false));
        hud.flag(HAS_OTHERS, report.moments.iter().any(|moment| !moment.is_key));
        hud.text(OTHERS_TITLE, wording::others(report));
        hud.text(METHOD, wording::method(report));
    }
}
