use games_core::{
    Budget, Random,
    dice::{Dealer, DiceLab, FacesTrial, LabPuzzle, OrderTrial, Puzzle, STEPS, SimpleRule, solve},
};

use crate::{
    figures::{Chart, Experiment, Kind, Series, Tone, Unit, percent, share},
    shell::format,
};

/// The puzzle that the explainer takes apart.
pub(super) fn snowball() -> Puzzle {
    LabPuzzle::find("snowball").expect("Snowball is shipped").puzzle()
}

/// How often each dealer's map cannot be won.
#[derive(Default)]
pub(super) struct Impossible {
    unchecked: u32,
    proved: u32,
}

impl Experiment for Impossible {
    const NAME: &'static str = "dice-impossible";
    const TRIALS: u32 = 3_000;

    fn trial(&mut self, random: &mut Random) {
        for (count, dealer) in
            [(&mut self.unchecked, Dealer::Unchecked), (&mut self.proved, Dealer::Proved)]
        {
            let dealt = dealer.deal(random, &mut Budget::new(STEPS));
            let par =
                dealt.ok().and_then(|setup| solve(setup.puzzle(), &mut Budget::new(STEPS)).par);
            *count += u32::from(par.is_none());
        }
    }

    fn summary(&self, trials: u32) -> String {
        let (unchecked, proved) =
            (percent(share(self.unchecked, trials)), format::count(self.proved, "time"));
        format!(
            "{unchecked} of unchecked maps could not be won. With the solver it happened {proved}."
        )
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let [unchecked, proved] = [self.unchecked, self.proved].map(|count| share(count, trials));
        let bars =
            [("Without the solver", Tone::Broken, unchecked), ("With it", Tone::Fair, proved)];
        vec![Chart::compare(Unit::Percent, "Maps that cannot be won", bars)]
    }
}

/// Random play on Snowball, closing in on the solver's figure.
pub(super) struct BlindPlay {
    game: DiceLab,
    exact: f64,
    games: u32,
    wins: u32,
    /// The share won so far, each time that the games had doubled.
    marks: Vec<f64>,
}

impl Default for BlindPlay {
    fn default() -> Self {
        let exact = solve(&snowball(), &mut Budget::new(STEPS)).blind_chance;
        Self { game: DiceLab::new(snowball()), exact, games: 0, wins: 0, marks: Vec::new() }
    }
}

impl BlindPlay {
    const FIRST_MARK: u32 = 125;

    /// The exact chance in its lowest terms.
    fn fraction(&self) -> String {
        let is_whole = |number: f64| (number - number.round()).abs() < 1e-9;
        match (1..100_000).find(|&below| is_whole(self.exact * f64::from(below))) {
            Some(below) => format!("{}/{below}", (self.exact * f64::from(below)).round() as u32),
            None => percent(self.exact),
        }
    }
}

impl Experiment for BlindPlay {
    const NAME: &'static str = "dice-blind";
    const TRIALS: u32 = Self::FIRST_MARK << 10;

    fn trial(&mut self, random: &mut Random) {
        self.games += 1;
        self.wins += u32::from(self.game.wins_blindly(random));
        if self.games == Self::FIRST_MARK << self.marks.len() {
            self.marks.push(share(self.wins, self.games));
        }
    }

    fn summary(&self, trials: u32) -> String {
        let (won, exact) = (percent(share(self.wins, trials)), percent(self.exact));
        format!(
            "Random play won {won} of its games. The solver says {}, or {exact}.",
            self.fraction()
        )
    }

    fn charts(&self, _: u32) -> Vec<Chart> {
        let games = (0..=10).map(|doublings| match Self::FIRST_MARK << doublings {
            few @ ..1_000 => few.to_string(),
            many => format!("{}k", many / 1_000),
        });
        let line = Series::new("Won so far", Tone::Other, self.marks.iter().copied());
        let chart =
            Chart::new(Kind::Lines, Unit::Percent, "Snowball, played at random", games, [line]);
        vec![chart.axes("Games played", "Share won").expecting("The solver’s figure", self.exact)]
    }
}

/// Each rule of thumb against each shipped puzzle. A trial is a puzzle; nothing here is random.
#[derive(Default)]
pub(super) struct RulesOfThumb {
    tried: usize,
    solved: [u32; 7],
    hard: u32,
    hard_solved: u32,
}

impl Experiment for RulesOfThumb {
    const NAME: &'static str = "dice-rules";
    const TRIALS: u32 = LabPuzzle::COUNT as u32;
    const EXHAUSTIVE: bool = true;

