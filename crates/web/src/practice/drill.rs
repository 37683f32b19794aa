//! One drill after another on a game's table: the task, the marking, the lesson and what is next.

use games_core::practice::{Answer, Mastery, Posed, Question, Shown, next_to_learn};
use web_sys::KeyboardEvent;

use super::{
    scenes::{self, Scenes},
    source::{Detour, Source},
    wording,
};
use crate::{
    shell::{
        Detail, Host, Hud, Node, Ticket, Widget, address, bindings,
        bindings::Action as _,
        dialog, dom, drilling, guard, notice,
        sound::{self, Cue},
        storage,
        worker::Request,
    },
    site::round,
};

/// Long enough to see one's own move land.
const PAUSE_MS: u32 = 500;

bindings! {
    root "[data-table=drill]";
    actions {
        Earlier = "earlier-scene",
        Later = "later-scene",
        Lesson = "lesson",
        GiveUp = "give-up",
        Dismiss = "dismiss-mistake",
        GoOn = "go-on",
    }
    fields {
        TITLE = "drill-title",
        MARKS = "drill-marks",
        TASK = "task",
        SCENE = "scene",
        GO_ON = "go-on",
    }
    flags {
        ANSWERING = "answering",
        SHOWING = "showing",
        HAS_LESSON = "lesson",
        CAN_DISMISS = "mistake",
        CAN_GO_ON = "can-go-on",
        IS_KNOWN = "known",
    }
    parts {
        BOARD = ".board",
        NEXT_TOPIC = ".next-topic",
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Waiting,
    Answering,
    /// The drill, if it has been dealt, waits behind it.
    Lesson,
    Answered {
        is_right: bool,
    },
    GivenUp,
    Failed,
}

struct Drills {
    host: Host<Self>,
    source: Option<Source>,
    stage: Stage,
    /// While there is one to answer.
    posed: Option<Posed>,
    /// Its record, with the player's moves so far.
    played: String,
    task: String,
    scenes: Scenes,
    request: Option<Request>,
    pause: Option<Ticket>,
}

pub(super) fn mount() {
    let Some(host) =
        Host::mount_beside(ROOT, &["data-attempt"], Drills::open, Drills::follow_table)
    else {
        return;
    };
    host.on(&dom::page(), "keydown", |host, event: &KeyboardEvent| {
        let is_on_control = dom::around(event, "a, button").is_some();
        let action = match event.key().as_str() {
            _ if dialog::is_any_open()
                || event.shift_key()
                || event.alt_key()
                || event.repeat() =>
            {
                return;
            }
            "ArrowLeft" => Action::Earlier,
            "ArrowRight" => Action::Later,
            "Enter" if !is_on_control => Action::GoOn,
            _ => return,
        };
        let button = host.find(action.buttons());
        if button.is_some_and(|button| dom::is_visible(&button) && !guard::is_guarded(&button)) {
            host.update(|drills| drills.act(action, &Detail::default()));
        }
    });
}

impl Drills {
    fn open(host: Host<Self>) -> Self {
        let (source, posed, played, task, scenes, request, pause) = Default::default();
        let mut drills = Self {
            host,
            source,
            stage: Stage::Waiting,
            posed,
            played,
            task,
            scenes,
            request,
            pause,
        };
        match Source::read(&dom::page().get_attribute("data-game").unwrap_or_default()) {
            Ok(source) => {
                let needs_lesson = source.needs_lesson();
                drills.source = Some(source);
                if needs_lesson { drills.ask_for_lesson() } else { drills.ask_for_drill() }
            }
            Err(Detour::Moved(path)) => address::go_instead(&path),
            Err(Detour::Refused(cause)) => drills.fail(cause),
        }
        drills
    }

    fn ask(&mut self, question: Option<Question>) {
        let host = self.host.clone();
        let on_answer = move |answer| host.update(|drills| drills.receive(answer));
        self.request = question.map(|question| drilling::ask(&question, on_answer));
    }

    fn ask_for_drill(&mut self) {
        (self.stage, self.pause) = (Stage::Waiting, None);
        self.ask(self.source.as_ref().map(Source::begin));
    }

    fn ask_for_lesson(&mut self) {
        let topic = self.source.as_ref().and_then(Source::topic);
        self.ask(topic.map(|topic| Question::Lesson { topic: topic.key.into() }));
    }

    fn follow_table(&mut self) {
        let Some(Posed { drill, start, .. }) =
            self.posed.as_ref().filter(|_| self.stage == Stage::Answering)
        else {
            return;
        };
        self.played = self.host.root().get_attribute("data-attempt").unwrap_or_default();
        // So that a reload goes on from here.
        address::set_memo(&format!("{}{}", start.record, self.played));
        self.ask(Some(Question::Mark { drill: drill.clone(), record: self.played.clone() }));
    }

    fn receive(&mut self, answer: Answer) {
        match answer {
            Answer::Posed(posed) => {
                let resumed = address::memo()
                    .and_then(|memo| Some(memo.strip_prefix(&posed.start.record)?.into()));
                self.played = resumed.unwrap_or_else(|| posed.start.record.clone());
                self.posed = Some(posed);
                self.resume();
            }
            Answer::Right(scenes) => self.settle(Stage::Answered { is_right: true }, scenes),
            Answer::Wrong(scenes) => self.settle(Stage::Answered { is_right: false }, scenes),
            Answer::Solution(scenes) => self.settle(Stage::GivenUp, scenes),
            Answer::Lesson(scenes) => {
                (self.stage, self.scenes, self.pause) = (Stage::Lesson, Scenes::new(scenes), None);
                self.show_scene(0);
            }
            Answer::Refused(cause) => self.fail(wording::no_drill(&cause)),
            Answer::Open | Answer::Mistakes(_) => {}
        }
    }

    fn resume(&mut self) {
        let Some(Posed { start, outline, .. }) = &self.posed else { return };
        (self.stage, self.task) = (Stage::Answering, start.text.clone());
        scenes::play(self.host.controls(), &self.played, &start.sketch);
        self.host.find(BOARD).iter().for_each(dom::focus);
        notice::say(&format!("{} {outline}", self.task));
    }

    fn settle(&mut self, stage: Stage, scenes: Vec<Shown>) {
        let is_right = stage == Stage::Answered { is_right: true };
        if let Some(Err(error)) = self.source.as_mut().map(|source| source.count(is_right)) {
            storage::report_failure(&error);
        }
        (self.stage, self.scenes, self.posed) = (stage, Scenes::new(scenes), None);
        sound::play(if is_right { Cue::Good(4) } else { Cue::Refused });
        let pause_ms = if stage == Stage::GivenUp { 0 } else { PAUSE_MS };
        self.pause = Some(self.host.after(pause_ms, |drills| drills.show_scene(0)));
    }

    fn fail(&mut self, cause: String) {
        notice::say(&cause);
        (self.stage, self.task) = (Stage::Failed, cause);
    }

    fn show_scene(&mut self, step: isize) {
        if self.scenes.show(step, self.host.controls()) {
            self.pause = None;
            notice::say(&format!("{} {}", self.heading(), self.scenes.text()));
        }
    }

    fn heading(&self) -> String {
        match (self.stage, self.scenes.place()) {
            (Stage::Answered { is_right }, (0, _)) => wording::verdict(is_right).into(),
            (_, (at, all)) => wording::step(at, all),
        }
    }

    fn go_on(&mut self) {
        match self.stage {
            Stage::Lesson if self.posed.is_some() => self.resume(),
            Stage::Lesson if self.played.is_empty() => self.ask_for_drill(),
            Stage::Failed => address::go(address::PRACTICE),
            _ => match self.source.as_mut().and_then(Source::advance) {
                Some(path) => address::go_instead(&path),
                None => self.ask_for_drill(),
            },
        }
    }
}

impl Widget for Drills {
    type Action = Action;

    fn act(&mut self, action: Action, _: &Detail) {
        match action {
            Action::Earlier => self.show_scene(-1),
            Action::Later => self.show_scene(1),
            Action::Lesson => self.ask_for_lesson(),
            Action::GiveUp => self
                .ask(self.posed.as_ref().map(|it| Question::Solution { drill: it.drill.clone() })),
            Action::Dismiss => {
                if let Some(Source::Mistake(mistake)) = &self.source
                    && !mistake.is_dismissed()
                    && let Err(error) = mistake.clone().toggle(&mut storage::local())
                {
                    return storage::report_failure(&error);
                }
                self.go_on();
            }
            Action::GoOn => self.go_on(),
        }
    }

    fn show(&self, hud: &mut Hud) {
        let (stage, source) = (self.stage, self.source.as_ref());
        let (topic, is_mistake) =
            (source.and_then(Source::topic), matches!(source, Some(Source::Mistake(_))));
        let is_showing = matches!(stage, Stage::Lesson | Stage::Answered { .. } | Stage::GivenUp);
        let state = match stage {
            Stage::Waiting if self.task.is_empty() => "empty",
            Stage::Waiting => "waiting",
            Stage::Failed => "failed",
            Stage::Answering => "answering",
            Stage::Lesson => "lesson",
            Stage::Answered { is_right: true } => "right",
            Stage::Answered { is_right: false } | Stage::GivenUp => "wrong",
        };
        hud.attribute(ROOT, "data-drill", Some(state));
        hud.text(
            TITLE,
            topic.map_or(if is_mistake { wording::OWN_MISTAKE } else { wording::PRACTICE }, |it| {
                it.title
            }),
        );
        hud.nodes(
            MARKS,
            source.map(Source::marks).unwrap_or_default().into_iter().map(round::mark).collect(),
        );
        hud.text(TASK, if stage == Stage::Lesson { wording::WORKED_EXAMPLE } else { &self.task });
        hud.flag(ANSWERING, stage == Stage::Answering);
        hud.flag(SHOWING, is_showing);
        hud.flag(HAS_LESSON, topic.is_some() && !matches!(stage, Stage::Lesson | Stage::Failed));
        hud.flag(CAN_DISMISS, is_mistake && !matches!(stage, Stage::Answered { is_right: true }));
        hud.flag(CAN_GO_ON, is_showing || stage == Stage::Failed);
        // The words describe the scene, which is not on the board until the pause is over.
        let caption = if self.pause.is_some() { "" } else { self.scenes.text() };
        hud.nodes(
            SCENE,
            vec![
                Node::new("b").with("data-step", self.scenes.place().0).text(self.heading()),
                Node::plain(format!(" {caption}")),
            ],
        );
        hud.enable(Action::Earlier, self.scenes.has(-1));
        hud.enable(Action::Later, self.scenes.has(1));
        let is_last = matches!(source, Some(Source::Round { marks, .. }) if marks.next().is_none());
        hud.text(
            GO_ON,
            match stage {
                Stage::Lesson if self.posed.is_some() => wording::BACK_TO_DRILL,
                Stage::Failed => wording::ALL_TOPICS,
                _ if is_last => wording::SEE_SCORE,
                Stage::Lesson => wording::TRY_ONE,
                _ => wording::NEXT,
            },
        );
        let is_known = matches!(source, Some(Source::Topic { topic, .. }) if Mastery::of(&storage::local(), topic).is_known());
        let next = (is_known && is_showing).then(|| next_to_learn(&storage::local())).flatten();
        hud.flag(IS_KNOWN, next.is_some());
        if let Some(next) = next {
            hud.attribute(NEXT_TOPIC, "href", Some(&address::of_topic(next.game, next.key)));
        }
    }
}
