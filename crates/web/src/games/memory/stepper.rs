//! The explainer's small case: the loop, a swap at a time.

use games_core::{Random, memory::Shuffle};

use crate::shell::{Detail, Host, Hud, Node, Widget, bindings, clock};

bindings! {
    root "#loop";
    actions {
        Step = "step",
        ChangeRange = "range",
    }
    fields {
        ORDER = "tiles",
        TURN = "turn",
        STEP_LABEL = "step",
    }
    choices {
        RANGE: Shuffle = "range" {
            "broken" => Shuffle::Sattolo,
            "fair" => Shuffle::FisherYates,
        }
    }
}

const TILES: u8 = 6;

struct Stepper {
    shuffle: Shuffle,
    seed: u64,
    /// How many turns of the loop have been taken, counting the one for `i = 0`.
    steps: u8,
}

/// One of the loop's random numbers.
#[derive(Clone, Copy)]
struct Draw {
    j: usize,
    choices: usize,
}

pub fn mount() {
    Host::mount(ROOT, |host| {
        // The reader may have chosen before this bundle arrived.
        let shuffle = host.controls().chosen(RANGE).unwrap_or(RANGE.first());
        Stepper { shuffle, seed: 1, steps: 0 }
    });
}

impl Stepper {
    /// The tiles so far, and the last draw. The loop works from the left, so its first turns are
    /// a whole shuffle of the first few tiles.
    fn state(&self) -> (Vec<u8>, Option<Draw>) {
        let (mut random, mut last) = (Random::new(self.seed), None);
        let mut tiles = self.shuffle.order(self.steps, |choices| {
            let j = random.index(choices);
            last = Some(Draw { j, choices });
            j
        });
        tiles.extend(self.steps..TILES);
        (tiles, last)
    }
}

impl Widget for Stepper {
    type Action = Action;

    fn act(&mut self, action: Action, detail: &Detail) {
        match action {
            Action::Step if self.steps < TILES => self.steps += 1,
            Action::Step => (self.seed, self.steps) = (clock::fresh_seed(), 0),
            Action::ChangeRange => {
                self.shuffle = RANGE.meaning_of(&detail.value).unwrap_or(self.shuffle);
                self.steps = 0;
            }
        }
    }

    fn show(&self, hud: &mut Hud) {
        let (tiles, draw) = self.state();
        let i = usize::from(self.steps).checked_sub(1);
        let nodes = tiles.iter().enumerate().map(|(place, &number)| tile(number, place, i, draw));
        hud.nodes(ORDER, nodes.collect());
        let mut turn = account(i, draw);
        if self.steps == TILES {
            let at_home = (0..).zip(&tiles).filter(|&(home, &tile)| home == tile).count();
            turn += &format!(" Tiles in their own place: {at_home}.");
        }
        hud.text(TURN, turn);
        hud.text(STEP_LABEL, if self.steps < TILES { "Step" } else { "Again" });
    }
}

/// A tile, with the names of the loop's variables that point at its place.
fn tile(number: u8, place: usize, i: Option<usize>, draw: Option<Draw>) -> Node {
    let names = match (i == Some(place), draw.is_some_and(|draw| draw.j == place)) {
        (true, true) => "i = j",
        (true, false) => "i",
        (false, true) => "j",
        (false, false) => "",
    };
    let class = if draw.is_some_and(|draw| place < draw.choices) { "candidate" } else { "" };
    let parts = [Node::new("b").text(number + 1), Node::new("i").text(names)];
    Node::new("li").class(class).children(parts)
}

fn account(i: Option<usize>, draw: Option<Draw>) -> String {
    let Some(i) = i else { return "The tiles begin in order.".into() };
    match draw {
        None => "i = 0: there is nothing to swap with.".into(),
        Some(Draw { choices: 1, .. }) => format!("i = {i}: j can only be 0. That is not random."),
        Some(Draw { j, choices }) => format!("i = {i}: j is {j}, out of {choices} choices."),
    }
}
