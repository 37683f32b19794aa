//! What must hold of every game's drills.

use super::{Drill, Drilled, Mark, Scene, Topic};
use crate::{History, Random, Record, review::Review};

/// The drills of each topic's first seeds, each with its position, once they have passed the
/// checks that need no knowledge of the game.
pub(crate) fn checked_drills<G: Drilled>(
    seeds: u64,
) -> impl Iterator<Item = (&'static Topic, Drill<G>, G)> {
    let drills = G::TOPICS.iter().flat_map(move |topic| (0..seeds).map(move |seed| (topic, seed)));
    drills.map(|(topic, seed)| {
        let drill =
            Drill::<G>::deal(topic, seed).unwrap_or_else(|| panic!("no drill of {}", topic.key));
        let game = checked(&drill);
        assert_scenes_fit(&drill.lesson(topic.idea));
        (topic, drill, game)
    })
}

/// Gives the drill's position.
pub(crate) fn checked<G: Drilled>(drill: &Drill<G>) -> G {
    let (game, answers) =
        (History::replay(drill.record.clone()).unwrap().game().clone(), drill.answers());
    let sentence = drill.sentence();
    assert!(!answers.is_empty() && sentence.ends_with('.') && sentence.len() <= 80, "{sentence}");
    assert!(answers.iter().all(|answer| game.clone().play(answer).is_ok()), "{sentence}");
    assert_eq!(Drill::<G>::from_json(&drill.to_json()).unwrap().answers(), answers);
    let disguised = G::disguise(drill.clone(), &mut Random::new(1));
    assert_eq!(disguised.answers().len(), answers.len(), "{sentence}");
    assert_scenes_fit(&drill.solution());
    game
}

fn assert_scenes_fit<G: Drilled>(scenes: &[Scene<G>]) {
    assert!(!scenes.is_empty());
    for Scene { record, played, text, .. } in scenes {
        assert!(History::replay(record.clone()).unwrap().played() >= *played);
        assert!(text.ends_with('.') && text.chars().count() <= 150, "{text}");
    }
}

/// Of these first moves, those that are legal are wrong exactly if they are not answers.
pub(crate) fn assert_marks_agree<G: Drilled>(
    drill: &Drill<G>,
    game: &G,
    moves: impl IntoIterator<Item = G::Move>,
) {
    let answers = drill.answers();
    for step in moves.into_iter().filter(|step| game.clone().play(step).is_ok()) {
        let mark = drill.mark(std::slice::from_ref(&step));
        assert_eq!(
            matches!(mark, Mark::Wrong(_)),
            !answers.contains(&step),
            "{step:?} in {}",
            drill.to_json()
        );
        if let Mark::Right(scenes) | Mark::Wrong(scenes) = mark {
            assert_scenes_fit(&scenes);
        }
    }
}

/// Plays the moves of the worked answer's last scene.
pub(crate) fn assert_solution_is_right<G: Drilled>(drill: &Drill<G>) {
    let moves = drill.solution().pop().unwrap().record.moves.split_off(drill.record.moves.len());
    assert!(matches!(drill.mark(&moves), Mark::Right(_)), "{moves:?} in {}", drill.to_json());
}

/// The drills that a game's review leads to, checked.
pub(crate) fn drills_of_mistakes<G: Drilled>(record: &Record<G>) -> Vec<Drill<G>> {
    let (review, mut history) =
        (Review::<G>::of(record.clone().into()).unwrap(), History::replay(record.clone()).unwrap());
    let drills = review.moments().iter().filter_map(|moment| {
        history.seek(moment.index);
        G::of_moment(&history, moment.sketch.clone()).filter(|drill| !drill.answers().is_empty())
    });
    drills.inspect(|drill| drop(checked(drill))).collect()
}
