//! Hints, autoplay and the review, which all follow one advisor.

use games_core::{Direction, session::Command};

use super::{
    bindings::{Action, MISTAKES},
    jobs::{Advise, FindMistakes, Finding, Message, Table, Tip},
    options, wording,
};
use crate::shell::{Hud, Node, table::Until};

#[derive(Default)]
pub(super) struct Coach {
    /// The move to point at.
    hinted: Option<Direction>,
    is_autoplaying: bool,
    /// `None` while the review is running.
    findings: Option<Vec<Finding>>,
}

impl Coach {
    /// A coach for the game that has just started.
    pub(super) fn start(table: &mut Table) -> Self {
        // So that the first hint does not wait for the worker to load and fill its tables.
        ask_advisor(Until::NextGame, |_| Message::Prepared, table);
        Self::default()
    }

    pub(super) fn hinted(&self) -> Option<Direction> {
        self.hinted
    }

    pub(super) fn is_autoplaying(&self) -> bool {
        self.is_autoplaying
    }

    pub(super) fn follow_move(&mut self, table: &mut Table) {
        self.hinted = None;
        self.continue_autoplay(table);
    }

    pub(super) fn forget_position(&mut self) {
        (self.hinted, self.is_autoplaying) = (None, false);
    }

    pub(super) fn hint(&mut self, table: &mut Table) {
        if table.apply(Command::Help) {
            self.stop_autoplay(table);
            ask_advisor(Until::NextMove, Message::Show, table);
        }
    }

    pub(super) fn toggle_autoplay(&mut self, table: &mut Table) {
        if self.is_autoplaying {
            self.stop_autoplay(table);
        } else {
            self.is_autoplaying = table.apply(Command::Help);
            self.continue_autoplay(table);
        }
    }

    pub(super) fn continue_autoplay(&mut self, table: &mut Table) {
        self.is_autoplaying &= table.is_playing();
        if self.is_autoplaying {
            table.cancel(Until::NextMove);
            ask_advisor(Until::NextMove, Message::Chosen, table);
        }
    }

    pub(super) fn stop_autoplay(&mut self, table: &mut Table) {
        self.is_autoplaying = false;
        table.cancel(Until::NextMove);
    }

    pub(super) fn review(&mut self, table: &mut Table) {
        self.findings = None;
        let record = table.record();
        let job = FindMistakes { setup: record.setup.clone(), moves: record.moves.clone() };
        table.ask(Until::NextGame, &job, Message::Reviewed);
    }

    pub(super) fn show_mistake(&self, index: usize, table: &mut Table) {
        if let Some(finding) = self.findings.as_ref().and_then(|all| all.get(index)) {
            table.replay_own_game();
            table.scrub_to(finding.after);
            // Only after the view has heard of the jump, which clears a hint.
            table.then(Message::Show(finding.tip.clone()));
        }
    }

    pub(super) fn receive(&mut self, message: Message, table: &mut Table) {
        match message {
            Message::Prepared => {}
            Message::Show(Tip { best, text }) => {
                self.hinted = Some(best);
                table.tell(text);
            }
            Message::Chosen(Tip { best, .. }) => match options::autoplay_wait_ms(table) {
                0 => table.then(Message::Due(best)),
                wait_ms => table.after(Until::NextMove, wait_ms, Message::Due(best)),
            },
            // A hidden page refuses it. Autoplay goes on when the page is shown again.
            Message::Due(direction) => _ = table.apply(Command::Play(direction)),
            Message::Reviewed(findings) => self.findings = Some(findings),
        }
    }

    pub(super) fn show(&self, hud: &mut Hud, table: &Table) {
        hud.press(Action::ToggleAutoplay, self.is_autoplaying);
        // Only an ending leads to the review.
        if table.has_ended() {
            hud.nodes(MISTAKES, menu(self.findings.as_deref()));
        }
    }
}

fn ask_advisor(until: Until, as_message: fn(Tip) -> Message, table: &mut Table) {
    table.ask(until, &Advise { board: table.game().board() }, as_message);
}

/// A button for each mistake, which shows it in the replay.
fn menu(findings: Option<&[Finding]>) -> Vec<Node> {
    let button = |(index, finding): (usize, &Finding)| {
        let title = Node::new("b").text(wording::move_after(finding.after));
        Node::button(Action::ShowMistake, index).child(title).text(format!(" {}", finding.tip.text))
    };
    match findings {
        None => vec![Node::new("p").text(wording::REVIEWING)],
        Some([]) => vec![Node::new("p").text(wording::NO_MISTAKES)],
        Some(findings) => findings.iter().enumerate().map(button).collect(),
    }
}
