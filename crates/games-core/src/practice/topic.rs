/// One thing to practise.
#[derive(Debug, PartialEq, Eq)]
pub struct Topic {
    /// The ID of its game.
    pub game: &'static str,
    /// Names it in addresses and in storage. It never changes.
    pub key: &'static str,
    /// What players call it.
    pub title: &'static str,
    /// From 1, for a newcomer, to 5.
    pub level: u8,
    /// The idea in a sentence or two, with which its lesson opens.
    pub idea: &'static str,
}

impl Topic {
    pub(crate) const fn new(
        game: &'static str,
        key: &'static str,
        level: u8,
        title: &'static str,
        idea: &'static str,
    ) -> Self {
        Self { game, key, title, level, idea }
    }
}
