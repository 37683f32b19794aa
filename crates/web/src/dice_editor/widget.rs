//! The map, the form and the text, each following the others.

use games_core::{
    Game, Record,
    dice::{DiceLab, Goal, Puzzle, ReadError, Review},
    link::{self, LinkError},
    session::Place,
    store::backup::settings::{STARTER_DRAFT, other_drafts, swap_draft},
};

use super::{
    bindings::{Action, BRUSH, GOAL_HAS_COUNT, HAS_OTHER_DRAFTS, OTHER_DRAFTS, ROOT, TEXT},
    form,
    sheet::{Brush, Sheet},
    verdict,
};
use crate::{
    games::dice::{ReviewPuzzle, art, layout, tile_in_words},
    shell::{
        Detail, Grid, Host, Hud, Input, Node, Painter, Rect, Shortcut, Ticket, Widget, address,
        links, notice, settings, share, storage,
    },
};

const PAGE: &str = "dice/editor/";
/// The setting that keeps the work in progress.
const KEPT: &str = "draft";
const EMPTY: &str = "goal: own 6\n\n..\n..\n.. .. 04";
const MOST_UNDOS: usize = 200;
/// Text longer than this is no puzzle, and is not worth the room in storage.
const MOST_KEPT_BYTES: usize = 20_000;

struct Editor {
    host: Host<Self>,
    sheet: Sheet,
    /// The text box, read.
    puzzle: Result<Puzzle, ReadError>,
    review: Option<Review>,
    request: Option<Ticket>,
    /// The sheets that Undo leads back to.
    earlier: Vec<Sheet>,
}

pub(super) fn mount() {
    let Some(host) = Host::mount(ROOT, Editor::with_kept_draft) else { return };
    let fragment = address::fragment();
    if link::is_link(&fragment) {
        address::replace(&address::of(PAGE));
        links::read(&fragment, move |record| host.update(|editor| editor.open_link(record)));
    }
}

impl Editor {
    fn with_kept_draft(host: Host<Self>) -> Self {
        let text = settings::get(DiceLab::ID, KEPT).unwrap_or(STARTER_DRAFT.into());
        let (sheet, puzzle) = (Sheet::default(), text.parse());
        let mut editor = Self { host, sheet, puzzle, review: None, request: None, earlier: vec![] };
        editor.open(&text);
        editor.earlier.clear();
        editor
    }

    fn open_link(&mut self, record: Result<Record<DiceLab>, LinkError>) {
        match record {
            Ok(record) => self.open(&record.setup.puzzle().to_string()),
            Err(cause) => links::report(&cause),
        }
    }

    /// The draft that was open takes its place among the others.
    fn open_other_draft(&mut self, index: usize) {
        let Some(text) = other_drafts(&storage::local()).into_iter().nth(index) else { return };
        match swap_draft(&mut storage::local(), &text) {
            Ok(()) => self.open(&text),
            Err(error) => storage::report_failure(&error),
        }
    }

    fn open(&mut self, text: &str) {
        self.host.controls().set(TEXT, text);
        self.read_text();
    }

    /// The text has changed. The map follows it whenever it is a puzzle.
    fn read_text(&mut self) {
        self.keep_and_review_text();
        if let Ok(puzzle) = &self.puzzle {
            self.replace_sheet(Sheet::of(puzzle));
            self.fill_form();
        }
    }

    /// The map has changed. The text follows it, whether or not it is a puzzle.
    fn write_text(&mut self) {
        self.host.controls().set(TEXT, &self.sheet.draft.to_string());
        self.keep_and_review_text();
    }

    fn keep_and_review_text(&mut self) {
        let text = self.host.controls().text(TEXT);
        if text.len() <= MOST_KEPT_BYTES {
            settings::set(DiceLab::ID, KEPT, &text);
        }
        (self.puzzle, self.review) = (text.parse(), None);
        self.request = self.puzzle.clone().ok().map(|puzzle| {
            self.host.ask(&ReviewPuzzle { puzzle }, |editor, review| editor.review = Some(review))
        });
    }

    fn fill_form(&self) {
        form::fill(self.host.controls(), &self.sheet.draft);
    }

    fn read_form(&mut self) {
        let mut sheet = self.sheet.clone();
        form::read(self.host.controls(), &mut sheet.draft);
        self.replace_sheet(sheet);
        self.write_text();
    }

