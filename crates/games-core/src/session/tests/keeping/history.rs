//! Random play on one device.

use crate::{
    Random,
    session::{
        Command, Phase, Place,
        tests::{page::Page, players::Player},
    },
};

/// Opens a game and plays, takes back, asks for help or gives up, at random.
pub(super) fn play_a_while<G: Player>(page: &mut Page<G>, random: &mut Random) {
    let mut places = vec![
        Place::Free,
        Place::Free,
        Place::Daily(page.now.today.plus_days(-(random.below(2) as i32))),
    ];
    let under_way = page.with_store(async |store| store.in_progress(G::ID).await).unwrap();
    places.extend(random.pick(&under_way).map(|(slot, _)| Place::of_slot(slot)));
    page.visit(places.swap_remove(random.index(places.len())));
    for _ in 0..random.below(5) {
        match random.below(12) {
            0 => _ = page.send(Command::Undo),
            1 => _ = page.send(Command::Restart),
            2 => _ = page.send(Command::Help),
            3 | 4 => page.run(Command::New(G::any_params(random))),
            5 | 6 => play_well(page),
            _ => _ = page.send(Command::Play(G::any_move(page.session.history(), random))),
        }
    }
    if random.chance(1, 2) {
        page.file();
    }
}

fn play_well<G: Player>(page: &mut Page<G>) {
    if page.session.phase() == Phase::Playing {
        for step in G::good_moves(page.session.history()) {
            page.send(Command::Play(step));
        }
    }
}
