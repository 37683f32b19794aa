//! The things that a player, a browser and the calendar do, and how often.

use super::{
    players::{Player, one_of},
    world::World,
};
use crate::{
    Record,
    session::{Command, Phase, Place, Request, Source},
};

const PUZZLES: [&str; 3] = ["first-step", "right-of-way", "no-such-puzzle"];

type Action<G> = fn(&mut World<G>);

/// Does one thing at random.
pub(super) fn act<G: Player>(world: &mut World<G>) {
    let actions: [(usize, Action<G>); 17] = [
        (14, play_at_random),
        (8, play_well),
        (8, take_back),
        (9, replace_game),
        (3, help),
        (5, watch),
        (10, open),
        (4, pause_or_resume),
        (3, reload),
        (10, switch_tabs),
        (5, take_turns_with_another_tab),
        (2, |world| send(world, Command::Sync)),
        (7, fill_or_free_storage),
        (3, |world| world.export()),
        (3, import),
        (2, answer_search),
        (2, pass_midnight),
    ];
    let weighted = actions.iter().flat_map(|&(weight, action)| std::iter::repeat_n(action, weight));
    one_of(&weighted.collect::<Vec<_>>(), &mut world.random)(world);
    // Otherwise little of the time would be spent playing.
    if world.random.chance(3, 4) {
        get_ready_to_play(world);
    }
}

fn send<G: Player>(world: &mut World<G>, command: Command<G>) {
    send_later(world, command);
}

/// Lets a moment pass first, or none. True if the command was accepted.
fn send_later<G: Player>(world: &mut World<G>, command: Command<G>) -> bool {
    world.now.clock_ms += one_of(&[0, 7, 150, 900, 20_000], &mut world.random);
    world.send(command)
}

fn get_ready_to_play<G: Player>(world: &mut World<G>) {
    match world.session().phase() {
        Phase::Dealing if world.tabs[world.current].requests.is_empty() => open(world),
        Phase::Dealing => answer_search(world),
        Phase::Failed if world.random.chance(1, 4) => replace_game(world),
        Phase::Failed => send(world, Command::Retry),
        Phase::Paused => send(world, Command::Resume),
        Phase::Replaying if world.random.chance(1, 2) => send(world, Command::CloseReplay),
        Phase::Playing | Phase::Ended | Phase::Replaying => {}
    }
}

fn play_at_random<G: Player>(world: &mut World<G>) {
    for _ in 0..one_of(&[1, 1, 2, 3, 8, G::LONGEST_SPELL / 2], &mut world.random) {
        let step = G::any_move(world.tabs[world.current].session.history(), &mut world.random);
        send(world, Command::Play(step));
        if world.session().phase() != Phase::Playing {
            return;
        }
    }
}

fn play_well<G: Player>(world: &mut World<G>) {
    if G::good_moves(world.session().history()).is_empty() {
        revise(world);
        get_ready_to_play(world);
    }
    let (mut left, mut plan) =
        (one_of(&[2, 6, 40, G::LONGEST_SPELL], &mut world.random), Vec::new());
    while left > 0 && world.session().phase() == Phase::Playing {
        if plan.is_empty() {
            plan = G::good_moves(world.session().history());
        }
        if plan.is_empty() || !send_later(world, Command::Play(plan.remove(0))) {
            return;
        }
        left -= 1;
    }
}

fn take_back<G: Player>(world: &mut World<G>) {
    let played = world.session().history().played();
    let back = one_of(&[0, 1, 3, played / 2, played % 256 + 1], &mut world.random);
    let commands = [Command::Undo, Command::UndoTo(played.saturating_sub(back)), Command::Redo];
    for _ in 0..=world.random.below(3) {
        let command = one_of(&commands, &mut world.random);
        send(world, command);
    }
}

fn replace_game<G: Player>(world: &mut World<G>) {
    for _ in 0..=world.random.below(3) {
        let params = G::any_params(&mut world.random);
        match world.random.below(12) {
            0..4 => send(world, Command::New(params)),
            4..6 => send(world, Command::Restart),
            6..9 => send(world, Command::BringBack),
            9 => send(world, Command::NewBroken(params)),
            10 => send(world, Command::Retry),
            _ => revise(world),
        }
        if world.session().phase() == Phase::Dealing && world.random.chance(2, 3) {
            answer_search(world);
        }
    }
}

fn revise<G: Player>(world: &mut World<G>) {
    let params = G::revision(world.tabs[world.current].session.setup(), &mut world.random);
    send(world, Command::Revise(params));
}

