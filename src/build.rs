//! Links the unwinder into a release on Linux. As a shared library it is loaded
//! at every start and costs 100 KB of memory, though a release never unwinds.

fn main() {
    let is = |name, value| std::env::var(name).is_ok_and(|set| set == value);
    if is("PROFILE", "release")
        && is("CARGO_CFG_TARGET_OS", "linux")
        && is("CARGO_CFG_TARGET_ENV", "gnu")
    {
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
    println!("cargo::rerun-if-changed=src/build.rs");
}
