use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::{
    Game, History, Outcome, Random,
    dice::{
        Dealer, DiceLab, Goal, LabPuzzle, Mechanic,
        generate::{rolling::roll_map, sketch::scatter},
    },
    testing::seeded,
};

fn snowball() -> Puzzle {
    LabPuzzle::find("snowball").unwrap().puzzle()
}

fn reviewed(text: &str) -> Review {
    review(&text.parse().unwrap(), &mut Budget::new(STEPS))
}

#[test]
fn snowball_has_its_published_figures() {
    let Review { report, simple_rules, decorative, .. } =
        review(&snowball(), &mut Budget::new(STEPS));
    assert_eq!((report.par, report.solutions, report.variants), (Some(6), 5, 1));
    assert_eq!((report.first_moves, report.traps, report.level), (7, 6, Some(4)));
    assert!((report.blind_chance - 5.0 / 672.0).abs() < 1e-15);
    assert_eq!(report.solution[0], Attack::new(4, 9));
    assert_eq!((simple_rules, decorative), (vec![], Some(vec![])));
}

/// Every solution, by playing the game itself and remembering nothing. Returns the blind chance.
fn play_out(game: &DiceLab, line: &[[u8; 2]], solutions: &mut Vec<Vec<[u8; 2]>>) -> f64 {
    if game.outcome() == Outcome::Won {
        solutions.push(line.to_vec());
        return 1.0;
    }
    let follow = |attack: Attack| {
        let mut next = game.clone();
        next.play(&attack).unwrap();
        play_out(&next, &[line, &[attack.into()]].concat(), solutions)
    };
    game.attacks().map(follow).sum::<f64>() / game.attacks().count().max(1) as f64
}

fn fewest_attacks(game: &DiceLab) -> Option<usize> {
    let mut solutions = Vec::new();
    play_out(game, &[], &mut solutions);
    solutions.iter().map(Vec::len).min()
}

fn assert_agrees_with_playing_out(puzzle: &Puzzle) {
    let report = solve(puzzle, &mut Budget::new(STEPS));
    let mut solutions = Vec::new();
    let chance = play_out(&DiceLab::new(puzzle.clone()), &[], &mut solutions);
    let sets: BTreeSet<BTreeSet<_>> = solutions.iter().map(|s| s.iter().collect()).collect();
    let openings: BTreeSet<_> = solutions.iter().map(|solution| solution[0]).collect();

    assert_eq!(report.solutions, solutions.len() as u64, "{puzzle}");
    assert_eq!(report.variants, sets.len() as u64, "{puzzle}");
    assert_eq!(report.par.map(usize::from), solutions.iter().map(Vec::len).min(), "{puzzle}");
    assert_eq!(report.first_moves - report.traps, openings.len() as u32, "{puzzle}");
    assert!((report.blind_chance - chance).abs() < 1e-12, "{puzzle}");
}

#[test]
fn the_shortcuts_change_no_figure_of_a_shipped_puzzle() {
    LabPuzzle::all().for_each(|shipped| assert_agrees_with_playing_out(&shipped.puzzle()));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_shortcuts_change_no_figure_of_a_random_map(seed: u64) {
        let setup = Dealer::Unchecked.deal(&mut Random::new(seed), &mut Budget::new(0)).unwrap();
        assert_agrees_with_playing_out(setup.puzzle());
    }

    #[test]
    fn nor_with_faces_and_following_routes_changes_none_either(seed: u64, mechanic in 0..6usize) {
        let mut random = Random::new(seed);
        let mut map = scatter("xxx/xxx/xxx", 2, &[Mechanic::ALL[mechanic]], &mut random);
        map.goal = *random.pick(&[Goal::Own(6), Goal::Eliminate]).unwrap();
        roll_map(&mut map, &mut random);
        prop_assume!(map.flaw().is_none());
        assert_agrees_with_playing_out(&Puzzle(map.clone()));

        let (rules, report) = (Rules::<Faces>::of(&map), solve(&Puzzle(map), &mut Budget::new(STEPS)));
        let mut budget = Budget::new(STEPS);
        let mut search = Search::new(&rules, &mut budget);
        search.follows_routes = true;
        let start = search.prospect(&rules.start);
        prop_assert_eq!((start.solutions, start.blind_chance), (report.solutions, report.blind_chance));
    }

    #[test]
    fn from_any_play_each_hint_is_true_and_following_them_finishes(seed: u64, is_shipped: bool) {
        let mut random = Random::new(seed);
        let setup = match is_shipped {
            true => LabPuzzle::all().nth(random.index(LabPuzzle::COUNT)).unwrap().puzzle().into(),
            false => Dealer::Unchecked.deal(&mut random, &mut Budget::new(0)).unwrap(),
        };
        let mut history = History::<DiceLab>::start(setup).unwrap();
        let could_be_won = fewest_attacks(history.game()).is_some();
        for _ in 0..random.index(8) {
            let attacks = Vec::from_iter(history.game().attacks());
            random.pick(&attacks).into_iter().for_each(|&attack| _ = history.play(attack));
        }
        let mut has_gone_back = false;
        while history.game().outcome() != Outcome::Won {
            match advise(&history, &mut Budget::new(STEPS)) {
                Advice::Winnable(attacks) => {
                    prop_assert_eq!(Some(attacks.len()), fewest_attacks(history.game()));
                    history.play(attacks[0]).unwrap();
                    prop_assert_eq!(Some(attacks.len() - 1), fewest_attacks(history.game()));
                }
                Advice::LostAt(blunder) => {
                    prop_assert!(!std::mem::replace(&mut has_gone_back, true));
                    history.seek(blunder + 1);
                    prop_assert_eq!(fewest_attacks(history.game()), None);
                    history.seek(blunder);
                    prop_assert!(fewest_attacks(history.game()).is_some());
                }
                advice => {
                    prop_assert_eq!((advice, could_be_won), (Advice::Impossible, false));
                    break;
                }
            }
        }
    }
}

