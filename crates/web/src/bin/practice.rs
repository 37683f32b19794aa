fn main() {
    fairground_web::practice::start();
}
