//! Compiles the web crate's binaries into ES modules, with Trunk.

use std::env;

use anyhow::{Context, Result};

use super::catalogue::Game;
use super::files::Files;
use super::{panics, wasm_features};
use crate::process::{Run, announce};
use crate::tools::wasm::Toolchain;
use crate::workspace;

/// Trunk's input and output; `Trunk.toml` names the same folder.
const TRUNK_FOLDER: &str = "target/wasm/trunk";

/// Rust's stack grows down towards address 0, so the lowest kilobyte is unused until it overflows.
/// A large function that is inlined into its one caller compresses worse than it did apart, and
/// so does an expression that is kept in a local rather than repeated.
const WASM_OPT: &str = "--low-memory-unused --one-caller-inline-max-function-size 30 \
                        --skip-pass=local-cse --strip-producers --strip-target-features";
/// A second round, from flattened code, is slow. It saves a game's page a third of a kilobyte.
const SECOND_ROUND: &str = "--flatten --rereloop -Oz -Oz";

/// A binary of the web crate, and the Cargo profile that it is built with.
struct Bundle {
    name: String,
    profile: &'static str,
}

/// Builds `<name>.js` and `<name>_bg.wasm` for the site, the explainers, each game and its workers.
pub(super) fn build(games: &[Game], dev: bool) -> Result<Files> {
    let [page, worker] = if dev { ["dev"; 2] } else { ["site", "worker"] };
    let extras = games.iter().flat_map(|game| [&game.editor, &game.dialogs]).flatten();
    let dealers = games.iter().filter_map(|game| game.dealer.clone());
    let games = || games.iter().map(|game| game.bundle.as_str());
    let pages = ["site", "explainers", "archive", "manage", "review", "practice"]
        .into_iter()
        .chain(games())
        .chain(extras.map(String::as_str));
    // A page waits for its dealer, so that is built for size too.
    let pages = pages.map(String::from).chain(dealers).map(|name| Bundle { name, profile: page });
    let workers = games().map(|game| format!("{game}_worker"));
    let workers = workers.map(|name| Bundle { name, profile: worker });
    let bundles: Vec<Bundle> = pages.chain(workers).collect();

    // Trunk starts one Cargo a binary, and they would queue. This way they find nothing to do.
    let toolchain = Toolchain::get()?.with_trunk()?;
    for group in bundles.chunk_by(|one, other| one.profile == other.profile) {
        let names: Vec<&str> = group.iter().map(|bundle| bundle.name.as_str()).collect();
        announce(format!("Building {}", names.join(", ")));
        toolchain
            .cargo(&format!("build --package fairground-web --profile {}", group[0].profile))
            .args(names.iter().flat_map(|name| ["--bin", name]))
            .run()?;
    }

    if !dev {
        let folder = workspace::path(format!("target/wasm/wasm32-unknown-unknown/{page}"));
        games().try_for_each(|game| panics::silence(&folder, game))?;
    }

    workspace::write(
        format!("{TRUNK_FOLDER}/index.html"),
        trunk_page(&bundles, &Vec::from_iter(games())),
    )?;
    let mut trunk = toolchain.trunk(env::var_os("NO_COLOR").is_some());
    trunk.args(["build", "--log", "warn", "--skip-version-check"]);
    trunk.args((!dev).then_some("--release")).env("CARGO_TERM_QUIET", "true").run()?;

    let mut files = Files::default();
    let output = format!("{TRUNK_FOLDER}/dist");
    for Bundle { name, .. } in &bundles {
        files.copy(&output, &format!("{name}.js"))?;
        let wasm = format!("{name}_bg.wasm");
        files.copy(&output, &wasm)?;
        wasm_features::check(files.get(&wasm)?).with_context(|| format!("cannot ship {wasm}"))?;
    }
    Ok(files)
}

/// The page from which Trunk learns what to build. It is never served.
fn trunk_page(bundles: &[Bundle], game_pages: &[&str]) -> String {
    let mut page = String::from("<!doctype html><html><head>\n");
    for (index, Bundle { name, profile }) in bundles.iter().enumerate() {
        // Trunk wants exactly one main binary, and builds any other only under the name of worker.
        let role = if index == 0 { "main" } else { "worker" };
        let level = if *profile == "worker" { "s" } else { "z" };
        let more = if game_pages.contains(&name.as_str()) { SECOND_ROUND } else { "" };
        page += &format!(
            r#"<link data-trunk rel="rust" href="../../../crates/web/Cargo.toml" data-bin="{name}"
                data-cargo-profile="{profile}" data-type="{role}" data-bindgen-target="web"
                data-wasm-opt="{level}" data-wasm-opt-params="{WASM_OPT} {more}" />"#
        );
    }
    page + "</head><body></body></html>"
}
