//! What every game needs from a browser, written once. It names no game.
//!
//! There are two layers. A [`Widget`] is anything interactive: its [`Host`] turns events into
//! [`Input`] and actions, and asks it to draw, to fill in text and to describe itself to a
//! screen reader. The [`table`] is the widget that plays a game: it joins a game's
//! [`View`](table::View) to a [`Session`](games_core::session::Session), and decides nothing.

pub mod address;
pub mod archive;
pub mod bindings;
pub mod clock;
pub mod dialog;
pub mod dom;
pub mod drilling;
pub mod format;
pub mod guard;
pub mod judging;
pub mod links;
pub mod medals;
mod move_mark;
pub mod notice;
pub mod settings;
pub mod share;
pub mod sound;
pub mod storage;
pub mod table;
pub mod worker;

mod canvas;
mod controls;
mod geometry;
mod grid;
mod host;
mod hud;
mod input;
mod memo;
mod node;
mod painter;
mod tween;

pub(crate) use bindings::bindings;
pub use bindings::{Choice, Control, Detail, Dialog, Field, Flag, Part};
pub use controls::Controls;
pub use geometry::{Lattice, Point, Rect, clamp};
pub use grid::{Cell, Grid};
pub use host::{Host, Stage, Ticket, Widget};
pub use hud::Hud;
pub use input::{Button, Input, Key, Pointer, Shortcut, is_for_the_page};
pub use move_mark::MoveMark;
pub use node::Node;
pub use painter::Painter;
pub use tween::Tween;
