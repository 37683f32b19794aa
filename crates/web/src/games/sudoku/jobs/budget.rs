use games_core::Budget;

/// Hundreds of times what a job usually needs, and under a second's work.
pub(crate) fn budget() -> Budget {
    Budget::new(2_000_000)
}
