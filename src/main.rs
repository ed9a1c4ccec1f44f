//! The `world` binary.

use std::process::ExitCode;

// Loading makes many small allocations on several threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    world::run(std::env::args_os())
}
