//! Keeps the build machine's folders out of the panic messages that ship.
//!
//! The checkout needs nothing, since Cargo names its files by relative paths.

use std::path::PathBuf;
use std::{env, fs};

/// What parts the flags in `CARGO_ENCODED_RUSTFLAGS`, so that a path may hold spaces.
const SEPARATOR: &str = "\x1f";

/// A value for `CARGO_ENCODED_RUSTFLAGS`. That overrides the user's flags, so it repeats them
/// before any `more`.
pub(super) fn rustflags(more: &[&str]) -> String {
    let own = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_else(|_| {
        let flags = env::var("RUSTFLAGS").unwrap_or_default();
        flags.split_whitespace().collect::<Vec<_>>().join(SEPARATOR)
    });
    let flags = [&*own].into_iter().filter(|own| !own.is_empty()).chain(more.iter().copied());
    hiding(&source_folders(), &Vec::from_iter(flags).join(SEPARATOR))
}

/// Where the sources of crates are, and those of the standard library if rustup has `rust-src`.
fn source_folders() -> Vec<PathBuf> {
    // Cargo and rustup set these variables for the programs that they start.
    let below = |variable, path| Some(PathBuf::from(env::var_os(variable)?).join(path));
    let registries = below("CARGO_HOME", "registry/src").and_then(|path| fs::read_dir(path).ok());
    let registries = registries.into_iter().flatten().flatten().map(|entry| entry.path());
    let mut folders: Vec<_> = registries.chain(below("RUSTUP_HOME", "toolchains")).collect();
    folders.sort();
    folders
}

fn hiding(folders: &[PathBuf], own_flags: &str) -> String {
    let remaps = folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    let own = (!own_flags.is_empty()).then(|| own_flags.to_owned());
    remaps.chain(own).collect::<Vec<_>>().join(SEPARATOR)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_folder_is_one_flag_before_the_users_own() {
        let folders = ["/my crates".into()];
        assert_eq!(hiding(&folders, ""), "--remap-path-prefix=/my crates=");
        assert_eq!(hiding(&folders, "-g"), "--remap-path-prefix=/my crates=\x1f-g");
    }
}
