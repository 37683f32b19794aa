//! Prints `data/sudoku/drill-seeds.txt`: the seeds that lead to each rare technique.

fn main() {
    games_core::sudoku::find_seeds().for_each(|line| println!("{line}"));
}
