//! A verb's input: a file, or standard input without one.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use games_core::link::is_link;

/// Room for hundreds of thousands of puzzles, yet an endless stream is refused at once.
const MAX_MEBIBYTES: u64 = 32;

/// The `FILE` argument.
#[derive(clap::Args)]
pub(crate) struct Input {
    /// The file to read; without one, or with `-`, standard input
    file: Option<PathBuf>,
}

impl Input {
    pub(crate) fn read(&self) -> Result<Text> {
        Text::read(self.file.as_deref().unwrap_or(Path::new("-")))
    }
}

/// The whole of an input, and the name to blame it by.
pub(crate) struct Text {
    pub(crate) name: String,
    pub(crate) content: String,
}

impl Text {
    /// Reads a file, or standard input for `-`.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Self::from_reader("standard input".into(), io::stdin());
        }
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Self::from_reader(name, file)
    }

    fn from_reader(name: String, reader: impl Read) -> Result<Self> {
        let (limit, mut bytes) = (MAX_MEBIBYTES << 20, Vec::new());
        let length = reader.take(limit + 1).read_to_end(&mut bytes);
        let length = length.with_context(|| format!("cannot read {name}"))?;
        ensure!(length as u64 <= limit, "{name} is over the limit of {MAX_MEBIBYTES} MiB");
        Ok(Self { name, content: games_core::text::decode(&bytes) })
    }

    /// The lines that say something, numbered from 1. A `#` starts a comment.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = self.content.lines();
        let said = lines.map(|line| line.split_once('#').map_or(line, |(said, _)| said).trim());
        (1..).zip(said).filter(|(_, line)| !line.is_empty())
    }

    /// Parses every line before any work starts, so that a slip on the last costs no waiting.
    pub(crate) fn parse_lines<T, E: Into<anyhow::Error>>(
        &self,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>> {
        self.parse_each(self.lines(), parse)
    }

    /// The same for lines that may hold links. A comment then has a line to itself.
    pub(crate) fn parse_whole_lines<T, E: Into<anyhow::Error>>(
        &self,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>> {
        let lines = (1..).zip(self.content.lines().map(str::trim));
        let is_comment = |line: &str| line.strip_prefix('#').is_some_and(|rest| !is_link(rest));
        self.parse_each(lines.filter(|(_, line)| !line.is_empty() && !is_comment(line)), parse)
    }

    fn parse_each<'a, T, E: Into<anyhow::Error>>(
        &self,
        lines: impl Iterator<Item = (usize, &'a str)>,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>> {
        let mut lines = lines.peekable();
        ensure!(lines.peek().is_some(), "{} has nothing to read", self.name);
        let blame =
            |number, cause: E| cause.into().context(format!("{}, line {number}", self.name));
        lines.map(|(number, line)| parse(line).map_err(|e| blame(number, e))).collect()
    }
}
