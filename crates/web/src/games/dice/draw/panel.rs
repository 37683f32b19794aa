//! What is written around the board: the puzzle's name, its figures, its task and the evidence.

use games_core::{
    Game, Outcome,
    dice::{Owner, Plan},
    session::Place,
};

use crate::{
    games::dice::{
        bindings::{
            ATTACKS, Action, BLIND_ODDS, FIRST_MOVES, GOAL, HAS_FIRST_TRY, HAS_PAR, HAS_PLAN, HELD,
            INTRO, IS_DEALT, IS_ENDLESS, IS_MEASURED, IS_STUCK, LAB, LEVEL, LOOKAHEAD, MECHANICS,
            NAME, ON_TABLE, PAR, PLAN, POSITIONS, ROOT, ROUTES, SPARE_DICE, TO_GO, TRAPS, TRIES,
        },
        jobs::Table,
        wording,
    },
    shell::{Hud, Node, format, table::TableAction},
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
    hud.flag(HAS_FIRST_TRY, table.medals().first_try);
    hud.flag(HAS_PAR, table.medals().par);

    let is_endless = *table.place() == Place::Free;
    let puzzle = (is_endless && !table.awaits_board()).then(|| table.setup().puzzle().to_string());
    hud.flag(IS_ENDLESS, is_endless);
    hud.attribute(ROOT, ON_TABLE, puzzle.as_deref());
}

/// The arithmetic of a plan that is being traced. Undo and Restart then work on that.
pub(crate) fn show_plan(hud: &mut Hud, table: &Table, plan: Option<Plan>) {
    hud.enable(Action::TogglePlan, table.is_playing());
    hud.press(Action::TogglePlan, plan.is_some());
    let attacks = plan.as_ref().map_or(&[][..], Plan::attacks);
    hud.flag(HAS_PLAN, !attacks.is_empty());
    hud.nodes(
        PLAN,
        attacks.iter().map(|&it| Node::new("li").text(wording::arithmetic(it))).collect(),
    );
    if plan.is_some() {
        hud.enable(TableAction::Undo, !attacks.is_empty());
        hud.enable(TableAction::Restart, !attacks.is_empty());
    }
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

pub(crate) fn show_evidence(hud: &mut Hud, table: &Table) {
    let Some(report) = table.evidence() else { return hud.flag(IS_MEASURED, false) };
    hud.flag(IS_MEASURED, report.level.is_some() && report.variants_complete);
    for (field, figure) in [
        (POSITIONS, report.positions),
        (FIRST_MOVES, report.first_moves.into()),
        (TRAPS, report.traps.into()),
        (ROUTES, report.variants),
        (LOOKAHEAD, report.lookahead.unwrap_or(0).into()),
    ] {
        hud.text(field, format::number(figure));
    }
    hud.text(BLIND_ODDS, wording::odds(report.blind_chance));
}
