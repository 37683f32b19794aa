//! A verb's results: for people, or one JSON object a line.

use std::{
    fmt::Display,
    io::{self, BufWriter, ErrorKind, IsTerminal, Write},
    time::Duration,
};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

/// Whoever was reading has had enough, as `head` does. That stops a verb, but is no failure.
#[derive(Debug, thiserror::Error)]
#[error("standard output is closed")]
pub(crate) struct Closed;

/// Standard output. A result is one type: `Display` is for people and `Serialize` for `--json`.
pub(crate) struct Output {
    json: bool,
}

impl Output {
    pub(crate) fn new(json: bool) -> Self {
        Self { json }
    }

    pub(crate) fn print(&self, result: &(impl Display + Serialize)) -> Result<()> {
        checked(self.write(result, &mut io::stdout().lock()))
    }

    fn write(&self, result: &(impl Display + Serialize), out: &mut impl Write) -> io::Result<()> {
        if self.json {
            serde_json::to_writer(&mut *out, result)?;
            out.write_all(b"\n")
        } else {
            writeln!(out, "{result}")
        }
    }

    /// A line for people, such as a total. `--json` prints results alone.
    pub(crate) fn remark(&self, text: String) -> Result<()> {
        if self.json { Ok(()) } else { self.print(&text) }
    }

    /// Works through the items and prints each result as it comes, above a progress bar.
    pub(crate) fn print_each<T, R: Display + Serialize>(
        &self,
        items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
        mut work: impl FnMut(T) -> Result<R>,
    ) -> Result<()> {
        let items = items.into_iter();
        let bar = progress_bar(items.len())?;
        for item in items {
            let result = work(item)?;
            bar.suspend(|| self.print(&result))?;
            bar.inc(1);
        }
        Ok(())
    }

    /// The same for work so quick that writing each result alone would take longer than finding it.
    pub(crate) fn print_in_blocks<T, R: Display + Serialize>(
        &self,
        items: Vec<T>,
        mut work: impl FnMut(T) -> Result<R>,
    ) -> Result<()> {
        if io::stdout().is_terminal() {
            return self.print_each(items, work);
        }
        let bar = progress_bar(items.len())?;
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        for (done, item) in (0..).zip(items) {
            checked(self.write(&work(item)?, &mut out))?;
            if done % 1_024 == 0 {
                bar.set_position(done);
            }
        }
        checked(out.flush())
    }
}

fn checked(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Closed.into()),
        written => written.context("cannot write the results"),
    }
}

/// A bar on standard error. It is hidden unless that is a terminal, and leaves nothing behind.
fn progress_bar(length: usize) -> Result<ProgressBar> {
    let bar = ProgressBar::new(length as u64)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed}")?)
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        // The clock must run while one slow item is holding the count still.
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    Ok(bar)
}
