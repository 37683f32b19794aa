fn main() {
    fairground_web::games::dice::start_dialogs();
}
