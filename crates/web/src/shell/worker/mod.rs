//! Work that may take longer than a frame, done in a Web Worker.
//!
//! A page only ever serialises a [`Job`]; the code that runs it is linked into its game's worker.

mod client;
mod job;
mod message;
mod server;

pub use client::{Request, ask, ask_by_name, switch_to, try_ask};
pub use job::Job;
pub use server::{Handler, serve};
