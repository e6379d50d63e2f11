fn main() -> std::process::ExitCode {
    gallows_arcade::run()
}
