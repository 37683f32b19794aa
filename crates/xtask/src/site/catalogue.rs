//! The list of games, from `www/games.toml`.

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::workspace;

#[derive(Deserialize)]
struct Catalogue {
    games: Vec<Game>,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct Game {
    /// Its address, and its folder under `www/games`.
    pub(crate) slug: String,
    /// Its binary under `crates/web/src/bin`.
    pub(crate) bundle: String,
    /// The binary of its editor's page, if it has one.
    pub(crate) editor: Option<String>,
    /// The binary of its dialogs, if its page fetches them only when they are wanted.
    pub(crate) dialogs: Option<String>,
    /// Whether it has a second daily, by other rules.
    #[serde(default)]
    pub(crate) second_daily: bool,
    /// A small worker that only deals, if its first board would otherwise wait for the whole one.
    pub(crate) dealer: Option<String>,
    /// Whether it has a page of drills.
    #[serde(default)]
    pub(crate) drills: bool,
    /// Keys that only the templates read.
    #[serde(flatten)]
    details: toml::Table,
}

/// The games that have a folder, narrowed to the slugs in `only` unless that is empty.
pub(crate) fn games(only: &[String]) -> Result<Vec<Game>> {
    let text = workspace::read_text("www/games.toml")?;
    let Catalogue { mut games } = toml::from_str(&text).context("cannot read www/games.toml")?;
    games.retain(|game| workspace::path("www/games").join(&game.slug).is_dir());

    let slugs: Vec<&str> = games.iter().map(|game| game.slug.as_str()).collect();
    if let Some(unknown) = only.iter().find(|slug| !slugs.contains(&slug.as_str())) {
        bail!("there is no game `{unknown}` under www/games; choose from {slugs:?}");
    }
    games.retain(|game| only.is_empty() || only.contains(&game.slug));
    Ok(games)
}
