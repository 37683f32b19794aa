//! What is written around the board: the puzzle's name, its figures and its task.

use games_core::{Game, Outcome};

use crate::{
    games::dice::{
        bindings::{
            ATTACKS, GOAL, IS_DEALT, IS_STUCK, LAB, LEVEL, MECHANICS, NAME, PAR, REMARK, TO_GO,
        },
        jobs::Table,
        wording,
    },
    shell::{Hud, Node, format},
};

pub(crate) fn show_status(hud: &mut Hud, table: &Table) {
    let heading = wording::heading(table);
    hud.text(LAB, heading.source);
    hud.text(NAME, heading.name);
    hud.text(ATTACKS, table.history().played());
    let report = table.evidence().filter(|report| report.complete);
    let (par, level) = report.map_or((None, None), |report| (report.par, report.level));
    for (field, figure) in [(PAR, par), (LEVEL, level)] {
        hud.text(field, figure.map_or("–".into(), |figure| figure.to_string()));
    }
    hud.flag(IS_STUCK, table.game().outcome() == Outcome::Lost);
}

/// The goal, the mechanics, and a line on what is going on.
pub(crate) fn show_task(hud: &mut Hud, remark: Option<String>, table: &Table) {
    hud.flag(IS_DEALT, !table.awaits_board());
    let (puzzle, map) = (table.setup().puzzle(), table.game().map());
    hud.text(GOAL, wording::goal(puzzle));
    hud.text(TO_GO, wording::to_go(&map));
    let chips = puzzle.mechanics().map(|mechanic| {
        let (class, effect) = match map.has(mechanic) {
            true => (mechanic.name(), wording::effect(mechanic)),
            false => ("spent", "used"),
        };
        let title = Node::new("b").text(format::capitalised(mechanic.name()));
        Node::new("li").class(class).child(title).text(format!(" {effect}"))
    });
    hud.nodes(MECHANICS, chips.collect());
    let intro = if puzzle.intro.is_empty() { wording::FIRST_WORDS } else { &puzzle.intro };
    hud.text(REMARK, remark.as_deref().unwrap_or(intro));
}
