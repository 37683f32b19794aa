//! What the verbs print.

use std::fmt;

use games_core::{
    Budget, Date, Game,
    dice::{
        Daily, DiceLab, Mechanic, OrderTrial, Puzzle, Report, STEPS, SimpleRule, review, solve,
    },
};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Solved {
    #[serde(flatten)]
    report: Report,
    text: Puzzle,
}

impl Solved {
    pub(super) fn new(puzzle: Puzzle, steps: u64) -> Self {
        Self { report: solve(&puzzle, &mut Budget::new(steps)), text: puzzle }
    }

    /// The figures, as comments, so that the whole is still a puzzle file.
    fn write_figures(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let report = &self.report;
        let Report { solutions, variants, first_moves, traps, positions, .. } = report;
        let (least, most) = if report.complete { ("", "") } else { ("at least ", "at most ") };
        let least_variants = if report.variants_complete { "" } else { "at least " };
        match (report.par, report.complete) {
            (Some(par), _) => {
                writeln!(out, "# par           {most}{par}")?;
                writeln!(out, "# solutions     {least}{solutions}")?;
                writeln!(out, "# variants      {least_variants}{variants}")?;
                writeln!(out, "# blind chance  {least}{}", percent(report.blind_chance))?;
                writeln!(out, "# level         {}", or_dash(report.level))?;
                writeln!(out, "# look-ahead    {}", or_dash(report.lookahead))?;
            }
            (None, true) => writeln!(out, "# no solution")?,
            (None, false) => {
                writeln!(out, "# no solution found before the steps or the room ran out")?
            }
        }
        writeln!(out, "# first moves   {first_moves}")?;
        writeln!(out, "# traps         {least}{traps}")?;
        write!(out, "# positions     {least}{positions}")
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.text)?;
        self.write_figures(out)?;
        if !self.report.solution.is_empty() {
            write!(
                out,
                "\n#\n# Rows are A, B, … from the top; columns are 1, 2, … from the left."
            )?;
        }
        let mut game = DiceLab::new(self.text.clone());
        for (number, attack) in (1..).zip(&self.report.solution) {
            let (_, totals) = game.play(attack).map_err(|_| fmt::Error)?;
            let [from, to] = [attack.from(), attack.to()].map(|tile| self.text.tiles[tile].name());
            write!(out, "\n# {number}. {from} takes {to}, {totals}")?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
pub(super) struct Checked {
    lab: String,
    name: String,
    #[serde(flatten)]
    solved: Solved,
    simple_rules: Vec<SimpleRule>,
    decorative: Option<Vec<Mechanic>>,
    needs_faces: Option<bool>,
    faults: Vec<String>,
    #[serde(skip)]
    heads_the_table: bool,
}

impl Checked {
    /// `source` stands in for a missing name.
    pub(super) fn new(source: String, puzzle: Puzzle, heads_the_table: bool) -> Self {
        let review = review(&puzzle, &mut Budget::new(STEPS));
        Self {
            lab: puzzle.lab.clone(),
            name: if puzzle.name.is_empty() { source } else { puzzle.name.clone() },
            faults: review.faults(&puzzle),
            solved: Solved { report: review.report, text: puzzle },
            simple_rules: review.simple_rules,
            decorative: review.decorative,
            needs_faces: review.needs_faces,
            heads_the_table,
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.faults.is_empty()
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let row = |[
            lab,
            name,
            level,
            ahead,
            par,
            solutions,
            variants,
            traps,
            blind,
            positions,
            rules,
        ]: [&str; 11]| {
            format!(
                "{lab:<12} {name:<18} {level:>5} {ahead:>5} {par:>3} {solutions:>9} {variants:>8} \
                 {traps:>8} {blind:>7} {positions:>9}  {rules}"
            )
        };
        if self.heads_the_table {
            let headings = [
                "lab",
                "name",
                "level",
                "ahead",
                "par",
                "solutions",
                "variants",
                "traps",
                "blind",
                "positions",
                "simple rules",
            ];
            writeln!(out, "{}", row(headings))?;
        }
        let report = &self.solved.report;
        let bound = |exact: bool, count: &dyn fmt::Display| {
            format!("{}{count}", if exact { "" } else { "≥" })
        };
        let rules: Vec<_> = self.simple_rules.iter().map(|rule| rule.name()).collect();
        out.write_str(&row([
            &self.lab,
            &self.name,
            &or_dash(report.level),
            &or_dash(report.lookahead),
            &or_dash(report.par.filter(|_| report.complete)),
            &bound(report.complete, &report.solutions),
            &bound(report.variants_complete, &report.variants),
            &format!("{} of {}", bound(report.complete, &report.traps), report.first_moves),
            &bound(report.complete, &percent(report.blind_chance)),
            &bound(report.complete, &report.positions),
            &or_dash((!rules.is_empty()).then(|| rules.join(", "))),
        ]))?;
        self.faults.iter().try_for_each(|fault| write!(out, "\n  FAILS: {fault}"))
    }
}

#[derive(Serialize)]
pub(super) struct Day {
    date: Date,
    softened: bool,
    gave_up: bool,
    #[serde(flatten)]
    solved: Option<Solved>,
}

impl Day {
    pub(super) fn new(date: Date, daily: &Daily) -> Self {
        let solved = daily.puzzle().map(|puzzle| Solved::new(puzzle.clone(), STEPS));
        Self {
            date,
            softened: matches!(daily, Daily::Softened(_)),
            gave_up: solved.is_none(),
            solved,
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let softened = if self.softened { ", softened because the steps ran short" } else { "" };
        writeln!(out, "# {} {}{softened}", self.date.weekday_name(), self.date)?;
        let Some(solved) = &self.solved else {
            return writeln!(out, "# no puzzle found before the steps ran out");
        };
        // Without the solution, which would spoil the day.
        writeln!(out, "{}", solved.text)?;
        solved.write_figures(out)?;
        writeln!(out)
    }
}

#[derive(Serialize)]
pub(super) struct Invented {
    seed: u64,
    #[serde(flatten)]
    solved: Solved,
}

impl Invented {
    pub(super) fn new(seed: u64, puzzle: Puzzle) -> Self {
        Self { seed, solved: Solved::new(puzzle, STEPS) }
    }
}

impl fmt::Display for Invented {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "# seed {}\n{}", self.seed, self.solved)
    }
}

#[derive(Default, Serialize)]
pub(super) struct Orders {
    boards: u32,
    can_attack: u32,
    matters_walking_back: u32,
    matters: u32,
}

impl Orders {
    pub(super) fn count(trials: impl Iterator<Item = OrderTrial>) -> Self {
        trials.fold(Self::default(), |sum, trial| Self {
            boards: sum.boards + 1,
            can_attack: sum.can_attack + u32::from(trial.can_attack),
            matters_walking_back: sum.matters_walking_back + u32::from(trial.matters_walking_back),
            matters: sum.matters + u32::from(trial.matters),
        })
    }
}

impl fmt::Display for Orders {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { boards, can_attack, matters_walking_back, matters } = self;
        let boards = games_core::text::count(*boards as usize, "board");
        writeln!(out, "{boards}, {can_attack} with an attack to make. The order matters on")?;
        writeln!(out, "  {matters_walking_back} if the stack may walk back over its own tiles")?;
        write!(out, "  {matters} under the real rules")
    }
}

fn or_dash(value: Option<impl fmt::Display>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

fn percent(chance: f64) -> String {
    format!("{:.*}%", if chance < 0.001 { 3 } else { 2 }, chance * 100.0)
}
