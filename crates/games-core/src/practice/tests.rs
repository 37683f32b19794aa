use std::collections::BTreeSet;

use super::{any_game::for_game, ledger::*, *};
use crate::{
    Date, Random,
    fifteen::Fifteen,
    session::{Command, Event, Now, Place, Session},
    store::{MemoryStorage, Storage, backup},
    testing::{fuzz_rounds, mangled},
};

fn day(number: i32) -> Date {
    Date::new(2027, 1, 4).unwrap().plus_days(number)
}

fn finish() -> &'static Topic {
    Topic::named("fifteen", "finish").unwrap()
}

fn keep(storage: &mut dyn Storage, seed: u64, today: Date) {
    let drill = Drill::<Fifteen>::deal(finish(), seed).unwrap();
    keep_mistakes(storage, "fifteen", [(drill.to_json(), drill.sentence())], today).unwrap();
}

#[test]
fn topics_have_keys_of_their_own_and_come_easiest_first() {
    let keys = BTreeSet::from_iter(Topic::all().map(|topic| (topic.game, topic.key)));
    assert!(keys.len() == Topic::all().count() && keys.len() >= 45);
    assert!(GAMES.iter().all(|topics| topics.is_sorted_by_key(|topic| topic.level)));
}

#[test]
fn a_drill_on_the_table_is_never_taken_back_helped_or_stored() {
    let (mut store, now) =
        (MemoryStorage::default(), Now { clock_ms: 0, unix_ms: 0, today: day(0) });
    let (mut session, drill) =
        (Session::<Fifteen>::new(1, now), Drill::<Fifteen>::deal(finish(), 1).unwrap());
    session.apply(Command::OpenDrill(drill.record.clone()), now, &mut store);
    let mut moves = drill.solution().pop().unwrap().record.moves.into_iter();
    session.apply(Command::Play(moves.next().unwrap()), now, &mut store);
    let params = Default::default();
    for command in [
        Command::Undo,
        Command::Restart,
        Command::Help,
        Command::New(params),
        Command::Open(Place::Free, params),
    ] {
        assert!(matches!(session.apply(command, now, &mut store)[..], [Event::Refused(_)]));
    }
    moves.for_each(|tile| _ = session.apply(Command::Play(tile), now, &mut store));
    assert!(session.standing().won && store.keys("").is_empty());
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_answered_right() {
    let mut store = MemoryStorage::default();
    keep(&mut store, 1, day(0));
    let (mut days, mut seeds) = (Vec::new(), BTreeSet::new());
    for number in 0..100 {
        // Opening the same review again changes nothing.
        keep(&mut store, 1, day(number));
        if let Some(due) = mistakes(&store).pop().filter(|it| it.is_due(day(number))) {
            days.push(number);
            seeds.insert(due.seed());
            due.answer(&mut store, day(number), days.len() == 5).unwrap();
        }
    }
    assert_eq!((days, seeds.len()), (vec![1, 4, 11, 25, 55], 5));
}

#[test]
fn a_dismissed_mistake_can_be_brought_back_and_only_the_latest_sixty_are_kept() {
    let mut store = MemoryStorage::default();
    (0..70).for_each(|number| keep(&mut store, number as u64, day(number)));
    assert_eq!(mistakes(&store).last().map(|it| it.made), Some(day(10)));
    for due in [None, Some(day(70))] {
        mistakes(&store).remove(0).toggle(&mut store).unwrap();
        assert_eq!(mistakes(&store)[0].due(), due);
    }
}

#[test]
fn only_the_first_answer_in_a_round_counts() {
    let mut store = MemoryStorage::default();
    for (place, is_right) in [(0, true), (0, false), (1, false), (1, true), (9, true)] {
        note_round(&mut store, day(0), place, is_right).unwrap();
    }
    let marks = round_marks(&store, day(0));
    assert_eq!(
        (marks.next(), marks.score(), round_marks(&store, day(1)).next()),
        (Some(2), 1, Some(0))
    );
}

#[test]
fn the_next_topic_is_one_that_was_begun_and_then_the_easiest_of_its_game() {
    let mut store = MemoryStorage::default();
    assert_eq!(next_to_learn(&store).unwrap().level, 1);
    for is_right in [false, true, true, true] {
        // The clock stands still.
        note_answer(&mut store, finish(), 5, is_right).unwrap();
        assert_eq!(next_to_learn(&store), Some(finish()));
    }
    note_answer(&mut store, finish(), 5, true).unwrap();
    assert!(Mastery::of(&store, finish()).is_known());
    assert_eq!(next_to_learn(&store), Topic::named("fifteen", "row-end"));
}

fn practised(random: &mut Random) -> MemoryStorage {
    let mut store = MemoryStorage::default();
    for _ in 0..40 {
        let (today, is_right) = (day(random.below(4) as i32 * 200), random.chance(1, 2));
        let mistake = random.pick(&mistakes(&store)).cloned();
        match (random.below(5), mistake) {
            (0, _) => note_answer(
                &mut store,
                &GAMES[0][random.index(2)],
                random.below(99).into(),
                is_right,
            )
            .unwrap(),
            (1, _) => note_round(&mut store, today, random.index(5), is_right).unwrap(),
            (2, Some(mistake)) => _ = mistake.answer(&mut store, today, is_right).unwrap(),
            (3, Some(mistake)) => mistake.toggle(&mut store).unwrap(),
            _ => keep(&mut store, random.below(6).into(), today),
        }
    }
    store
}

#[test]
fn backups_of_three_devices_merge_to_the_same_in_any_order() {
    for seed in 0..20 {
        let random = &mut Random::new(seed);
        let devices = [(); 3].map(|()| practised(random));
        let files = devices.each_ref().map(|device| backup::export(device));
        let merged = devices.map(|mut device| {
            let mut order = [0, 1, 2, 0, 1, 2];
            random.shuffle(&mut order);
            order
                .iter()
                .for_each(|&file| _ = backup::import(&mut device, files[file].as_bytes()).unwrap());
            backup::export(&device)
        });
        assert!(merged[0] == merged[1] && merged[1] == merged[2] && merged[0] != files[0]);
        assert!(merged[0].ends_with(r#""aside":{}}"#));
    }
}

#[test]
fn what_cannot_be_right_is_named_in_a_backup_and_set_aside_in_storage() {
    let mut store = MemoryStorage::default();
    keep(&mut store, 1, day(0));
    let illegal = backup::export(&store).replace(r#"moves\\\":[]"#, r#"moves\\\":[99]"#);
    let refusal =
        backup::import(&mut MemoryStorage::default(), illegal.as_bytes()).unwrap_err().to_string();
    assert!(
        refusal.contains("practice") && refusal.contains("move 1 breaks the rules"),
        "{refusal}"
    );

    store.set("practice:rounds:2027", "{torn").unwrap();
    note_round(&mut store, day(0), 0, true).unwrap();
    assert_eq!((round_marks(&store, day(0)).score(), backup::set_aside_count(&store)), (1, 1));
}

#[test]
fn fuzzed_drills_are_refused_or_answered_and_never_panic() {
    fn fuzz<G: Drilled + 'static>(topic: &'static Topic) {
        let (json, random) =
            (Drill::<G>::deal(topic, 1).unwrap().to_json(), &mut Random::named(topic.key));
        let (record, task) = json.split_at(json.rfind("\"task\"").unwrap());
        for round in 0..fuzz_rounds(30) {
            let drill = if round % 2 == 0 {
                mangled(&json, random)
            } else {
                record.to_owned() + &mangled(task, random)
            };
            let ask = |question| answer::<G>(question).flatten().next().unwrap();
            if let Answer::Posed(posed) = ask(Question::Recall { drill, seed: 1 }) {
                assert!(matches!(
                    ask(Question::Solution { drill: posed.drill }),
                    Answer::Solution(_)
                ));
            }
        }
    }
    Topic::all().for_each(|topic| for_game!(topic.game, fuzz(topic)).unwrap());
}
