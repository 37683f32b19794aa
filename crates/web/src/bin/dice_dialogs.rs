fn main() {
    fairground_web::dice_dialogs::start();
}
