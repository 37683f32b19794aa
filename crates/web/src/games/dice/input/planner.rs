//! Tracing attacks without making them. The line outlasts a reload, and stays on the map as a
//! guide for as long as the player follows it.

use games_core::{
    dice::{Attack, Plan},
    json,
};

use crate::games::dice::jobs::Table;

const LINE: &str = "plan";
const IS_ON: &str = "planning";

#[derive(Default)]
pub(crate) struct Planner {
    /// Whether an attack is traced, rather than made.
    pub(crate) is_on: bool,
    line: Vec<Attack>,
}

impl Planner {
    pub(crate) fn recall(table: &Table) -> Self {
        let line = json::from_str(&table.recall(LINE)).unwrap_or_default();
        Self { is_on: table.is_playing() && !table.recall(IS_ON).is_empty(), line }
    }

    pub(crate) fn plan(&self, table: &Table) -> Plan {
        Plan::new(table.game(), &self.line)
    }

    pub(crate) fn switch(&mut self, is_on: bool, table: &Table) {
        self.is_on = is_on;
        table.remember(IS_ON, if is_on { IS_ON } else { "" });
    }

    pub(crate) fn change(&mut self, table: &Table, change: &dyn Fn(&mut Vec<Attack>)) {
        change(&mut self.line);
        let text = if self.line.is_empty() { String::new() } else { json::to_string(&self.line) };
        table.remember(LINE, &text);
    }

    /// An attack has really been made.
    pub(crate) fn follow(&mut self, made: Attack, table: &Table) {
        // Two stacks can often take their turns in either order.
        self.change(table, &|line| match line.iter().position(|&planned| planned == made) {
            Some(index) => _ = line.remove(index),
            None => line.clear(),
        });
        let playable = self.plan(table).attacks().len();
        self.change(table, &|line| line.truncate(playable));
    }
}
