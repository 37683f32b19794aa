//! Puzzles without end: the order form, the climb, and having the next puzzle ready.
//!
//! It has a worker of its own, so a hint never waits for it. The table takes its next puzzle from
//! two hidden controls.

use games_core::{
    Game,
    dice::{Climb, Dice, DiceLab, Mechanic, Order, Puzzle},
    json,
    store::{Slot, games_in_progress},
};
use web_sys::Event;

use super::{table, wording};
use crate::{
    games::dice::{
        bindings::{Action as DiceAction, ORDER, PREPARED},
        jobs::Prepare,
    },
    shell::{
        Control, Detail, Host, Hud, Node, Widget, bindings, clock, dom, settings, storage,
        table::TableAction,
        worker::{self, Request},
    },
};

/// The table sets this attribute to the key of each game's mode.
const MODE: &str = "data-mode";

bindings! {
    root "[data-game=dice] [data-table=play]";
    actions { ChangeOrder = "change-order", }
    fields {
        STANDING = "climb",
        NEXT_STEP = "next-climb",
        START = "start-endless",
    }
    flags {
        CHOOSES_MECHANICS = "chosen-mechanics",
        IS_CLIMBING = "climbing",
    }
    controls {
        VANGUARD = "vanguard",
        PLUNDER = "plunder",
        ABSORBER = "absorber",
        FORTRESS = "fortress",
        TOWER = "tower",
        PORTAL = "portal",
    }
    choices {
        DICE: Dice = "dice" {
            "lab" => Dice::Lab,
            "faces" => Dice::Faces,
        }
        LEVEL: Option<u8> = "level" {
            "climb" => None,
            "1" => Some(1),
            "2" => Some(2),
            "3" => Some(3),
            "4" => Some(4),
            "5" => Some(5),
        }
        ARE_MECHANICS_CHOSEN: bool = "mechanics" {
            "any" => false,
            "chosen" => true,
        }
    }
    parts { FORM = "#endless", }
}

/// In the order of [`Mechanic::ALL`].
const MECHANICS: [Control; 6] = [VANGUARD, PLUNDER, ABSORBER, FORTRESS, TOWER, PORTAL];

struct Endless {
    host: Host<Self>,
    ready: Vec<(Order, Puzzle)>,
    preparing: Option<(Order, Request)>,
}

pub(super) fn mount() {
    let create = |host| Endless { host, ready: Vec::new(), preparing: None };
    if let Some(host) = Host::mount_beside(ROOT, &[MODE, "data-result"], create, Endless::stock) {
        // The climb may have moved in another tab.
        host.on(&dom::window(), "storage", |host, _: &Event| host.update(Endless::stock));
        // The dialog takes the focus as it opens, and a puzzle may have been begun since the last time.
        if let Some(form) = host.find(FORM) {
            host.on(&form, "focusin", |host, _: &Event| host.update(Endless::stock));
        }
    }
}

impl Endless {
    fn dice(&self) -> Dice {
        self.host.controls().chosen(DICE).unwrap_or_default()
    }

    fn chosen_level(&self) -> Option<u8> {
        self.host.controls().chosen(LEVEL).flatten()
    }

    fn chosen_mechanics(&self) -> Option<Vec<Mechanic>> {
        let controls = self.host.controls();
        let all = Mechanic::ALL.into_iter().zip(MECHANICS);
        let ticked =
            all.filter(|&(_, toggle)| controls.is_on(toggle)).map(|(mechanic, _)| mechanic);
        controls.chosen(ARE_MECHANICS_CHOSEN)?.then(|| ticked.collect())
    }

    /// The order that the table's puzzle was made to, if it was.
    fn order_on_table(&self) -> Option<Order> {
        Order::of_mode(&self.host.root().get_attribute(MODE)?)
    }

    /// The order as it stands, then as it would after a first try and after a miss.
    fn likely_orders(&self) -> [Order; 3] {
        let climb = Climb::load(&storage::local(), self.dice());
        let now = Climb::level_to_deal(&storage::local(), self.dice());
        [now, climb.after(true).level(), climb.after(false).level()].map(|level| {
            let mut order = Order::new(self.dice(), self.chosen_level().unwrap_or(level));
            (order.is_climb, order.mechanics) =
                (self.chosen_level().is_none(), self.chosen_mechanics());
            order
        })
    }

