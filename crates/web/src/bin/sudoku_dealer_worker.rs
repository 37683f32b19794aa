use fairground_web::{games::sudoku::DEALER_JOBS, shell::worker};

fn main() {
    worker::serve(DEALER_JOBS);
}
