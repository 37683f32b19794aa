//! The session is a state machine, and is tested as one.
//!
//! [`sequences`] picks [`actions`] at random and does them to a [`world`] of tabs, stores and a
//! clock. Each command becomes a [`step`], which is held against the [`invariants`] with the help
//! of the [`model`]. The [`examples`] pin by value what those leave open. [`keeping`] follows
//! what sessions have stored into the archive, and through backups.

mod actions;
mod examples;
mod invariants;
mod keeping;
mod model;
mod page;
mod players;
mod searches;
mod sequences;
mod snapshot;
mod step;
mod tally;
mod world;
