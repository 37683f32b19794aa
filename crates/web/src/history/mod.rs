//! The browser's side of the archive. It is a bundle of its own, fetched once a page has started.

mod access;
mod filing;
mod indexed_db;

pub(crate) use access::with_store;
pub use filing::{file, recall};
pub(crate) use indexed_db::IndexedDb;
