use games_core::{
    Budget,
    fifteen::{Board, Solver},
};

use crate::{awkward_pastes, cases};

/// Every fifth board; the benchmark checks all hundred.
#[test]
#[ignore = "needs the reference folder"]
fn shortest_lengths_match_korfs() {
    let mut solver = Solver::default();
    for case in cases("fifteen-korf100.txt").iter().step_by(5) {
        let fields: Vec<_> = case.splitn(3, ' ').collect();
        let [_number, length, tiles] = fields[..] else { panic!("too few fields: {case}") };
        let mut board: Board = tiles.parse().unwrap();

        let solution = solver.solve(&board, &mut Budget::new(1_000_000_000)).unwrap();
        let moves: usize = solution.iter().map(|&t| board.slide(t).unwrap().tiles.len()).sum();
        assert!(board.is_solved(), "{case}");
        assert_eq!(Ok(moves), length.parse(), "{case}");
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn every_paste_reads_the_same() {
    for (name, text) in awkward_pastes("fifteen-") {
        assert_eq!(
            text.parse::<Board>().map(Vec::from),
            Ok(vec![1, 2, 3, 4, 0, 6, 7, 5, 8]),
            "{name}"
        );
    }
}
