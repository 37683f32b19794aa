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

/// For pages, which are not built for speed. Copying a struct with one instruction, where LLVM
/// would use a load and a store for each word, and leaving loops as written, save each about 4 KB.
const PAGE_FLAGS: [&str; 4] = [
    "-Cllvm-args=--max-store-memcpy=1",
    "-Cllvm-args=--disable-lsr",
    "-Cllvm-args=--disable-licm-promotion",
    "-Cllvm-args=--disable-machine-licm",
];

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

    let (toolchain, mut files) = (Toolchain::get()?.with_trunk()?, Files::default());
    for group in bundles.chunk_by(|one, other| one.profile == other.profile) {
        let flags: &[&str] = if group[0].profile == "site" { &PAGE_FLAGS } else { &[] };
        let game_pages = Vec::from_iter(games().filter(|_| group[0].profile == "site"));
        build_group(&toolchain.clone().with_flags(flags), group, &game_pages, &mut files)?;
    }
    Ok(files)
}

/// Builds bundles that share a profile.
fn build_group(
    toolchain: &Toolchain,
    bundles: &[Bundle],
    game_pages: &[&str],
    files: &mut Files,
) -> Result<()> {
    let (profile, names) = (bundles[0].profile, Vec::from_iter(bundles.iter().map(|it| &*it.name)));
    announce(format!("Building {}", names.join(", ")));
    // Trunk starts one Cargo a binary, and they would queue. This way they find nothing to do.
    toolchain
        .cargo(&format!("build --package fairground-web --profile {profile}"))
        .args(names.iter().flat_map(|name| ["--bin", name]))
        .run()?;

    let folder = workspace::path(format!("target/wasm/wasm32-unknown-unknown/{profile}"));
    game_pages.iter().try_for_each(|game| panics::silence(&folder, game))?;

    workspace::write(format!("{TRUNK_FOLDER}/index.html"), trunk_page(bundles, game_pages))?;
    let mut trunk = toolchain.trunk(env::var_os("NO_COLOR").is_some());
    trunk.args(["build", "--log", "warn", "--skip-version-check"]);
    trunk.args((profile != "dev").then_some("--release")).env("CARGO_TERM_QUIET", "true").run()?;

    let output = format!("{TRUNK_FOLDER}/dist");
    for Bundle { name, .. } in bundles {
        files.copy(&output, &format!("{name}.js"))?;
        let wasm = format!("{name}_bg.wasm");
        files.copy(&output, &wasm)?;
        wasm_features::check(files.get(&wasm)?).with_context(|| format!("cannot ship {wasm}"))?;
    }
    Ok(())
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