    /// Tells the table what comes next, and has the worker make whatever may be wanted after that.
    fn stock(&mut self) {
        let (orders, on_table) = (self.likely_orders(), table::game());
        let on_table = on_table.as_ref().map(|game| game.game().puzzle());
        self.ready.retain(|(order, puzzle)| orders.contains(order) && Some(puzzle) != on_table);
        let ready_for = |wanted: &Order| self.ready.iter().find(|(order, _)| order == wanted);

        let (controls, order) = (self.host.controls(), json::to_string(&orders[0]));
        controls
            .set(PREPARED, &ready_for(&orders[0]).map(|it| it.1.to_string()).unwrap_or_default());
        if controls.text(ORDER) != order {
            controls.set(ORDER, &order);
            settings::set(DiceLab::ID, ORDER.name(), &order);
        }

        let is_wanted = self.order_on_table().is_some();
        let lacking = orders.into_iter().find(|order| is_wanted && ready_for(order).is_none());
        if lacking.as_ref() != self.preparing.as_ref().map(|(order, _)| order) {
            self.preparing = lacking.map(|order| (order.clone(), self.prepare(order)));
        }
    }

    /// If that fails, the table searches for itself when the time comes.
    fn prepare(&self, order: Order) -> Request {
        let (host, job) =
            (self.host.clone(), Prepare { order: order.clone(), seed: clock::fresh_seed() });
        worker::try_ask(&job, move |puzzle| {
            host.update(|endless| {
                endless.ready.extend(puzzle.map(|puzzle| (order.clone(), puzzle)));
                endless.stock();
            });
        })
    }

    /// How the climb stands, unless the next puzzle is to be of another kind than the table's.
    fn outlook(&self, on_table: &Order) -> Vec<Node> {
        let (dice, level) = (self.dice(), self.chosen_level());
        match (dice, level) == (on_table.dice, (!on_table.is_climb).then_some(on_table.level)) {
            true if on_table.is_climb => standing(&Climb::load(&storage::local(), dice)),
            true => Vec::new(),
            false => vec![Node::plain(wording::next_order(dice, level))],
        }
    }
}

impl Widget for Endless {
    type Action = Action;

    fn act(&mut self, Action::ChangeOrder: Action, _: &Detail) {
        self.stock();
    }

    fn show(&self, hud: &mut Hud) {
        hud.flag(CHOOSES_MECHANICS, self.chosen_mechanics().is_some());
        hud.flag(IS_CLIMBING, self.chosen_level().is_none());
        hud.nodes(NEXT_STEP, standing(&Climb::load(&storage::local(), self.dice())));
        hud.nodes(STANDING, self.order_on_table().map(|it| self.outlook(&it)).unwrap_or_default());

        // They come with this widget, so that no order is placed before the form has been read.
        let start = Node::button(TableAction::Choose, "").class("primary").text("New puzzle");
        let is_waiting = is_one_under_way() && self.order_on_table().is_none();
        let resume = Node::button(DiceAction::ResumeEndless, "").text("Continue yours");
        hud.nodes(START, std::iter::once(start).chain(is_waiting.then_some(resume)).collect());
    }
}

fn is_one_under_way() -> bool {
    let games = games_in_progress(&storage::local(), DiceLab::ID);
    games.iter().any(|(slot, _)| slot == Slot::FREE)
}

/// A rung for each first try that the way to the top takes, and the same in words.
fn standing(climb: &Climb) -> Vec<Node> {
    let climbed = usize::from(climb.level() - 1) * Climb::TO_MOVE + climb.first_tries();
    let rungs = (0..usize::from(Order::TOP_LEVEL) * Climb::TO_MOVE)
        .map(|rung| Node::new("i").class(if rung < climbed { "climbed" } else { "" }));
    let ladder = Node::new("span").class("rungs").with("aria-hidden", "true").children(rungs);
    vec![ladder, Node::plain(wording::climb(climb))]
}
