fn main() {
    sower_lib::run();
}