fn watch<G: Player>(world: &mut World<G>) {
    let command = match world.random.below(4) {
        0 => Command::Watch(G::good_moves(world.session().history())),
        1 => Command::CloseReplay,
        _ => Command::Replay,
    };
    send(world, command);
    let played = one_of(&[0, 1, 5, 1_000], &mut world.random);
    send(world, Command::Seek(played));
}

fn open<G: Player>(world: &mut World<G>) {
    let mut slots = world.slots();
    if world.random.chance(1, 2) {
        slots.retain(|slot| slot.starts_with("imported-") || slot.starts_with("best-"));
    }
    slots.push("link-0".into());
    let place = match world.random.below(17) {
        0..4 => Place::Free,
        4..7 => Place::Daily(world.now.today),
        7 => Place::Daily(world.now.today.plus_days(-1)),
        8 if world.random.chance(1, 2) => Place::SecondDaily(world.now.today),
        8 => Place::Puzzle(one_of(&PUZZLES, &mut world.random).into()),
        9..13 => Place::of_slot(&one_of(&slots, &mut world.random)),
        13 => world.tabs[usize::from(world.current == 0)].session.place().clone(),
        14 => Place::Demo,
        _ => return open_link(world),
    };
    open_place(world, place);
}

fn open_place<G: Player>(world: &mut World<G>, place: Place) {
    let params = G::any_params(&mut world.random);
    send(world, Command::Open(place, params));
}

fn open_link<G: Player>(world: &mut World<G>) {
    let source = Source::Seed(world.random.below(2).into());
    let board = world.searches.board(&Request { params: G::Params::default(), source });
    let record = match world.random.chance(1, 3) {
        true => world.session().record().clone(),
        false => Record::new(G::linked(board)),
    };
    send(world, Command::OpenRecord(record));
}

fn pause_or_resume<G: Player>(world: &mut World<G>) {
    let commands = [Command::Pause, Command::Pause, Command::Resume, Command::StartClock];
    let command = one_of(&commands, &mut world.random);
    send(world, command);
}

/// A page is usually hidden before it goes, but it may be killed.
fn reload<G: Player>(world: &mut World<G>) {
    if world.random.chance(3, 4) {
        send(world, Command::Pause);
    }
    let place = world.session().place().clone();
    world.close_tab();
    open_place(world, place);
}

/// The tab that is left may stay visible, and the other is told nothing.
fn switch_tabs<G: Player>(world: &mut World<G>) {
    if world.random.chance(1, 3) {
        send(world, Command::Pause);
    }
    let place = world.session().place().clone();
    world.current = one_of(&[0, 0, 1, 1, 2], &mut world.random);
    if *world.session().place() != place && world.random.chance(1, 2) {
        open_place(world, place);
    }
}

/// Both tabs of the first device at one place, with nothing between their turns.
fn take_turns_with_another_tab<G: Player>(world: &mut World<G>) {
    let place = world.session().place().clone();
    let turns = [play_at_random, take_back, replace_game, watch, fill_or_free_storage, help];
    for _ in 0..6 {
        world.current = world.random.index(2);
        if *world.session().place() != place {
            open_place(world, place.clone());
        }
        one_of(&turns, &mut world.random)(world);
        get_ready_to_play(world);
    }
}

fn help<G: Player>(world: &mut World<G>) {
    send(world, Command::Help);
}

fn import<G: Player>(world: &mut World<G>) {
    world.import();
    let mut slots = world.slots();
    slots.retain(|slot| slot.starts_with("imported-"));
    if let Some(slot) = world.random.pick(&slots).filter(|_| world.random.chance(1, 2)) {
        open_place(world, Place::of_slot(slot));
        play_at_random(world);
    }
}

fn fill_or_free_storage<G: Player>(world: &mut World<G>) {
    let most = one_of(&[1, 120, 1_000], &mut world.random);
    let bytes = world.random.chance(1, 3).then(|| world.random.index(most));
    world.leave_room(bytes);
}

/// Mostly the latest request, but also one that is out of date or has been answered.
fn answer_search<G: Player>(world: &mut World<G>) {
    let requests = &world.tabs[world.current].requests;
    let earlier = world.random.chance(1, 6).then(|| world.random.pick(requests)).flatten();
    let Some(request) = earlier.or(requests.last()).cloned() else { return };
    let board = world.searches.answer(&request).filter(|_| world.random.chance(7, 8));
    send(world, Command::Searched(request, board));
}

/// Sometimes long enough for finished boards to be pruned.
fn pass_midnight<G: Player>(world: &mut World<G>) {
    world.now.today = world.now.today.plus_days(one_of(&[1, 1, 1, 15], &mut world.random));
    world.log.push(format!("it is {}", world.now.today));
}
