use games_core::{
    link::LinkError,
    review::{self, Finish, Rival, Stride},
};
use web_sys::Event;

use super::wording::Sides;
use crate::{
    review::challenges::{self, FRIEND, OWN},
    shell::{
        Detail, Host, Hud, Node, Widget, address, bindings, dom,
        judging::{self, Answer, Question},
        links, notice, settings,
        table::racing::{LAST_RACE, RACE},
        worker::Request,
    },
};

/// A longer link still works, but is not kept.
const MOST_KEPT_CHARS: usize = 30_000;

bindings! {
    root ".play .table";
    actions { Reply = "reply", }
    fields {
        LINE = "race-line",
        CAVEAT = "race-caveat",
        LANES = "lanes",
    }
    flags { CAN_REPLY = "can-reply", }
}

struct Race {
    host: Host<Self>,
    game: String,
    /// As it is kept: the game's slot, whose the rival is, and the text after the link's `#`.
    link: String,
    state: State,
}

/// All that is forgotten when another race begins.
#[derive(Default)]
struct State {
    challenge: String,
    rival: Option<Rival>,
    is_rival_clean: bool,
    refusal: Option<String>,
    /// The JSON of the player's game, once it is over.
    own: String,
    finish: Option<Finish>,
    requests: Vec<Request>,
}

pub(in crate::review) fn mount() {
    let game = dom::page().get_attribute("data-game").unwrap_or_default();
    let create = |host| Race { host, game, link: String::new(), state: State::default() };
    let watched = ["data-race", "data-attempt", "data-stride"];
    if let Some(host) = Host::mount_beside(ROOT, &watched, create, Race::follow_table) {
        host.on(&dom::window(), "hashchange", |host, _: &Event| host.update(Race::follow_table));
    }
}

impl Race {
    /// One of the words in an attribute of the table.
    fn of_table(&self, attribute: &str, word: usize) -> Option<String> {
        Some(self.host.root().get_attribute(attribute)?.split(' ').nth(word)?.into())
    }

    fn follow_table(&mut self) {
        let link = self.of_table("data-race", 0).and_then(|slot| match address::query(RACE) {
            Some(query) => {
                let whose = if query == OWN { OWN } else { FRIEND };
                Some(format!("{slot} {whose} {}", address::fragment()))
            }
            None => settings::get(&self.game, LAST_RACE),
        });
        if link.as_deref().unwrap_or_default() != self.link {
            self.open(link.unwrap_or_default());
        }
        let own = self.host.root().get_attribute("data-attempt").unwrap_or_default();
        if own != self.state.own && self.state.rival.is_some() {
            (self.state.own, self.state.finish) = (own.clone(), None);
            if !own.is_empty() {
                self.ask(Question::Finish(own));
            }
        }
    }

    fn open(&mut self, link: String) {
        (self.link, self.state) = (link.clone(), State::default());
        let (host, Some(fragment)) = (self.host.clone(), self.link.splitn(3, ' ').nth(2)) else {
            return;
        };
        links::read(fragment, move |challenge| {
            host.update(|race| {
                if race.link == link {
                    race.receive_challenge(challenge);
                }
            });
        });
    }

    fn receive_challenge(&mut self, challenge: Result<String, LinkError>) {
        match challenge {
            Ok(challenge) => {
                self.state.challenge = challenge.clone();
                self.ask(Question::Rival(challenge));
            }
            Err(cause) => self.state.refusal = Some(cause.to_string()),
        }
    }

    fn ask(&mut self, question: Question) {
        let host = self.host.clone();
        let on_answer = move |answer| host.update(|race| race.receive(answer));
        self.state.requests.push(judging::ask(&question, on_answer));
    }

    fn receive(&mut self, answer: Answer) {
        match answer {
            Answer::Rival(rival) => {
                self.state.rival = Some(rival);
                if self.link.len() <= MOST_KEPT_CHARS {
                    settings::set(&self.game, LAST_RACE, &self.link);
                }
                self.follow_table();
            }
            Answer::Seal(is_clean) => self.state.is_rival_clean = is_clean,
            Answer::Finish(finish) => {
                self.sides().inspect(|sides| notice::say_more(&sides.verdict(&finish)));
                self.state.finish = Some(finish);
            }
            Answer::Refused(cause) => self.state.refusal = Some(cause),
            Answer::Report(_) => {}
        }
    }

    fn sides(&self) -> Option<Sides<'_>> {
        let (rival, is_own) =
            (self.state.rival.as_ref()?, self.link.split(' ').nth(1) == Some(OWN));
        Some(Sides { game: &self.game, rival, is_rival_clean: self.state.is_rival_clean, is_own })
    }

    fn lanes(&self, sides: &Sides) -> Vec<Node> {
        let number =
            |word| self.of_table("data-stride", word).and_then(|it| it.parse().ok()).unwrap_or(0);
        let own = Stride { played: number(0) as usize, clock_ms: number(1), headway: number(2) };
        let (theirs, most) = (sides.rival.headway_beside(own), sides.rival.most_headway());
        let lane = |(name, headway): (&str, u32)| {
            let share = u64::from(headway) * 100 / u64::from(most.max(own.headway).max(1));
            let bar = Node::new("dd").with("style", format!("--share:{share}%"));
            [Node::new("dt").text(name), bar.text(sides.headway(headway))]
        };
        [("You", own.headway), (sides.rival_name(), theirs)].into_iter().flat_map(lane).collect()
    }
}

impl Widget for Race {
    type Action = Action;

    fn act(&mut self, Action::Reply: Action, _: &Detail) {
        let (Some(sides), Some(own)) = (self.sides(), &self.state.finish) else { return };
        let reply = review::reply(review::challenge(&self.state.own), &self.state.challenge);
        challenges::send(self.host.root(), &sides.reply(own), &reply);
    }

    fn show(&self, hud: &mut Hud) {
        let (sides, own) = (self.sides(), self.state.finish.as_ref());
        let line = match (&self.state.refusal, &sides, own) {
            (Some(cause), ..) => format!("This race cannot be run: {cause}."),
            (None, Some(sides), Some(own)) => sides.verdict(own),
            (None, Some(sides), None) => sides.target(),
            (None, None, _) => "Checking your rival’s moves…".into(),
        };
        hud.text(LINE, line);
        hud.text(CAVEAT, sides.as_ref().map_or("", Sides::caveat));
        hud.flag(CAN_REPLY, own.is_some() && sides.as_ref().is_some_and(|sides| !sides.is_own));
        let lanes = sides.filter(|_| own.is_none()).map(|sides| self.lanes(&sides));
        hud.nodes(LANES, lanes.unwrap_or_default());
    }
}