    fn trial(&mut self, _: &mut Random) {
        let Some(puzzle) = LabPuzzle::all().nth(self.tried).map(LabPuzzle::puzzle) else { return };
        let solves = SimpleRule::ALL.map(|rule| rule.solves(&puzzle));
        let is_hard = solve(&puzzle, &mut Budget::new(STEPS)).level >= Some(3);
        self.tried += 1;
        self.solved.iter_mut().zip(solves).for_each(|(count, won)| *count += u32::from(won));
        self.hard += u32::from(is_hard);
        self.hard_solved += u32::from(is_hard && solves.contains(&true));
    }

    fn summary(&self, trials: u32) -> String {
        let (best, Self { hard, hard_solved, .. }) =
            (self.solved.into_iter().fold(0, u32::max), self);
        format!(
            "The best rule solved {best} of {trials}. Of the {hard} at level 3 or above, the seven \
             together solved {hard_solved}."
        )
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let bar = |(rule, count): (SimpleRule, u32)| {
            (format::capitalised(rule.name()), Tone::Other, share(count, trials))
        };
        let bars = SimpleRule::ALL.into_iter().zip(self.solved).map(bar);
        vec![Chart::compare(Unit::Percent, "Puzzles solved without thinking", bars)]
    }
}

/// Whether the order of an absorbing stack's attacks matters.
#[derive(Default)]
pub(super) struct Order {
    can_attack: u32,
    walking_back: u32,
    real: u32,
}

impl Experiment for Order {
    const NAME: &'static str = "dice-absorber";
    const TRIALS: u32 = 6_000;

    fn trial(&mut self, random: &mut Random) {
        let trial = OrderTrial::run(random);
        self.can_attack += u32::from(trial.can_attack);
        self.walking_back += u32::from(trial.matters_walking_back);
        self.real += u32::from(trial.matters);
    }

    fn summary(&self, _: u32) -> String {
        let [walking_back, real] =
            [self.walking_back, self.real].map(|boards| format::count(boards, "board"));
        let of_playable = percent(share(self.real, self.can_attack));
        format!(
            "With a way back, the order mattered on {walking_back}. Without one it mattered on \
             {real}: {of_playable} of those where the stack could attack at all."
        )
    }

    fn charts(&self, trials: u32) -> Vec<Chart> {
        let bars = [
            ("May walk back", Tone::Broken, share(self.walking_back, trials)),
            ("No way back", Tone::Fair, share(self.real, trials)),
        ];
        vec![Chart::compare(Unit::Percent, "Boards on which the order matters", bars)]
    }
}

/// How often rolling a map's dice changes its answer.
#[derive(Default)]
pub(super) struct Faces {
    /// For each of [`Self::OUTCOMES`].
    counts: [u32; 4],
}

impl Faces {
    const OUTCOMES: [(FacesTrial, &str); 4] = [
        (FacesTrial::OnlyWithFaces, "Won only with faces"),
        (FacesTrial::OnlyWithLabDice, "Won only with lab dice"),
        (FacesTrial::OtherAnswer, "Won by both, in other ways"),
        (FacesTrial::SameAnswer, "The same answer serves"),
    ];

    fn winnable(&self) -> u32 {
        self.counts.iter().sum()
    }
}

impl Experiment for Faces {
    const NAME: &'static str = "dice-faces";
    const TRIALS: u32 = 3_000;

    fn trial(&mut self, random: &mut Random) {
        let outcome = FacesTrial::run(random);
        for (count, (counted, _)) in self.counts.iter_mut().zip(Self::OUTCOMES) {
            *count += u32::from(outcome == counted);
        }
    }

    fn summary(&self, _: u32) -> String {
        let [with_faces, with_lab_dice, other_ways, _] = self.counts;
        let of_winnable = |count| percent(share(count, self.winnable()));
        format!(
            "Of {} that either rule set could win, faces changed the answer of {}. For \
             {} they decided whether it could be won at all.",
            format::count(self.winnable(), "map"),
            of_winnable(with_faces + with_lab_dice + other_ways),
            of_winnable(with_faces + with_lab_dice),
        )
    }

    fn charts(&self, _: u32) -> Vec<Chart> {
        let bar = |((_, label), count): ((FacesTrial, &'static str), u32)| {
            (label, Tone::Other, share(count, self.winnable()))
        };
        let bars = Self::OUTCOMES.into_iter().zip(self.counts).map(bar);
        vec![Chart::compare(Unit::Percent, "Maps that can be won under either rule set", bars)]
    }
}
