fn main() -> std::process::ExitCode {
    oddsmith::run_binary()
}
