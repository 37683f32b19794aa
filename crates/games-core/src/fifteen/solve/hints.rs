use super::Plan;

/// The hints for one game, as the solvers' answers come in.
///
/// A hint that is on show stays as it is. A better plan waits until the player has moved, or asks
/// again.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    best: Option<Plan>,
    shown: Option<Plan>,
}

impl Hints {
    /// Takes a solution from the present position.
    pub fn offer(&mut self, plan: Plan) {
        self.best.get_or_insert_with(|| plan.clone()).offer(plan);
    }

    /// Whether no solver could do better.
    pub fn is_settled(&self) -> bool {
        self.best.as_ref().is_some_and(Plan::is_shortest)
    }

    /// Puts the best plan on show.
    pub fn show(&mut self) {
        self.shown = self.best.clone();
    }

    /// Takes the hint off show.
    pub fn hide(&mut self) {
        self.shown = None;
    }

    /// The plan on show. Its first tile is the hint.
    pub fn shown(&self) -> Option<&Plan> {
        self.shown.as_ref()
    }

    /// Keeps up with a move, given the [`tiles`](crate::fifteen::Slide::tiles) that it slid.
    pub fn follow(&mut self, slid: &[u8]) {
        for mut plan in [self.shown.take(), self.best.take()].into_iter().flatten() {
            plan.follow(slid);
            self.offer(plan);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        Budget, Random,
        fifteen::{Board, Shuffle, Size, Solver, quick_solution},
        testing::seeded,
    };

    fn solves(plan: &Plan, board: &Board) -> bool {
        let mut board = board.clone();
        plan.tiles().iter().all(|&tile| board.slide(tile).is_ok_and(|slid| slid.tiles == [tile]))
            && board.is_solved()
    }

    fn shortest(board: &Board, solver: &mut Solver) -> Plan {
        let mut search = solver.search(board).unwrap();
        Plan::shortest(solver.resume(&mut search, &mut Budget::new(u64::MAX)).unwrap())
    }

    #[test]
    fn a_better_plan_waits_until_the_hint_on_show_has_been_used() {
        let mut hints = Hints::default();
        hints.offer(Plan::quick(vec![2, 2, 5, 8]));
        hints.show();
        hints.offer(Plan::shortest(vec![5, 8]));
        assert_eq!(hints.shown().unwrap().next_tile(), Some(2));
        hints.follow(&[5]);
        hints.show();
        assert_eq!(hints.shown(), Some(&Plan::shortest(vec![8])));
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn from_any_play_each_hint_is_true_and_following_them_finishes(seed: u64, size in 0..3usize) {
            let (mut random, size) = (Random::new(seed), Size::ALL[size]);
            let mut board = Shuffle::Swap.board(size, &mut random);
            let (mut hints, mut solver) = (Hints::default(), Solver::default());
            let (mut own_moves, mut left) = (random.index(40), usize::MAX);
            while !board.is_solved() {
                if hints.best.is_none() || random.index(30) == 0 {
                    hints.offer(Plan::quick(quick_solution(&board).unwrap()));
                }
                hints.show();
                let plan = hints.shown().unwrap().clone();
                prop_assert!(solves(&plan, &board) && plan.tiles().len() < left);
                if size == Size::Three && random.index(4) == 0 {
                    let proved = shortest(&board, &mut solver);
                    prop_assert!(!plan.is_shortest() || plan.tiles().len() == proved.tiles().len());
                    hints.offer(proved);
                    prop_assert_eq!(hints.shown(), Some(&plan));
                }
                let tile = if own_moves > 0 {
                    own_moves -= 1;
                    1 + random.index(board.tiles().len() - 1) as u8
                } else {
                    left = plan.tiles().len();
                    plan.next_tile().unwrap()
                };
                if let Ok(slide) = board.slide(tile) {
                    hints.follow(&slide.tiles);
                }
            }
        }
    }
}
