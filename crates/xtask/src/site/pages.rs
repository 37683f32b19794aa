//! Renders the templates under `www/` into pages.

use anyhow::{Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::{AutoEscape, Environment, Error, ErrorKind, UndefinedBehavior, Value};
use sha2::{Digest, Sha256};

use super::catalogue::Game;
use super::files::Files;
use super::shrink::javascript;
use super::{excerpt, highlight, markdown};
use crate::workspace;

const DRILLS: &str = "templates/practice.html";

struct Page<'a> {
    /// Its address below the root, such as `fifteen/why/`.
    path: String,
    template: String,
    game: Option<&'a Game>,
    daily: bool,
}

impl Page<'_> {
    fn file(&self) -> String {
        let index = if self.path.ends_with(".html") { "" } else { "index.html" };
        format!("{}{index}", self.path)
    }

    /// The way back to the root. Links are relative, so the site works under any sub-path.
    fn root(&self) -> String {
        match self.path.matches('/').count() {
            0 => "./".to_owned(),
            depth => "../".repeat(depth),
        }
    }
}

pub(super) fn render(games: &[Game], app_folder: &str, site_url: &str) -> Result<Files> {
    let address = |address: &str| Value::from_safe_string(address.to_owned());
    // Globals, unlike a context, also reach imported macros and Markdown files.
    let mut templates = environment();
    templates.add_global("app", address(app_folder));
    templates.add_global("site_url", address(site_url));
    templates.add_global("games", Value::from_serialize(games));

    let mut files = Files::default();
    for page in pages(games)? {
        templates.add_global("root", address(&page.root()));
        templates.add_global("path", address(&page.path));
        templates.add_global("game", Value::from_serialize(page.game));
        templates.add_global("daily", page.daily);
        let is_drill = page.template == DRILLS;
        templates.add_global("drill", is_drill);
        templates.add_global(
            "frame",
            if is_drill { "templates/drill.html" } else { "templates/table.html" },
        );
        let html = templates.get_template(&page.template).and_then(|template| template.render(()));
        let html = html.map_err(|error| anyhow!(error).context(format!("in /{}", page.path)))?;
        files.add(page.file(), html);
    }
    Ok(files)
}

fn pages(games: &[Game]) -> Result<Vec<Page<'_>>> {
    let mut pages = Vec::new();
    for name in workspace::stems("www/pages", ".html")? {
        let path = match name.as_str() {
            "home" => String::new(),
            "404" => "404.html".to_owned(),
            _ => format!("{name}/"),
        };
        pages.push(Page { path, template: format!("pages/{name}.html"), game: None, daily: false });
    }
    for game in games {
        let slug = &game.slug;
        let page = |below: &str, template: &str| Page {
            path: format!("{slug}/{below}"),
            template: template.to_owned(),
            game: Some(game),
            daily: below.ends_with("daily/"),
        };
        pages.push(page("", "templates/play.html"));
        pages.push(page("daily/", "templates/play.html"));
        pages.extend(game.second_daily.then(|| page("second-daily/", "templates/play.html")));
        pages.push(page("why/", "templates/why.html"));
        pages.extend(game.drills.then(|| page("practice/", DRILLS)));
        for name in workspace::stems(&format!("www/games/{slug}/pages"), ".html")? {
            pages.push(page(&format!("{name}/"), &format!("games/{slug}/pages/{name}.html")));
        }
    }
    Ok(pages)
}

fn environment() -> Environment<'static> {
    let mut templates = Environment::new();
    let load = minijinja::path_loader(workspace::path("www"));
    // Indentation means something only in Markdown.
    templates.set_loader(move |name| match load(name)? {
        Some(text) if !name.ends_with(".md") => {
            Ok(Some(text.lines().map(str::trim_start).collect::<Vec<_>>().join("\n") + "\n"))
        }
        other => Ok(other),
    });
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_auto_escape_callback(|_| AutoEscape::Html);
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    templates.add_function("code", code);
    templates.add_function("notice", notice);
    templates.add_filter("csp_hash", csp_hash);
    templates.add_filter("minify", minify);
    markdown::add_to(&mut templates);
    templates
}

/// An item of the engines' real source, highlighted.
fn code(file: &str, item: &str) -> Result<Value, Error> {
    let html = workspace::read_text(format!("crates/games-core/src/{file}"))
        .and_then(|source| excerpt::cut(&source, item))
        .and_then(|excerpt| highlight::rust(&excerpt))
        .map(|html| highlight::wrappable(&html))
        .map_err(|error| template_error(error.context(format!("cannot quote {file}"))))?;
    Ok(Value::from_safe_string(format!(r#"<pre class="code"><code>{html}</code></pre>"#)))
}

/// A licence file as escaped text.
fn notice(file: &str) -> Result<Value, Error> {
    let text = workspace::read_text(file).map_err(template_error)?;
    Ok(Value::from_safe_string(highlight::escape(text.trim_end())))
}

/// The source by which a Content-Security-Policy allows exactly this inline script or style.
fn csp_hash(text: &str) -> Value {
    Value::from_safe_string(format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text))))
}

/// An inline script without its comments and spaces.
fn minify(script: &str) -> Result<Value, Error> {
    javascript::minify(script).map(Value::from_safe_string).map_err(template_error)
}

fn template_error(error: anyhow::Error) -> Error {
    Error::new(ErrorKind::InvalidOperation, format!("{error:#}"))
}
