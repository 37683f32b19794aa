use fairground_web::{figures, games, site};

fn main() {
    figures::mount();
    games::blocks::start_steppers();
    games::dice::start_steppers();
    site::start_daily_map();
    games::fifteen::start_steppers();
    games::memory::start_steppers();
    games::minefield::start_steppers();
    games::sudoku::start_steppers();
    games::twenty48::start_steppers();
    games::words::start_steppers();
}
