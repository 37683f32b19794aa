//! The map, the form and the text: three ways to change one draft.

use games_core::{
    Game, Record,
    dice::{Brush, Dice, DiceLab, Goal, Mechanic, Sheet, Tile, Workshop},
    link::{self, LinkError},
    session::{Place, note_spoiler},
    store::{Storage, StoreError},
};

use super::{
    bindings::{
        Action, BRUSH, GOAL_HAS_COUNT, HAS_FACES, HAS_OTHER_DRAFTS, OTHER_DRAFTS, ROOT, TEXT,
    },
    form,
    verdict::Judgement,
};
use crate::{
    games::dice::{ReviewPuzzle, art, layout, tile_in_words},
    shell::{
        Detail, Grid, Host, Hud, Input, Node, Painter, Rect, Shortcut, Ticket, Widget, address,
        format, links, notice, share, storage,
    },
};

const PAGE: &str = "dice/editor/";
const EMPTY: &str = "goal: own 6\n\n..\n ..\n.. .. 04";

struct Editor {
    host: Host<Self>,
    workshop: Workshop,
    judgement: Judgement,
    request: Option<Ticket>,
    last_used: Tool,
}

/// What a change was made with. A box that is being typed in is not written back to.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    TextBox,
    NameBox,
    Other,
}

pub(super) fn mount() {
    let Some(host) = Host::mount(ROOT, Editor::with_kept_draft) else { return };
    let fragment = address::fragment();
    if link::is_link(&fragment) {
        address::replace(&address::of(PAGE));
        links::read(&fragment, move |json| host.update(|editor| editor.open_link(json)));
    }
}

impl Editor {
    fn with_kept_draft(host: Host<Self>) -> Self {
        let workshop = Workshop::load(&storage::local());
        let judgement = Judgement::of(workshop.sheet());
        let mut editor = Self { host, workshop, judgement, request: None, last_used: Tool::Other };
        editor.follow_draft();
        editor
    }

    fn sheet(&self) -> &Sheet {
        self.workshop.sheet()
    }

    fn has_faces(&self) -> bool {
        self.sheet().draft().dice == Dice::Faces
    }

    fn work(
        &mut self,
        tool: Tool,
        step: impl FnOnce(&mut Workshop, &mut dyn Storage) -> Result<(), StoreError>,
    ) {
        match step(&mut self.workshop, &mut storage::local()) {
            Ok(()) => storage::report_recovery(),
            Err(error) => storage::report_failure(&error),
        }
        self.last_used = tool;
        self.follow_draft();
    }

    fn change(&mut self, sheet: Sheet) {
        self.work(Tool::Other, |workshop, storage| workshop.change(sheet, storage));
    }

    fn type_in(&mut self, tool: Tool, sheet: Sheet) {
        self.work(tool, |workshop, storage| workshop.type_in(sheet, storage));
    }

    fn open(&mut self, text: &str) {
        self.work(Tool::Other, |workshop, storage| workshop.open(text, storage));
    }

    fn follow_draft(&mut self) {
        if self.last_used != Tool::TextBox {
            self.host.controls().set(TEXT, self.sheet().text());
        }
        if self.last_used != Tool::NameBox {
            form::fill(self.host.controls(), self.sheet().draft());
        }
        self.judgement = Judgement::of(self.sheet());
        self.request = self.judgement.puzzle.clone().ok().map(|puzzle| {
            let job = ReviewPuzzle { puzzle };
            self.host.ask(&job, |editor, review| editor.judgement.review = Some(review))
        });
    }

    fn open_link(&mut self, json: Result<String, LinkError>) {
        match json.and_then(|json| Ok(Record::<DiceLab>::from_json(&json)?)) {
            Ok(record) => self.open(&record.setup.puzzle().to_string()),
            Err(cause) => return links::report(&cause),
        }
        if !self.workshop.other_drafts(&storage::local()).is_empty() {
            notice::flash("Your earlier work is under Other drafts.");
        }
    }

    /// The map may be a copy of a daily, or of a puzzle of the labs.
    fn show_solution(&mut self) {
        if let Ok(puzzle) = &self.judgement.puzzle {
            note_spoiler::<DiceLab>(&puzzle.clone().into(), &mut storage::local());
            self.judgement.shows_solution = true;
        }
    }

    fn paint(&mut self, spot: usize, brush: Brush) {
        let Some(&spot) = self.sheet().spots().get(spot) else { return };
        self.change(self.sheet().painted(&spot, brush));
        notice::say(&self.label(&spot));
    }

    fn label(&self, spot: &Tile) -> String {
        match self.sheet().tile(spot) {
            Some(tile) => tile_in_words(self.sheet().draft(), tile),
            None => format!("{}, empty", spot.name()),
        }
    }

