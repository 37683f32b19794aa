//! The parts of Dice Lab's page that a first move does not need. They are a bundle of their own, fetched
//! when one of them is opened. Each is a widget that reads the game from the table's attributes,
//! and sends it actions.

mod endless;
mod evidence;
mod help;
mod labs_map;
mod plan;
mod table;
mod wording;

use crate::shell::notice;

pub fn start() {
    notice::install();
    labs_map::mount();
    endless::mount();
    evidence::mount();
    help::mount();
    plan::mount();
}