    fn paint(&mut self, spot: usize, brush: Brush) {
        let mut sheet = self.sheet.clone();
        sheet.paint(spot, brush);
        self.replace_sheet(sheet);
        self.write_text();
        self.fill_form();
        notice::say(&self.label(spot));
    }

    fn replace_sheet(&mut self, sheet: Sheet) {
        if sheet != self.sheet {
            self.earlier.push(std::mem::replace(&mut self.sheet, sheet));
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
        }
    }

    fn undo(&mut self) {
        if let Some(sheet) = self.earlier.pop() {
            self.sheet = sheet;
            self.fill_form();
            self.write_text();
        }
    }

    fn label(&self, spot: usize) -> String {
        match self.sheet.tile(spot) {
            Some(tile) => tile_in_words(&self.sheet.draft, tile),
            None => format!("{}, empty", self.sheet.spots[spot].name()),
        }
    }

    /// Calls back with the path that plays the puzzle, if it is one.
    fn write_link(&self, then: fn(String)) {
        if let Ok(puzzle) = &self.puzzle {
            let record = Record::<DiceLab>::new(puzzle.clone().into());
            links::write(&address::path_of(DiceLab::ID, &Place::Free), &record, then);
        }
    }
}

fn draft_button((index, text): (usize, &String)) -> Node {
    let name = text.parse::<Puzzle>().ok().map(|puzzle| puzzle.name.clone());
    let name = name.filter(|name| !name.is_empty()).unwrap_or(format!("Draft {}", index + 1));
    Node::button(Action::OpenOtherDraft, index).text(name)
}

impl Widget for Editor {
    type Action = Action;

    fn act(&mut self, action: Action, detail: &Detail) {
        match action {
            Action::Undo => self.undo(),
            Action::OpenOtherDraft => self.open_other_draft(detail.key),
            Action::Clear => self.open(EMPTY),
            Action::Share => self.write_link(|path| share::offer("", &address::of(&path))),
            Action::Play => self.write_link(|path| address::go(&path)),
            Action::TypeText => self.read_text(),
            Action::ChangeName
            | Action::ChangeGoal
            | Action::ChangeCount
            | Action::ToggleVanguard
            | Action::TogglePlunder
            | Action::ToggleAbsorber => self.read_form(),
        }
    }

    fn input(&mut self, input: &Input) -> bool {
        let brush = self.host.controls().chosen(BRUSH).unwrap_or(BRUSH.first());
        match *input {
            Input::Tap(tap) => {
                let hexes = layout::hexes(self.host.area(), &self.sheet.spots);
                if let Some(spot) = layout::tile_at(&hexes, tap.at) {
                    self.paint(spot, brush);
                }
            }
            Input::Activate(spot) => self.paint(spot, brush),
            Input::Key(ref key) if let Some(dice @ 1..=9) = key.digit() => {
                self.paint(self.host.cursor(), Brush::Dice(dice));
            }
            Input::Shortcut(Shortcut::Undo) => self.undo(),
            _ => return false,
        }
        true
    }

    fn draw(&self, painter: &Painter) {
        for (spot, hex) in layout::hexes(painter.area, &self.sheet.spots).into_iter().enumerate() {
            match self.sheet.tile(spot) {
                Some(tile) => art::whole_tile(painter, &self.sheet.draft, tile, hex),
                None => {
                    let name = self.sheet.spots[spot].name();
                    painter.line(&hex.scaled(0.88).corners(), 1.5, "line");
                    painter.text(&name, hex.centre, hex.width * 0.2, "muted");
                }
            }
        }
    }

    fn show(&self, hud: &mut Hud) {
        let others = other_drafts(&storage::local());
        hud.flag(HAS_OTHER_DRAFTS, !others.is_empty());
        hud.nodes(OTHER_DRAFTS, others.iter().enumerate().map(draft_button).collect());
        verdict::show(hud, &self.puzzle, self.review.as_ref());
        hud.flag(GOAL_HAS_COUNT, matches!(self.sheet.draft.goal, Goal::Own(_)));
        hud.enable(Action::Undo, !self.earlier.is_empty());
        hud.enable(Action::Play, self.puzzle.is_ok());
        hud.enable(Action::Share, self.puzzle.is_ok());
    }

    fn grid(&self, area: Rect) -> Grid {
        layout::grid(area, &self.sheet.spots, |spot| self.label(spot))
    }
}
