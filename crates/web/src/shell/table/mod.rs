//! The widget that plays a game. The [`Session`](games_core::session::Session) decides, a game's
//! [`View`] draws and reads input, and the files here carry messages between them and the page.
//!
//! ```text
//! event ─▶ View ─▶ Table::apply(Command) ─▶ Session ─▶ Events ─▶ GamePage::settle ─▶ View
//! ```

mod arrival;
mod bindings;
mod context;
mod ending;
mod hints;
mod jobs;
mod jotting;
mod navigation;
mod page;
pub(crate) mod racing;
mod replay;
mod sharing;
mod view;
mod widget;

pub(crate) use bindings::Action as TableAction;
pub use context::{Table, Until};
pub use hints::HintStep;
pub use jobs::{Examine, Search};
pub(crate) use sharing::share_board;
pub(crate) use view::{Change, DEALING, Ending, View};
pub(crate) use widget::mount;
