//! `fairground drill`: the topics, and drills of one.

use std::fmt;

use anyhow::{Context, Result, bail};
use games_core::practice::{self, GAMES, Printed, Topic};
use serde::Serialize;

use crate::{batch::Batch, output::Output};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// List the topics, of one game if it is named
    #[arg(long, conflicts_with_all = ["topic", "seed", "count"])]
    list: bool,
    /// The game, as --list names it
    #[arg(required_unless_present = "list")]
    game: Option<String>,
    /// The topic, as --list names it
    #[arg(required_unless_present = "list")]
    topic: Option<String>,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct Listed {
    game: &'static str,
    topic: &'static str,
    title: &'static str,
    level: u8,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Dealt {
    drill: Printed,
}

impl Arguments {
    pub(crate) fn run(self, output: &Output) -> Result<()> {
        let is_meant = |topic: &&Topic| {
            self.game.as_ref().is_none_or(|game| game.eq_ignore_ascii_case(topic.game))
        };
        let topics: Vec<&Topic> = Topic::all().filter(is_meant).collect();
        if topics.is_empty() {
            let games = GAMES.map(|topics| topics[0].game).join(", ");
            bail!(
                "{:?} has no drills; the games that have are {games}",
                self.game.unwrap_or_default()
            );
        }
        let Some(key) = &self.topic else {
            return topics.iter().try_for_each(|&&Topic { game, key, title, level, .. }| {
                output.print(&Listed { game, topic: key, title, level })
            });
        };
        let Some(&topic) = topics.iter().find(|topic| topic.key.eq_ignore_ascii_case(key)) else {
            let keys = Vec::from_iter(topics.iter().map(|topic| topic.key)).join(", ");
            bail!("{} has no topic {key:?}; its topics are {keys}", topics[0].game);
        };
        let mut seeds = self.batch.seeds()?.peekable();
        let mut drills = practice::series(topic, seeds.peek().copied().unwrap_or_default());
        output.print_each(seeds.enumerate(), |(made, _)| {
            let drill = drills
                .next()
                .with_context(|| format!("this topic ran out after {made} different drills"))?;
            Ok(Dealt { drill })
        })
    }
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:<10} {:<17} level {}  {}", self.game, self.topic, self.level, self.title)
    }
}

impl fmt::Display for Dealt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Printed { game, topic, seed, task, record, answers } = &self.drill;
        writeln!(
            f,
            "{task}\n  Play it: {game}/practice/?topic={topic}&seed={seed}\n  Record: {record}"
        )?;
        write!(
            f,
            "  Answers: {}",
            Vec::from_iter(answers.iter().map(ToString::to_string)).join(" ")
        )
    }
}
