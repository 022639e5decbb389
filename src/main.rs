fn main() -> std::process::ExitCode {
    // SAFETY: there is no other thread yet.
    #[allow(unsafe_code)]
    unsafe {
        relayard::store::tune_sqlite();
    }
    relayard::cli::main()
}
