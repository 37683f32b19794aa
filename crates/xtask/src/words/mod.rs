//! `cargo xtask words`: builds the lists of Five Letters from Debian's `scowl` and npm.

mod list;
mod npm;
mod scowl;

use anyhow::{Result, ensure};

use self::{
    list::{Words, is_plain},
    npm::NpmLists,
    scowl::Scowl,
};
use crate::workspace;

const FOLDER: &str = "crates/games-core/data/words";
/// scowl's sizes run from 10, the commonest words, to 95.
const ANSWER_SIZE: u32 = 35;
const STEM_SIZE: u32 = 50;
const GUESS_SIZE: u32 = 80;

pub(crate) fn run() -> Result<()> {
    let (scowl, npm) = (Scowl::get()?, NpmLists::get()?);
    let (everyday, stems) = (scowl.standard(ANSWER_SIZE)?, scowl.standard(STEM_SIZE)?);
    let unwanted = read("not-answers.txt")?;

    let mut answers = everyday.clone();
    answers.retain(|word| word.len() == 5 && !is_inflected(word, &stems));
    answers.retain(|word| !npm.doubtful.contains(word) && !unwanted.contains(word));
    answers.extend(read("more-answers.txt")?);

    // A coarse word may be guessed only if it is an everyday one, with other senses.
    let mut guesses =
        &(&scowl.with_variants(GUESS_SIZE)? | &npm.playable) - &read("not-guesses.txt")?;
    guesses.retain(|word| word.len() == 5);
    guesses.retain(|word| !npm.offensive.contains(word) || everyday.contains(word));
    guesses.extend(read("more-guesses.txt")?);
    guesses.extend(answers.iter().cloned());

    // A day's word never changes, so this list is written once and its words stay guessable.
    if !workspace::path(file("daily.txt")).exists() {
        write("daily.txt", &answers)?;
    }
    let daily = read("daily.txt")?;
    guesses.extend(daily.iter().cloned());

    write("retired.txt", &retired(&read("guesses.txt")?, &read("retired.txt")?, &guesses))?;
    write("answers.txt", &answers)?;
    write("guesses.txt", &guesses)?;
    workspace::write(file("packed.txt"), front_coded(&guesses, [('*', &answers), ('@', &daily)]))?;
    workspace::write(file("scowl-notices.txt"), scowl.notices()?)?;
    workspace::write(file("word-list-notice.txt"), npm.notice()?)?;
    println!("{} answers and {} guesses", answers.len(), guesses.len());
    Ok(())
}

/// Every word that could once be played and now cannot. Old records still need them.
fn retired(were_guesses: &Words, were_retired: &Words, guesses: &Words) -> Words {
    &(were_guesses | were_retired) - guesses
}

/// Whether it is only another word with -s or -ed.
fn is_inflected(word: &str, stems: &Words) -> bool {
    let endings = [("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y")];
    let has_stem = |(ending, was)| {
        word.strip_suffix(ending).is_some_and(|stem| stems.contains(&format!("{stem}{was}")))
    };
    !word.ends_with("ss") && !word.ends_with("eed") && endings.into_iter().any(has_stem)
}

/// Each word without the letters that it shares with the one before. A capital ends it, and a
/// sign before it says that it is in another list too.
fn front_coded(words: &Words, lists: [(char, &Words); 2]) -> String {
    let (mut packed, mut before) = (String::new(), "");
    for word in words {
        let shared = word.bytes().zip(before.bytes()).take_while(|(a, b)| a == b).count();
        packed.extend(lists.iter().filter(|(_, list)| list.contains(word)).map(|(sign, _)| sign));
        packed += &word[shared..4];
        packed += &word[4..].to_ascii_uppercase();
        before = word;
    }
    packed
}

fn file(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

/// The words of one of our own files, in which `#` starts a comment.
fn read(name: &str) -> Result<Words> {
    let text = workspace::read_text(file(name))?;
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let words: Words = lines.flat_map(str::split_whitespace).map(String::from).collect();
    for word in &words {
        ensure!(word.len() == 5 && is_plain(word), "{name}: {word} is not five small letters");
    }
    Ok(words)
}

fn write(name: &str, words: &Words) -> Result<()> {
    workspace::write(file(name), String::from_iter(words.iter().map(|w| format!("{w}\n"))))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Words {
        text.split_whitespace().map(String::from).collect()
    }

    #[test]
    fn only_plain_endings_count_as_inflections() {
        let stems = words("bake box cry bra bras spe");
        let mut all = words("baked bakes boxes boxed cried cries brass speed chaos");
        all.retain(|word| !is_inflected(word, &stems));
        assert_eq!(all, words("brass chaos speed"));
    }

    #[test]
    fn a_dropped_guess_is_retired_until_it_comes_back() {
        let now = retired(&words("apple berry"), &words("cider dates"), &words("apple dates"));
        assert_eq!(now, words("berry cider"));
    }
}
