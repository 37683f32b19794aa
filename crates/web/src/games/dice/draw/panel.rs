//! What is written around the board: the puzzle's name, its figures and its task.

use games_core::{Game, Outcome, dice::Owner, session::Place};

use crate::{
    games::dice::{
        bindings::{
            ATTACKS, Action, GOAL, HAS_FIRST_TRY, HAS_PAR, HELD, INTRO, IS_DEALT, IS_ENDLESS,
            IS_STUCK, LAB, LEVEL, MECHANICS, NAME, PAR, RECORD, ROOT, SPARE_DICE, TO_GO, TRIES,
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
    let report = table.evidence().filter(|report| report.complete);
    let (par, level) = report.map_or((None, None), |report| (report.par, report.level));
    for (field, figure) in [(PAR, par), (LEVEL, level)] {
        hud.text(field, figure.map_or("–".into(), |figure| figure.to_string()));
    }
    let (mut held, mut spare) = (0, 0);
    for tile in table.game().map().tiles.iter().filter(|tile| tile.owner == Owner::Player) {
        (held, spare) = (held + 1, spare + u64::from(tile.dice) - 1);
    }
    let attacks = table.history().played() as u64;
    for (field, figure) in
        [(ATTACKS, attacks), (HELD, held), (SPARE_DICE, spare), (TRIES, table.tries())]
    {
        hud.text(field, figure);
    }
    hud.flag(IS_STUCK, table.game().outcome() == Outcome::Lost);
    hud.flag(IS_ENDLESS, *table.place() == Place::Free);
    let medals = table.medals();
    hud.flag(HAS_FIRST_TRY, medals.first_try);
    hud.flag(HAS_PAR, medals.par);
    hud.enable(Action::OpenPlan, table.is_playing());
    let record = (!table.awaits_board()).then(|| table.history().record().to_json());
    hud.attribute(ROOT, RECORD, record.as_deref());
}

/// The goal, the mechanics and the introduction.
pub(crate) fn show_task(hud: &mut Hud, table: &Table) {
    hud.flag(IS_DEALT, !table.awaits_board());
    let (puzzle, map) = (table.setup().puzzle(), table.game().map());
    hud.text(GOAL, wording::goal(puzzle));
    hud.text(TO_GO, wording::to_go(&map));
    let chips = puzzle.mechanics().map(|mechanic| {
        let class = if map.has(mechanic) { mechanic.name() } else { "spent" };
        let title = Node::new("b").text(format::capitalised(mechanic.name()));
        Node::new("li")
            .class(class)
            .child(title)
            .text(format!(" {}", wording::effect(mechanic, puzzle.dice)))
    });
    hud.nodes(MECHANICS, chips.collect());
    hud.text(INTRO, &puzzle.intro);
}
