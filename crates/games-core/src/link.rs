//! A record as the fragment of an address.
//!
//! The form is the record's format version, a dot, and then its JSON, compressed with zlib and
//! written in URL-safe base64. zlib's checksum is what catches a link that was cut short or altered
//! on its way.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate, inflate};

use crate::{
    Game, Record, RecordError,
    record::{Label, NEWEST_VERSION},
};

const MAX_LINK_CHARS: usize = 1_000_000;
/// The most that a link may unpack to.
pub const MAX_JSON_BYTES: usize = 8_000_000;

/// Why a link could not be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// It is over the limit, as it stands or once unpacked.
    #[error("it is too long (the limit is {MAX_LINK_CHARS} characters, 8 MB unpacked)")]
    TooLong,
    /// It is in a form from a later release.
    #[error("it was made by a newer version of Fairground")]
    Newer,
    /// It does not unpack.
    #[error("part of it is missing or was changed; ask for it again")]
    Damaged,
    /// It unpacks, but not to a record of this game.
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// The text that follows `#` in a link to this record.
pub fn encode<G: Game>(record: &Record<G>) -> String {
    let json = record.to_json();
    prefix(&json) + &URL_SAFE_NO_PAD.encode(deflate::compress_to_vec_zlib(json.as_bytes(), 6))
}

/// What goes before a record's packed JSON, for a caller with zlib and base64 of its own, as a
/// browser has.
pub fn prefix(json: &str) -> String {
    format!("{}.", Label::read(json).map_or(NEWEST_VERSION, |label| label.version))
}

/// Whether a fragment is meant as a record, rather than as a place on the page.
pub fn is_link(fragment: &str) -> bool {
    fragment.starts_with(|first: char| first.is_ascii_digit())
}

/// The record's part of a word of pasted text, if that is a link or only its fragment.
pub(crate) fn fragment_in(word: &str) -> Option<&str> {
    let fragment = word.rsplit('#').next()?;
    let (form, body) = fragment.split_once('.')?;
    // zlib's first byte is always written `e`.
    let is_record = form.parse::<u8>().is_ok() && body.starts_with('e') && body.len() > 10;
    is_record.then(|| fragment.trim_end_matches(['*', ';', ':', '`']))
}

/// Reads the text that follows `#`.
pub fn decode<G: Game>(fragment: &str) -> Result<Record<G>, LinkError> {
    Ok(Record::from_json(&unpack(fragment)?)?)
}

/// The first step of [`decode`], for such a caller: checks a fragment, and returns its base64.
pub fn body(fragment: &str) -> Result<&str, LinkError> {
    if fragment.len() > MAX_LINK_CHARS {
        return Err(LinkError::TooLong);
    }
    let (form, body) = fragment.split_once('.').ok_or(LinkError::Damaged)?;
    match form.parse::<u8>().map(u32::from) {
        // Chat programs often take the end of the sentence into the link.
        Ok(1..=NEWEST_VERSION) => Ok(body.trim_end_matches(['.', ',', ')', '!', '?', ' '])),
        Ok(0) | Err(_) => Err(LinkError::Damaged),
        Ok(_) => Err(LinkError::Newer),
    }
}

pub(crate) fn unpack(fragment: &str) -> Result<String, LinkError> {
    let packed = URL_SAFE_NO_PAD.decode(body(fragment)?).map_err(|_| LinkError::Damaged)?;
    let json =
        inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_JSON_BYTES).map_err(|error| {
            match error.status {
                inflate::TINFLStatus::HasMoreOutput => LinkError::TooLong,
                _ => LinkError::Damaged,
            }
        })?;
    String::from_utf8(json).map_err(|_| LinkError::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        History, Random,
        blocks::Blocks,
        dice::DiceLab,
        fifteen::Fifteen,
        memory::Memory,
        minefield::Minefield,
        session::{Playable, Request, Source},
        sudoku::Sudoku,
        testing::{Tally, fuzz_rounds, mangled, spliced, tally},
        twenty48::Twenty48,
        words::Words,
    };

    fn link_to(json: &[u8]) -> String {
        format!("1.{}", URL_SAFE_NO_PAD.encode(deflate::compress_to_vec_zlib(json, 1)))
    }

    fn error_of(fragment: &str) -> LinkError {
        decode::<Tally>(fragment).unwrap_err()
    }

    #[test]
    fn a_damaged_link_never_opens_as_another_game() {
        let history = tally(300);
        let (link, mut random) = (encode(history.record()), Random::new(1));
        for _ in 0..5_000 {
            if let Ok(record) = decode::<Tally>(&mangled(&link, &mut random)) {
                assert_eq!(record.to_json(), history.record().to_json());
            }
        }
        assert_eq!(decode::<Tally>(&format!("{link}).")).unwrap().moves.len(), 300);
    }

    /// zlib's checksum stops nearly all damage to a link, so this damages what is packed in it.
    #[test]
    fn fuzzed_links_to_every_game_never_panic() {
        fn open<G: Game>(link: &str) -> usize {
            usize::from(decode::<G>(link).is_ok_and(|record| History::replay(record).is_ok()))
        }
        let records = [
            record(Fifteen::ID, r#"{"board":[1,2,3,4,0,6,7,5,8],"shuffle":null}"#, "5,8"),
            record(
                Words::ID,
                r#"{"secret":2149137,"mode":"hard","scoring":"two-passes"}"#,
                r#""error""#,
            ),
            dealt::<Blocks>(),
            dealt::<DiceLab>(),
            dealt::<Memory>(),
            dealt::<Minefield>(),
            dealt::<Sudoku>(),
            dealt::<Twenty48>(),
        ];
        let (mut random, mut opened) = (Random::new(1), 0);
        for _ in 0..fuzz_rounds(2_000) {
            let link = link_to(spliced(&records, &mut random).as_bytes());
            opened += open::<Blocks>(&link) + open::<DiceLab>(&link) + open::<Fifteen>(&link);
            opened += open::<Memory>(&link) + open::<Minefield>(&link) + open::<Sudoku>(&link);
            opened += open::<Twenty48>(&link) + open::<Words>(&link);
        }
        assert!(opened > 0);
    }

    fn record(game: &str, setup: &str, moves: &str) -> String {
        format!(r#"{{"version":1,"game":"{game}","setup":{setup},"moves":[{moves}]}}"#)
    }

    fn dealt<G: Playable>() -> String {
        let request = Request { params: G::Params::default(), source: Source::Seed(1) };
        let setup = G::deal_at_once(&request).unwrap_or_else(|| G::placeholder(&request));
        Record::<G>::new(setup).to_json()
    }

    #[test]
    fn each_refusal_names_its_cause() {
        assert_eq!(error_of("3.abc"), LinkError::Newer);
        assert_eq!(error_of("1.abc"), LinkError::Damaged);
        assert_eq!(error_of(&"1".repeat(MAX_LINK_CHARS + 1)), LinkError::TooLong);
        assert_eq!(error_of(&link_to(&vec![b' '; MAX_JSON_BYTES + 1])), LinkError::TooLong);
        assert_eq!(error_of(&link_to(br#"{"version":9}"#)), RecordError::Newer(9).into());
        assert_eq!(
            error_of(&link_to(br#"{"version":1,"game":"dice"}"#)),
            RecordError::OtherGame("dice".into()).into()
        );
    }
}
