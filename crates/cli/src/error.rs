/// A verb's work was done, and showed that something is not as it should be.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub(crate) struct CheckFailed {
    pub(crate) cause: String,
}
