//! Short synthesised sounds and vibration. Both are off until switched on.

use js_sys::Array;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};
use web_sys::Event;

use super::{dom, settings};

// From `speaker.js`, which `boot.js` fetches when it is first needed.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = playNotes)]
    fn play_notes(notes: &Array, seconds: f64);
}

/// What happened.
#[derive(Clone, Copy)]
pub enum Cue {
    /// A light touch: a letter, a mark, a step sideways.
    Tick,
    /// Something was moved or placed.
    Move,
    /// Something went well. The higher the step, the higher the note.
    Good(u32),
    Refused,
    /// A win, with the game's own tune.
    Won(&'static [i32]),
    Lost,
}

impl Cue {
    /// Semitones above middle C, seconds for each note, and milliseconds of vibration.
    fn score(self) -> (Vec<i32>, f64, u32) {
        const PENTATONIC: [i32; 12] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26];
        match self {
            Self::Tick => (vec![19], 0.03, 5),
            Self::Move => (vec![2], 0.06, 10),
            Self::Good(step) => (vec![7 + PENTATONIC[step.min(11) as usize]], 0.13, 18),
            Self::Refused => (vec![-10, -11], 0.06, 35),
            Self::Won(tune) => (tune.into(), 0.11, 60),
            Self::Lost => (vec![3, -1, -6], 0.15, 120),
        }
    }
}

/// Fetches the speaker as soon as sound is on, so that the next tap can wake it.
pub(super) fn install() {
    sound(&[], 0.0);
    dom::listen(&dom::page(), "change", |_: &Event| sound(&[], 0.0));
}

pub fn play(cue: Cue) {
    let (notes, seconds, vibration_ms) = cue.score();
    sound(&notes, seconds);
    let navigator = dom::window().navigator();
    if settings::is_on(settings::SITE, settings::VIBRATION)
        && dom::property(&navigator, "vibrate").is_function()
    {
        navigator.vibrate_with_duration(vibration_ms);
    }
}

fn sound(notes: &[i32], seconds: f64) {
    if settings::is_on(settings::SITE, settings::SOUND) {
        play_notes(&notes.iter().copied().map(JsValue::from).collect(), seconds);
    }
}
