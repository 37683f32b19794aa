//! The archive and backups, tried on what real sessions have stored.

mod filing;
mod history;
mod migration;
mod refusals;
mod removing;
mod settings;
mod union;