#[test]
fn a_search_cut_short_claims_only_what_is_true() {
    let whole = solve(&snowball(), &mut Budget::new(STEPS));
    let mut verdicts = BTreeSet::new();
    for steps in 0..1_000 {
        let part = solve(&snowball(), &mut Budget::new(steps));
        assert!(part.solutions <= whole.solutions && part.traps <= whole.traps);
        assert_eq!(part.solution.len(), usize::from(part.par.unwrap_or(0)));
        assert!(!part.complete || part.blind_chance == whole.blind_chance);
        verdicts.insert((part.solvable, part.level));
    }
    assert_eq!(verdicts, [(None, None), (Some(true), None), (Some(true), Some(4))].into());
}

#[test]
fn a_map_built_to_explode_ends_at_the_budget() {
    let nines = "goal: own 15\n09T 11T 09T 11T 11T\n11T 11T 09T 11T 11T\n09T 11T 11T 11T 09T";
    let mut budget = Budget::new(20_000);
    let Review { report, decorative, .. } = review(&nines.parse().unwrap(), &mut budget);
    assert_eq!((report.complete, report.solvable, decorative), (false, Some(true), None));
    assert!(budget.left() == 0 && report.positions <= 20_000);
}

#[test]
fn a_chance_on_a_boundary_has_the_easier_level() {
    assert_eq!(
        [1.0, 0.6 / 3.0, 0.199, 0.04, 0.01, 0.001, 0.000_9].map(level_of),
        [1, 1, 2, 2, 3, 4, 5]
    );
}

#[test]
fn the_lookahead_is_how_long_the_tempting_attack_looks_good() {
    // The 9 must go left. To its right and through the portal are two dead ends.
    let lookahead = |length: usize| {
        let (right, beyond) = ("n1 ".repeat(length), "n1 ".repeat(length - 1));
        let text = format!("goal: own 6\nn1 n1 n1 n1 n1 09P {right}\n..\nn1P {beyond}");
        reviewed(&text).report.lookahead.unwrap()
    };
    assert_eq!([1, 2, 3, 4].map(lookahead), [1, 2, 3, 4]);
    assert_eq!(reviewed("goal: own 6\n09 n1 n1 n1 n1 n1").report.lookahead, Some(1));
    assert_eq!(reviewed("goal: own 3\n02 n1 n1").report.lookahead, None);
}

#[test]
fn a_mechanic_that_changes_nothing_is_decorative() {
    let decorative = |text| reviewed(text).decorative.unwrap();
    assert_eq!(decorative("goal: own 2\nbonuses: vanguard\n03 12"), [Mechanic::Vanguard]);
    assert_eq!(decorative("goal: own 2\nbonuses: vanguard\n03 14"), []);
    assert_eq!(decorative("goal: own 2\n11F 03 12"), [Mechanic::Fortress]);
    assert_eq!(decorative("goal: own 2\n11 03 12F"), []);
}

#[test]
fn each_simple_rule_makes_its_own_choice() {
    use SimpleRule::*;
    let solvers = |text| reviewed(text).simple_rules;
    let climbing = [BiggestOnStrongest, SmallestOnStrongest, NarrowestWin, MostOptions];
    assert_eq!(solvers("goal: own 3\n12 04 13 11"), climbing);
    assert_eq!(
        solvers("goal: capture\n12 03 11*"),
        [BiggestOnWeakest, SmallestOnWeakest, NearestToGoal]
    );
    let small_first = [SmallestOnWeakest, SmallestOnStrongest, NarrowestWin, MostOptions];
    assert_eq!(
        solvers("goal: own 4\n02 11 05 14"),
        [&[BiggestOnStrongest][..], &small_first, &[NearestToGoal]].concat()
    );
}

#[test]
fn advice_names_the_attack_that_lost() {
    let advice = |history: &_| advise(history, &mut Budget::new(STEPS));
    let mut history = History::<DiceLab>::start(snowball().into()).unwrap();
    history.play(Attack::new(4, 9)).unwrap();
    assert!(matches!(advice(&history), Advice::Winnable(rest) if rest.len() == 5));
    assert_eq!(advise(&history, &mut Budget::new(1)), Advice::Unknown);

    let options = branches(history.game(), &mut Budget::new(STEPS)).unwrap();
    history.play(options.iter().find(|branch| branch.solutions == 0).unwrap().attack).unwrap();
    while let Some(attack) = history.game().clone().attacks().next() {
        history.play(attack).unwrap();
    }
    assert_eq!(advice(&history), Advice::LostAt(1));

    let hopeless = History::start(snowball().without(Mechanic::Plunder).into()).unwrap();
    assert_eq!(advice(&hopeless), Advice::Impossible);
}
