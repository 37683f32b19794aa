//! Choosing a game: its mode, the explainer's example, or a word for a friend.

use games_core::{
    Game, Record,
    session::{Command, Place, Playable},
    words::{Params, Scoring, Setup, Words},
};

use super::{
    bindings::{CHALLENGE_WORD, MODE},
    jobs::Table,
    wording,
};
use crate::shell::{address, dialog, format, links, settings, share};

/// The answer that the explainer talks about.
const EXAMPLE: &str = "other";

pub(super) fn params(table: &Table) -> Params {
    // The list shows the mode of the game on the table, which a friend may have chosen.
    let chosen = match table.place() {
        Place::Demo => table.controls().chosen(MODE),
        _ => settings::get(Words::ID, MODE.control.name()).and_then(|own| MODE.meaning_of(&own)),
    };
    let mut params = Params::default();
    params.mode = chosen.unwrap_or(params.mode);
    params
}

pub(super) fn example_params(table: &Table) -> Params {
    let mut params = params(table);
    params.answer = EXAMPLE.parse().ok();
    params
}

/// Makes the list of modes describe the game on the table.
pub(super) fn show_choice(table: &Table) {
    table.controls().choose(MODE, table.setup().mode);
}

/// Before the first guess the word stays, and after the last another is dealt. A game that is
/// under way keeps its mode, as does a daily or a friend's word that is over: then this is false.
pub(super) fn change_mode(table: &mut Table) -> bool {
    let Some(mode) = table.controls().chosen(MODE) else { return false };
    let mut chosen = Words::params(table.setup());
    (chosen.mode, chosen.answer) = (mode, Some(table.setup().answer()));
    let is_example = *table.place() == Place::Demo;
    if !table.apply(Command::Revise(chosen)) {
        if !(is_example || *table.place() == Place::Free && table.has_ended()) {
            show_choice(table);
            return false;
        }
        let mut next = Params::default();
        (next.mode, next.answer) =
            (mode, chosen.answer.filter(|&word| is_example && EXAMPLE.parse() == Ok(word)));
        table.new_game(next);
    }
    if !is_example {
        settings::set(Words::ID, MODE.control.name(), MODE.value_of(mode).unwrap_or_default());
    }
    true
}

/// Offers a link to the word that is typed in, or says what is wrong with it.
pub(super) fn send_challenge(table: &Table) -> Result<(), String> {
    let typed = table.controls().text(CHALLENGE_WORD);
    let answer = Words::read_guess(typed.trim()).map_err(format::sentence)?;
    let record = Record::<Words>::new(Setup::new(answer, table.setup().mode, Scoring::TwoPasses));
    table.controls().set(CHALLENGE_WORD, "");
    dialog::close_all();
    links::write(&table.own_page(), &record, |path| {
        share::offer(wording::INVITATION, &address::of(&path));
    });
    Ok(())
}
