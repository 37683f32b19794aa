fn main() {
    fairground_web::manage::start();
}
