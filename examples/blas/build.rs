//! Builds the kernels, and checks them on the emulator.

fn main() {
    let built = tofu::build::Build::for_cargo(["../cmake/logic"]).and_then(|build| build.run_for_cargo());
    if let Err(error) = built {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}
