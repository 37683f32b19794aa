//! The verdicts that this browser has worked out, so that a list of games is not judged afresh at
//! every visit. They are in no backup: a seal travels as its moves.

use crate::{
    Random,
    store::{Storage, device_key},
};

const MOST_FOR_A_GAME: usize = 200;

/// `judge` names the release, since another may judge otherwise.
fn name(judge: &str, attempt: &str) -> String {
    format!("{:x}", Random::named(&format!("{judge} {attempt}")).seed())
}

fn key(game: &str) -> String {
    device_key(&format!("seals:{game}"))
}

/// Whether the attempt with this JSON was found clean, if it has been judged.
pub fn known_seal(storage: &dyn Storage, game: &str, judge: &str, attempt: &str) -> Option<bool> {
    let (verdicts, name) = (storage.get(&key(game))?, name(judge, attempt));
    verdicts.split(' ').find_map(|verdict| Some(verdict.strip_prefix(&name)? == "+"))
}

/// Keeps a verdict, in place of the oldest. Without room it is only worked out again.
pub fn remember_seal(
    storage: &mut dyn Storage,
    game: &str,
    judge: &str,
    attempt: &str,
    is_clean: bool,
) {
    let verdict = name(judge, attempt) + if is_clean { "+" } else { "-" };
    let earlier = storage.get(&key(game)).unwrap_or_default();
    let verdicts: Vec<&str> = [&verdict[..]]
        .into_iter()
        .chain(earlier.split_whitespace())
        .take(MOST_FOR_A_GAME)
        .collect();
    let _ = storage.set(&key(game), &verdicts.join(" "));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::MemoryStorage;

    #[test]
    fn only_the_latest_verdicts_of_the_same_judge_are_known() {
        let mut storage = MemoryStorage::default();
        for number in 0..=MOST_FOR_A_GAME {
            remember_seal(&mut storage, "dice", "one", &number.to_string(), number % 2 == 0);
        }
        let known = |judge, attempt| known_seal(&storage, "dice", judge, attempt);
        let found = [known("one", "0"), known("one", "1"), known("one", "2"), known("two", "2")];
        assert_eq!(found, [None, Some(false), Some(true), None]);
    }
}
