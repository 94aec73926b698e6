//! Has the linker put the code that everyday questions run side by side.
//!
//! A small question in a fresh process spends most of its time on page faults, one for each stretch of the
//! binary that it touches. Scattered among the Discord client's code, that is dozens of stretches.

use std::env::var;

const SCRIPT: &str = "assets/hot_code.ld";

fn main() {
    println!("cargo::rerun-if-changed={SCRIPT}");
    let is = |name: &str, value: &str| var(name).is_ok_and(|set| set == value);
    // The default linkers on Linux read such a script, but gold and mold do not.
    let default_linker = var("RUSTC_LINKER").is_err()
        && !var("CARGO_ENCODED_RUSTFLAGS").is_ok_and(|flags| flags.contains("link"));
    if let Ok(root) = var("CARGO_MANIFEST_DIR")
        && is("CARGO_CFG_TARGET_OS", "linux")
        && is("PROFILE", "release")
        && default_linker
    {
        println!("cargo::rustc-link-arg-bins=-T{root}/{SCRIPT}");
    }
}
