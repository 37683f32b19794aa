//! Records to and from addresses.

use games_core::{
    Game, Record,
    link::{self, LinkError},
};

use super::{
    notice,
    zlib::{self, Failure},
};

/// Calls back with the path of a page, from the site's root, and the record after its `#`.
pub fn write<G: Game>(page: &str, record: &Record<G>, then: impl Fn(String) + 'static) {
    let page = page.to_owned();
    zlib::compress(&record.to_json(), move |bytes| match bytes {
        Some(bytes) => then(format!("{page}#{}", link::from_zlib(&bytes))),
        None => notice::show("This browser is too old to make links."),
    });
}

/// Calls back, never at once, with the record in the text after a `#`.
pub fn read<G: Game>(fragment: &str, then: impl Fn(Result<Record<G>, LinkError>) + 'static) {
    let (bytes, refusal) = match link::to_zlib(fragment) {
        Ok(bytes) => (bytes, LinkError::Damaged),
        Err(refusal) => (Vec::new(), refusal),
    };
    zlib::decompress(bytes, link::MAX_JSON_BYTES, move |json| {
        then(match json {
            Ok(json) => Record::from_json(&json).map_err(LinkError::from),
            Err(Failure::TooLong) => Err(LinkError::TooLong),
            Err(Failure::Damaged) => Err(refusal.clone()),
        });
    });
}

/// Tells the player why a link was refused.
pub fn report(cause: &dyn std::fmt::Display) {
    notice::show(&format!("This link cannot be opened: {cause}."));
}