    /// Calls back with the path that plays the puzzle, if it is one.
    fn write_link(&self, then: fn(String)) {
        if let Ok(puzzle) = &self.judgement.puzzle {
            let record = Record::<DiceLab>::new(puzzle.clone().into());
            links::write(&address::path_of(DiceLab::ID, &Place::Free), &record, then);
        }
    }
}

fn draft_button((index, text): (usize, &String)) -> Node {
    let sheet = Sheet::new(text);
    let name = match sheet.draft().name.as_str() {
        "" => format!("Draft {}, {}", index + 1, format::count(sheet.draft().tiles.len(), "tile")),
        name => name.into(),
    };
    Node::button(Action::OpenOtherDraft, index).text(name)
}

impl Widget for Editor {
    type Action = Action;

    fn act(&mut self, action: Action, detail: &Detail) {
        let sheet = self.sheet();
        let with_bonus = |bonus| sheet.with_bonus(bonus, detail.value == "on");
        match action {
            Action::Undo => self.work(Tool::Other, Workshop::undo),
            Action::Redo => self.work(Tool::Other, Workshop::redo),
            Action::OpenOtherDraft => {
                if let Some(text) = self.workshop.other_drafts(&storage::local()).get(detail.key) {
                    self.open(text);
                }
            }
            Action::Clear => self.change(Sheet::new(EMPTY)),
            Action::ShowSolution => self.show_solution(),
            Action::Share => self.write_link(|path| share::offer("", &address::of(&path))),
            Action::Play => self.write_link(|path| address::go(&path)),
            Action::TypeText => self.type_in(Tool::TextBox, Sheet::new(&detail.value)),
            Action::ChangeName => self.type_in(Tool::NameBox, sheet.with_name(&detail.value)),
            Action::ChangeGoal | Action::ChangeCount => {
                self.change(sheet.with_goal(form::goal(self.host.controls())));
            }
            Action::ToggleFaces => {
                self.change(sheet.with_dice(if detail.value == "on" {
                    Dice::Faces
                } else {
                    Dice::Lab
                }));
            }
            Action::ToggleVanguard => self.change(with_bonus(Mechanic::Vanguard)),
            Action::TogglePlunder => self.change(with_bonus(Mechanic::Plunder)),
            Action::ToggleAbsorber => self.change(with_bonus(Mechanic::Absorber)),
        }
    }

    fn input(&mut self, input: &Input) -> bool {
        let brush = self.host.controls().chosen(BRUSH).unwrap_or(BRUSH.first());
        match *input {
            Input::Tap(tap) => {
                let hexes = layout::hexes(self.host.area(), &self.sheet().spots());
                if let Some(spot) = layout::tile_at(&hexes, tap.at) {
                    self.paint(spot, brush);
                }
            }
            Input::Activate(spot) => self.paint(spot, brush),
            Input::Key(ref key) if let Some(digit @ 1..=9) = key.digit() => {
                let brush = if self.has_faces() { Brush::Face(digit) } else { Brush::Dice(digit) };
                self.paint(self.host.cursor(), brush);
            }
            Input::Shortcut(Shortcut::Undo) => self.work(Tool::Other, Workshop::undo),
            Input::Shortcut(Shortcut::Redo) => self.work(Tool::Other, Workshop::redo),
            _ => return false,
        }
        true
    }

    fn draw(&self, painter: &Painter) {
        let (sheet, spots) = (self.sheet(), self.sheet().spots());
        let (mut map, mut hexes) = (sheet.draft().clone(), Vec::new());
        map.tiles.clear();
        for (spot, hex) in spots.iter().zip(layout::hexes(painter.area, &spots)) {
            if let Some(&tile) = sheet.tile(spot) {
                map.tiles.push(tile);
                hexes.push(hex);
            } else {
                painter.line(&hex.scaled(0.88).corners(), 1.5, "line");
                painter.text(&spot.name(), hex.centre, hex.width * 0.2, "muted");
            }
        }
        art::map_at(painter, &map, &hexes);
    }

    fn show(&self, hud: &mut Hud) {
        let others = self.workshop.other_drafts(&storage::local());
        hud.flag(HAS_OTHER_DRAFTS, !others.is_empty());
        hud.nodes(OTHER_DRAFTS, others.iter().enumerate().map(draft_button).collect());
        self.judgement.show(hud, self.sheet(), self.last_used == Tool::TextBox);
        hud.flag(GOAL_HAS_COUNT, matches!(self.sheet().draft().goal, Goal::Own(_)));
        hud.flag(HAS_FACES, self.has_faces());
        hud.enable(Action::Undo, self.workshop.can_undo());
        hud.enable(Action::Redo, self.workshop.can_redo());
        hud.enable(Action::Play, self.judgement.puzzle.is_ok());
        hud.enable(Action::Share, self.judgement.puzzle.is_ok());
    }

    fn grid(&self, area: Rect) -> Grid {
        let spots = self.sheet().spots();
        layout::grid(area, &spots, |spot| self.label(&spots[spot]))
    }
}
