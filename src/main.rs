/// glibc's allocator keeps what each thread has freed, which doubles the bot's peak.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    oddsmith::run_binary()
}
