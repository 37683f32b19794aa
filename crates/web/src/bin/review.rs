fn main() {
    fairground_web::review::start();
}
