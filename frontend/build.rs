//! Has the linker say what refers to what in the guests' build, which `split/` needs.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if cfg!(feature = "guest") && std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg=--emit-relocs");
    }
}
