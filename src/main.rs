/// It serves SQLite too. With the system's, a response took a third more time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // SAFETY: there is no other thread yet.
    #[allow(unsafe_code)]
    unsafe {
        relayard::store::tune_sqlite();
    }
    relayard::cli::main()
}
