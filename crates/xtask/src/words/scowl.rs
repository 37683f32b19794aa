//! Spell Checker Oriented Word Lists, as Debian installs them: a file for each spelling and size.

use std::path::Path;

use anyhow::Result;
use deunicode::deunicode;

use super::list::{Words, is_plain};
use crate::{tools::debian, workspace};

const LISTS: &str = "/usr/share/dict/scowl";
const NOTICES: &str = "/usr/share/doc/scowl/copyright";
const STANDARD: [&str; 3] = ["english", "british", "american"];
const VARIANTS: [&str; 6] =
    ["british_z", "variant_1", "variant_2", "variant_3", "british_variant_1", "british_variant_2"];

pub(super) struct Scowl(());

impl Scowl {
    pub(super) fn get() -> Result<Self> {
        if !Path::new(LISTS).exists() {
            debian::install(&["scowl"])?;
        }
        Ok(Self(()))
    }

    /// Words up to a size, in their usual British and American spellings.
    pub(super) fn standard(&self, size: u32) -> Result<Words> {
        Ok(read(&STANDARD, size)?.into_iter().filter(|word| is_plain(word)).collect())
    }

    /// Those, their other spellings, and accented words as a plain keyboard types them.
    pub(super) fn with_variants(&self, size: u32) -> Result<Words> {
        let written = &read(&STANDARD, size)? | &read(&VARIANTS, size)?;
        Ok(written.iter().map(|word| deunicode(word)).filter(|word| is_plain(word)).collect())
    }

    pub(super) fn notices(&self) -> Result<String> {
        workspace::read_text(NOTICES)
    }
}

fn read(spellings: &[&str], largest: u32) -> Result<Words> {
    let mut words = Words::new();
    for name in workspace::stems(LISTS, "")? {
        if let Some((spelling, size)) = name.split_once("-words.")
            && spellings.contains(&spelling)
            && size.parse::<u32>()? <= largest
        {
            let bytes = workspace::read(format!("{LISTS}/{name}"))?;
            let text = String::from_utf8_lossy(&bytes);
            words.extend(text.lines().map(String::from));
        }
    }
    Ok(words)
}
