use serde::{Serialize, de::DeserializeOwned};

/// A typed request to the worker. List it in its game's `JOBS`.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Unique on the site, such as `fifteen-solve`.
    const NAME: &'static str;

    /// Whether it is a deal, which a page cannot draw its board without.
    const IS_DEAL: bool = false;

    type Reply: Serialize + DeserializeOwned;

    /// Whether it goes to the game's dealer, if there is one apart from its worker.
    fn suits_dealer(&self) -> bool {
        false
    }

    /// The work, in slices of some tens of milliseconds, each of which may end in a reply.
    /// Between slices the job can be cancelled and others take their turn.
    fn run(self) -> impl Iterator<Item = Option<Self::Reply>>;
}
