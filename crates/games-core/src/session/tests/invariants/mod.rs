//! What must hold after every command and every import.

pub(super) mod clock;
pub(super) mod identity;
pub(super) mod moves;
pub(super) mod results;
pub(super) mod saves;
