//! Drills: clear the well, a T-spin, and the fewest keys. Each is a game of Practice, part played.

mod building;
mod keys;
mod task;
#[cfg(test)]
mod tests;

use self::{building::Site, task::Feat};
use super::{
    ADVICE_STEPS, Action, Blocks, Dealer, Mode, Move, Setup, Shape, advise,
    reach::{Way, is_same_place, ways},
    review::{finesse::fewest_keys, holes},
};
use crate::{
    Budget, Game, History, Random,
    practice::{Drill, Drilled, Topic},
};

const CLEAR_IN_TWO: &str = "clear-in-2";
const FEWEST_KEYS: &str = "fewest-keys";
const T_SPIN: &str = "t-spin";
/// Every shape comes first from one seed in seven, so this many will find any.
const SEEDS_TO_TRY: u64 = 200;

const fn topic(key: &'static str, level: u8, title: &'static str, idea: &'static str) -> Topic {
    Topic::new(Blocks::ID, key, level, title, idea)
}

impl Drilled for Blocks {
    type Task = Feat;

    #[rustfmt::skip]
    const TOPICS: &'static [Topic] = &[
        topic(CLEAR_IN_TWO, 1, "Clear the well with two", "Look at the gap, and at the pieces to come. Find how they fill it exactly, and use Hold if they come in the wrong order."),
        topic(FEWEST_KEYS, 2, "The fewest keys", "Holding a key to the wall is one press, and a turn can shift a piece for free. No place is more than a few keys away."),
        topic(T_SPIN, 3, "A T-spin", "A T can turn into a slot that it could never fall into. Lower it on its side with the soft drop, turn it, and then drop."),
        topic("clear-in-3", 4, "Clear the well with three", "Place first the piece that has only one place. What is left of the gap must always split into whole pieces."),
    ];

    fn pose(topic: &Topic, random: &mut Random) -> Option<Drill<Self>> {
        let mut history =
            History::<Self>::start(Setup::deal(Mode::Practice, Dealer::Bag, random)).ok()?;
        let task = match topic.key {
            FEWEST_KEYS => pose_keys(&mut history, random)?,
            T_SPIN => {
                let plan = Site::with_slot(random).plan(history.game(), random)?;
                play(&mut history, plan.concat())?;
                let is_held = history.game().piece().shape() != Shape::T;
                play(&mut history, is_held.then_some(Action::Hold))?;
                Feat::Spin
            }
            _ => {
                let plan = Site::four_rows().plan(history.game(), random)?;
                let left = if topic.key == CLEAR_IN_TWO { 2 } else { 3 };
                play(&mut history, plan[..plan.len().checked_sub(left)?].concat())?;
                Feat::Clear { pieces: left }
            }
        };
        task.way(history.game(), history.game(), &[])?;
        Some(Drill { record: history.record().clone(), task })
    }

    /// Only wasted keys, since the rest is an estimate. The piece comes back in an empty well.
    fn of_moment(_: &History<Self>, [played, better]: [[(i8, i8); 4]; 2]) -> Option<Drill<Self>> {
        let floor = better.iter().map(|&(_, y)| y).min().filter(|_| played == better)?;
        let place = better.map(|(x, y)| (x, y - floor));
        (0..SEEDS_TO_TRY).find_map(|seed| {
            let history =
                History::<Self>::start(Setup { mode: Mode::Practice, dealer: Dealer::Bag, seed })
                    .ok()?;
            let way = ways(history.game())
                .into_iter()
                .find(|way| is_same_place(way.landed.squares(), place))?;
            let keys = fewest_keys(history.game().well(), way.landed)?.len();
            Some(Drill { record: history.record().clone(), task: Feat::Steer { place, keys } })
        })
    }
}

fn play(history: &mut History<Blocks>, actions: impl IntoIterator<Item = Action>) -> Option<()> {
    actions.into_iter().try_for_each(|action| history.play(Move(0, action)).map(drop)).ok()
}

/// A few pieces by the solver, and then a good place that tapping along would take longer to reach.
fn pose_keys(history: &mut History<Blocks>, random: &mut Random) -> Option<Feat> {
    for _ in 0..4 + random.index(6) {
        let plan = advise(history.game(), &mut Budget::new(ADVICE_STEPS)).ok()?;
        play(history, plan)?;
    }
    let game = history.game();
    let task = |way: &Way| {
        let mut after = game.clone();
        way.moves().try_for_each(|step| after.play(&step).map(drop)).ok()?;
        let keys = fewest_keys(game.well(), way.landed)?.len();
        let is_worth_it =
            keys >= 2 && keys + 1 < way.actions.len() && holes(after.well()) <= holes(game.well());
        is_worth_it.then(|| Feat::Steer { place: way.landed.squares(), keys })
    };
    random.pick(&Vec::from_iter(ways(game).iter().filter_map(task))).cloned()
}
