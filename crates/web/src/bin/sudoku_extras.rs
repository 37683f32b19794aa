fn main() {
    fairground_web::sudoku_extras::start();
}
