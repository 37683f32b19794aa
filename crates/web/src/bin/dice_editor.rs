fn main() {
    fairground_web::dice_editor::start();
}
