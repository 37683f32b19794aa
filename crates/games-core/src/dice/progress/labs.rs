//! A player's way through the labs.

use crate::{
    Game,
    dice::{DiceLab, LabPuzzle},
    store::{GameResult, Medals, Storage, known_results},
};

/// Which of the labs' puzzles a player has solved.
#[derive(Clone, Debug)]
pub struct LabProgress {
    wins: Vec<GameResult>,
}

/// The best that a player has done with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solved {
    /// It has not been won.
    NotYet,
    /// It has been won only with help.
    WithHelp,
    /// It has been won without.
    Alone,
}

impl LabProgress {
    /// Reads it from the stored results.
    pub fn load(storage: &dyn Storage) -> Self {
        let mut wins = known_results(storage, DiceLab::ID);
        wins.retain(|result| result.won && result.puzzle.is_some());
        Self { wins }
    }

    /// How a puzzle stands.
    pub fn solved(&self, puzzle: LabPuzzle) -> Solved {
        let way = |win: &GameResult| if win.helped { Solved::WithHelp } else { Solved::Alone };
        self.wins_of(puzzle).map(way).max().unwrap_or(Solved::NotYet)
    }

    /// The medals of all its wins together.
    pub fn medals(&self, puzzle: LabPuzzle) -> Medals {
        self.wins_of(puzzle).fold(Medals::default(), |medals, win| medals.with(win.medals))
    }

    fn wins_of(&self, puzzle: LabPuzzle) -> impl Iterator<Item = &GameResult> {
        self.wins.iter().filter(move |win| win.puzzle.as_deref() == Some(puzzle.slug()))
    }

    /// The puzzle to open: the one last opened if that is unsolved, or else the next that is.
    pub fn current(&self, last_opened: Option<&str>) -> LabPuzzle {
        let last = last_opened.and_then(LabPuzzle::find).unwrap_or(LabPuzzle::FIRST);
        match self.solved(last) {
            Solved::NotYet => last,
            Solved::WithHelp | Solved::Alone => self.next_after(last.slug()).unwrap_or(last),
        }
    }

    /// The next unsolved puzzle, going round to the first lab after the last.
    pub fn next_after(&self, slug: &str) -> Option<LabPuzzle> {
        let later = LabPuzzle::all().skip_while(|puzzle| puzzle.slug() != slug);
        later
            .chain(LabPuzzle::all())
            .find(|&puzzle| puzzle.slug() != slug && self.solved(puzzle) == Solved::NotYet)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{MemoryStorage, Progress, Score, add_result};

    #[test]
    fn leads_to_the_next_unsolved_puzzle_and_round_to_the_first() {
        let (all, mut storage) = (Vec::from_iter(LabPuzzle::all()), MemoryStorage::default());
        let last = all.len() - 1;
        for (id, (index, helped)) in (1..).zip([(0, true), (1, true), (1, false), (last, false)]) {
            let mut progress = Progress::new(id, "2027-01-04".parse().unwrap());
            progress.helped = helped;
            let mut result = GameResult::new(&progress, "Lessons".into(), true, Score::Moves(3));
            result.puzzle = Some(all[index].slug().into());
            add_result(&mut storage, DiceLab::ID, result).unwrap();
        }
        let progress = LabProgress::load(&storage);
        let solved = [0, 1, 2].map(|index| progress.solved(all[index]));
        assert_eq!(solved, [Solved::WithHelp, Solved::Alone, Solved::NotYet]);
        for (opened, current) in [(None, 2), (Some(5), 5), (Some(last), 2)] {
            let opened = opened.map(|index: usize| all[index].slug());
            assert_eq!(progress.current(opened).slug(), all[current].slug());
        }
    }
}
