//! `fairground review`: how games were played.

use std::fmt;

use anyhow::Result;
use games_core::review::{self, Printed};
use serde::Serialize;

use crate::{input::Input, output::Output};

#[derive(Serialize)]
#[serde(transparent)]
struct Reviewed {
    review: Printed,
}

pub(crate) fn run(input: &Input, output: &Output) -> Result<()> {
    let reviews = input.read()?.parse_whole_lines(review::of_line)?;
    output.print_each(reviews, |make| Ok(Reviewed { review: make() }))
}

impl fmt::Display for Reviewed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Printed { game, clean, summary, worded_figures, moments, notes, .. } = &self.review;
        write!(f, "{game}{}: {summary}", if *clean { ", clean" } else { "" })?;
        for (label, value) in worded_figures {
            write!(f, "\n  {label}: {value}")?;
        }
        let mut moments: Vec<_> = moments.iter().chain(notes).collect();
        moments.sort_by_key(|moment| moment.index);
        for moment in moments {
            let estimate = if moment.estimate { " (estimate)" } else { "" };
            write!(f, "\n  Move {}{estimate}: {}", moment.index + 1, moment.text)?;
        }
        Ok(())
    }
}
