//! Taking a long JSON text apart, so that it can be read a piece at a time.

use super::{Error, tokens::Tokens};

/// The text of each item of a list.
pub(crate) fn items(list: &str) -> Result<Vec<&str>, Error> {
    let (mut tokens, mut items) = (Tokens::new(list), Vec::new());
    tokens.open(b'[')?;
    while tokens.has_item()? {
        items.push(tokens.unread()?);
    }
    tokens.close(b']')?;
    tokens.end().map(|()| items)
}

/// The name and the text of each member of an object.
pub(crate) fn members(object: &str) -> Result<Vec<(String, &str)>, Error> {
    let (mut tokens, mut members) = (Tokens::new(object), Vec::new());
    tokens.open(b'{')?;
    while tokens.has_item()? {
        let name = tokens.text()?.into_owned();
        tokens.colon()?;
        members.push((name, tokens.unread()?));
    }
    tokens.close(b'}')?;
    tokens.end().map(|()| members)
}
