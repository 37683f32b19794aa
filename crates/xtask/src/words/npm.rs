//! The lists that come from npm: one for word games, and two of coarse words. They are fetched
//! when needed, so that none is kept here.

use std::collections::BTreeMap;

use anyhow::Result;

use super::list::{Words, is_plain};
use crate::{process::Run, tools::node::Node, workspace};

const FOLDER: &str = "target/word-lists";
const PACKAGES: &str = "cuss@2.2.0 naughty-words@1.2.0 word-list@4.1.0";

pub(super) struct NpmLists {
    /// A list made for word games. It has newer words than scowl.
    pub(super) playable: Words,
    /// Nearly always meant to offend.
    pub(super) offensive: Words,
    /// Those, and words that sometimes are.
    pub(super) doubtful: Words,
}

impl NpmLists {
    pub(super) fn get() -> Result<Self> {
        let node = Node::get()?;
        let quietly = "--no-audit --no-fund --ignore-scripts --silent";
        node.command(&format!("npm install --prefix {FOLDER} {quietly} {PACKAGES}")).run()?;

        let mut print = node.command("node --input-type=module --eval");
        print.arg("import { cuss } from 'cuss'; console.log(JSON.stringify(cuss))");
        let ratings: BTreeMap<String, u8> =
            serde_json::from_str(&print.current_dir(workspace::path(FOLDER)).read()?)?;
        let rated = |least| -> Words {
            ratings.keys().filter(|&word| ratings[word] >= least).cloned().collect()
        };
        let naughty = workspace::read(format!("{FOLDER}/node_modules/naughty-words/en.json"))?;
        let naughty: Words = serde_json::from_slice(&naughty)?;
        let playable = workspace::read_text(format!("{FOLDER}/node_modules/word-list/words.txt"))?;
        let playable = playable.lines().filter(|word| is_plain(word)).map(String::from).collect();
        Ok(Self { playable, offensive: rated(2), doubtful: &rated(1) | &naughty })
    }

    /// The licence of `playable`.
    pub(super) fn notice(&self) -> Result<String> {
        workspace::read_text(format!("{FOLDER}/node_modules/word-list/license"))
    }
}
