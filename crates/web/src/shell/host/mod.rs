//! Keeps a widget on the page: events go in, and pixels, text and labels come out.

mod events;
mod handle;
mod stage;
mod widget;

pub use handle::{Host, Ticket};
pub use stage::Stage;
pub use widget::Widget;
