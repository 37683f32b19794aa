//! Rewrites a style sheet for the oldest browsers, and makes it small, with Lightning CSS.
//!
//! The sheets may nest and use `light-dark()`. What cannot be rewritten, such as `:has()`, is
//! caught by `tests/oldest-browsers.gate.js`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

use crate::workspace;

const OLDEST_BROWSERS: &str = "www/oldest-browsers.json";

pub(super) fn compile(name: &str, source: &str) -> Result<String> {
    let targets = Targets::from(oldest_browsers()?);
    let options = ParserOptions { filename: name.into(), ..Default::default() };
    let mut sheet = StyleSheet::parse(source, options).map_err(|error| anyhow!("{error}"))?;
    sheet.minify(MinifyOptions { targets, ..Default::default() })?;
    Ok(sheet.to_css(PrinterOptions { targets, minify: true, ..Default::default() })?.code)
}

fn oldest_browsers() -> Result<Browsers> {
    let versions: BTreeMap<String, String> =
        serde_json::from_slice(&workspace::read(OLDEST_BROWSERS)?)?;
    let version = |browser: &str| {
        let packed = versions.get(browser).and_then(|version| pack(version));
        packed.map(Some).with_context(|| format!("{OLDEST_BROWSERS} has no version of {browser}"))
    };
    Ok(Browsers {
        chrome: version("chrome")?,
        firefox: version("firefox")?,
        safari: version("safari")?,
        ios_saf: version("safari_ios")?,
        samsung: version("samsunginternet_android")?,
        ..Default::default()
    })
}

/// Lightning CSS takes a version as one number, with a byte for each part.
fn pack(version: &str) -> Option<u32> {
    let (major, minor) = version.split_once('.').unwrap_or((version, "0"));
    Some(major.parse::<u32>().ok()? << 16 | minor.parse::<u32>().ok()? << 8)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compiled(source: &str) -> String {
        compile("test.css", source).unwrap()
    }

    #[test]
    fn nesting_is_flattened_and_prefixes_are_added() {
        assert_eq!(
            compiled("/* Why. */ a { > p { user-select: none; } }"),
            "a>p{-webkit-user-select:none;user-select:none}"
        );
    }

    #[test]
    fn a_colour_for_each_theme_needs_no_light_dark() {
        let sheet = compiled(":root { color-scheme: light dark; --ink: light-dark(#123, #def); }");
        assert!(!sheet.contains("light-dark("), "{sheet}");
        assert!(sheet.contains("#123") && sheet.contains("#def"), "{sheet}");
        assert!(sheet.contains("prefers-color-scheme:dark"), "{sheet}");
    }

    #[test]
    fn a_fault_is_refused_with_its_place() {
        let error = compile("test.css", "a {}\n..b { top: 0 }").unwrap_err();
        assert!(error.to_string().contains("test.css:1"), "{error}");
    }
}
