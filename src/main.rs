//! The `lockstep` command. Everything is in the library.

fn main() -> std::process::ExitCode {
    lockstep::run()
}
