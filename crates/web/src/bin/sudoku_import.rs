fn main() {
    fairground_web::sudoku_import::start();
}
