//! What a game's page adds once there is a result: how it compares, its review, and races. It is
//! one bundle for all the games, and learns of the table through the table's attributes.

mod afterword;
mod challenges;
mod keeping;
mod moments;
mod race;

use crate::shell::notice;

pub fn start() {
    notice::install();
    afterword::mount();
    moments::mount();
    race::mount();
    challenges::mount();
}
