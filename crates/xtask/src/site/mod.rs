//! Builds the static site in `dist/`.
//!
//! Code, styles and the font share one folder named for its contents, `app-<hash>/`. A page names
//! that folder, so it can never meet another release's worker.

mod bundles;
mod catalogue;
mod excerpt;
mod files;
mod highlight;
mod markdown;
mod pages;
mod panics;
mod release;
mod shrink;
mod styles;
mod wasm_features;

use anyhow::{Result, ensure};
use clap::Args;

use self::catalogue::Game;
use self::files::Files;
use crate::process::announce;
use crate::workspace;

pub(crate) const FOLDER: &str = "dist";
const ARCHIVE: &str = "target/fairground-site.tar.gz";

/// What to compile, and how well.
#[derive(Args, Clone, Default)]
pub(crate) struct Build {
    /// Build quickly: no optimisation, no service worker, no archive
    #[arg(long)]
    pub(crate) dev: bool,
    /// Build these games and no others
    #[arg(long, value_name = "SLUG,…", value_delimiter = ',')]
    only: Vec<String>,
}

#[derive(Args, Default)]
pub(crate) struct Options {
    #[command(flatten)]
    pub(crate) build: Build,
    /// Keep the service worker in a --dev build
    #[arg(long)]
    pub(crate) service_worker: bool,
    /// The address the site will have, which link previews need
    #[arg(long, value_name = "URL", value_parser = site_url)]
    pub(crate) site_url: Option<String>,
}

pub(crate) fn build(options: &Options) -> Result<()> {
    let Build { dev, ref only } = options.build;
    let games = catalogue::games(only)?;
    let works_offline = !dev || options.service_worker;

    let mut app = bundles::build(&games, dev)?;
    add_styles(&mut app, &games)?;
    add_scripts(&mut app, works_offline)?;
    if !dev {
        shrink::folder(&mut app)?;
    }
    let app_folder = format!("app-{}/", app.fingerprint());

    let site_url = options.site_url.as_deref().unwrap_or_default();
    let mut site = pages::render(&games, &app_folder, site_url)?;
    site.add_folder(&app_folder, app);
    for name in workspace::stems("assets/root", "")? {
        site.copy("assets/root", &name)?;
    }
    release::add_scripts(&mut site, &app_folder, works_offline)?;

    site.replace_folder(FOLDER)?;
    announce(format!("Wrote {FOLDER}/"));
    if !dev {
        workspace::write(ARCHIVE, site.archive("fairground")?)?;
        announce(format!("Wrote {ARCHIVE}"));
    }
    Ok(())
}

pub(crate) fn rendered_pages() -> Result<Vec<(String, String)>> {
    pages::render(&catalogue::games(&[])?, "app/", "")?.into_texts()
}

fn add_styles(app: &mut Files, games: &[Game]) -> Result<()> {
    for (file, folder) in [
        ("site.css", "www/styles"),
        ("pages.css", "www/styles/pages"),
        ("after-start.css", "www/styles/later"),
        ("drill.css", "www/styles/drill"),
    ] {
        let mut sheets = Vec::new();
        for name in workspace::stems(folder, ".css")? {
            sheets.push(read_sheet(&format!("{folder}/{name}.css"))?);
        }
        app.add(file, styles::compile(file, &sheets.join("\n"))?);
    }
    for Game { slug, .. } in games {
        let path = format!("www/games/{slug}/style.css");
        app.add(format!("{slug}.css"), styles::compile(&path, &read_sheet(&path)?)?);
    }
    app.copy("assets/fonts", "display.woff2")
}

/// A style sheet, with each `@import` of a path under `www/` replaced by that file.
fn read_sheet(path: &str) -> Result<String> {
    let expand = |line: &str| match line.strip_prefix("@import \"") {
        Some(part) => workspace::read_text(format!("www/{}", part.trim_end_matches("\";"))),
        None => Ok(format!("{line}\n")),
    };
    workspace::read_text(path)?.lines().map(expand).collect()
}

fn add_scripts(app: &mut Files, works_offline: bool) -> Result<()> {
    for script in
        ["boot.js", "fade.js", "offline.js", "share.js", "speaker.js", "worker-boot.js", "zlib.js"]
    {
        app.copy("www/scripts", script)?;
    }
    if !works_offline {
        app.add("offline.js", "// This build registers no service worker.\n");
    }
    Ok(())
}

/// Checks that an address can go into a page as it is, and ends it with a slash.
fn site_url(url: &str) -> Result<String> {
    ensure!(
        url.starts_with("https://") || url.starts_with("http://"),
        "it must start with https:// or http://"
    );
    ensure!(!url.contains([' ', '"', '\'', '<', '>', '&', '?', '#']), "it must be a plain address");
    Ok(format!("{}/", url.trim_end_matches('/')))
}
