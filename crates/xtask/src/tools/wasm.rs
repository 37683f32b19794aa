//! A Rust compiler that targets WebAssembly, with Trunk and wasm-bindgen.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::{Cached, source_paths};
use crate::process::{Run, announce, command, command_from, find};
use crate::workspace;

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

const RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
/// `Trunk.toml` asks for the same wasm-opt.
const BINARYEN: &str = "121";

/// The programs that build for the browser.
#[derive(Clone, Default)]
pub(crate) struct Toolchain {
    /// Searched before the user's own `PATH`.
    folders: Vec<PathBuf>,
    /// Conda-forge's build brings Trunk and wasm-opt. Otherwise Trunk fetches its own helpers.
    is_from_conda_forge: bool,
    /// For the compiler, after the user's own.
    flags: &'static [&'static str],
}

impl Toolchain {
    /// Takes the first that works: the user's own compiler, conda-forge's, or `rustup target add`.
    pub(crate) fn get() -> Result<Self> {
        let own = Self::default();
        let target_libraries =
            command("rustc").args(["--print", "target-libdir", "--target", TARGET]).read()?;
        if Path::new(&target_libraries).exists() {
            return Ok(own);
        }

        let conda = Cached::new(&format!("rust-{RUST}"), &["cargo", "rustc", "trunk", "wasm-opt"])?;
        if conda.is_installed() || find(&["micromamba"]).is_some() {
            let bin = conda.install_from_conda_forge(&[
                format!("rust={RUST}"),
                format!("rust-std-{TARGET}={RUST}"),
                format!("trunk={TRUNK}"),
                format!("binaryen={BINARYEN}"),
            ])?;
            return Ok(Self { folders: vec![bin], is_from_conda_forge: true, ..own });
        }

        announce(format!("Adding the {TARGET} target with rustup"));
        if let Err(error) = command("rustup").args(["target", "add", TARGET]).run() {
            bail!("{error}\nInstall Rust's {TARGET} target, or put micromamba on PATH.");
        }
        Ok(own)
    }

    pub(crate) fn with_trunk(mut self) -> Result<Self> {
        if self.is_from_conda_forge {
            return self.with_wasm_bindgen();
        }
        let trunk = Cached::new(&format!("trunk-{TRUNK}"), &["trunk"])?;
        self.folders.push(trunk.install_from_crates_io("trunk", TRUNK)?);
        Ok(self)
    }

    pub(crate) fn with_flags(self, flags: &'static [&'static str]) -> Self {
        Self { flags, ..self }
    }

    pub(crate) fn with_wasm_bindgen(mut self) -> Result<Self> {
        let version = wasm_bindgen_version()?;
        let programs = &["wasm-bindgen", "wasm-bindgen-test-runner"];
        let tool = Cached::new(&format!("wasm-bindgen-{version}"), programs)?;
        self.folders.push(tool.install_from_crates_io("wasm-bindgen-cli", &version)?);
        Ok(self)
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = command_from(&self.folders, program);
        command
            // Names the Cargo that started xtask, which may be the other compiler's.
            .env_remove("CARGO")
            .env("CARGO_ENCODED_RUSTFLAGS", source_paths::rustflags(self.flags))
            // Two compilers sharing a target folder would rebuild each other's work.
            .env("CARGO_TARGET_DIR", workspace::path("target/wasm"));
        command
    }

    /// By convention `NO_COLOR` may have any value, but Trunk stops at all except `true` and
    /// `false`, so it is told in another way.
    pub(crate) fn trunk(&self, no_colour: bool) -> Command {
        let mut trunk = self.command("trunk");
        trunk.env_remove("NO_COLOR");
        if no_colour {
            trunk.env("TRUNK_COLOR", "never").env("CARGO_TERM_COLOR", "never");
        }
        trunk
    }

    /// Cargo for the wasm target, given space-separated arguments.
    pub(crate) fn cargo(&self, arguments: &str) -> Command {
        let mut cargo = self.command("cargo");
        cargo.args(arguments.split_whitespace()).args(["--target", TARGET]);
        cargo
    }
}

/// The tool must match the crate exactly, so the workspace's pin decides both.
fn wasm_bindgen_version() -> Result<String> {
    let manifest: toml::Table = toml::from_str(&workspace::read_text("Cargo.toml")?)?;
    let pin = manifest["workspace"]["dependencies"].get("wasm-bindgen");
    let version = pin.and_then(|pin| pin.as_str()?.strip_prefix('='));
    Ok(version.context("Cargo.toml must pin wasm-bindgen as \"=VERSION\"")?.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trunk_never_sees_no_color() {
        let trunk = Toolchain::default().trunk(true);
        let settings: Vec<_> = trunk.get_envs().collect();
        assert!(settings.contains(&("NO_COLOR".as_ref(), None)));
        assert!(settings.contains(&("TRUNK_COLOR".as_ref(), Some("never".as_ref()))));
    }

    #[test]
    fn trunk_accepts_only_the_pinned_wasm_opt() {
        let config: toml::Table =
            toml::from_str(&workspace::read_text("Trunk.toml").unwrap()).unwrap();
        assert_eq!(config["tools"]["wasm_opt"].as_str(), Some(&*format!("version_{BINARYEN}")));
    }
}
