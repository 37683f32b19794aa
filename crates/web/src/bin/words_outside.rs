fn main() {
    fairground_web::words_outside::start();
}
