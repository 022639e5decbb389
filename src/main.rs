fn main() -> std::process::ExitCode {
    relayard::cli::main()
}
