//! Short synthesised sounds and vibration. Both are off until switched on.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::{dom, settings};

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
    Won,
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
            Self::Won => (vec![12, 16, 19, 24], 0.11, 60),
            Self::Lost => (vec![3, -1, -6], 0.15, 120),
        }
    }
}

pub fn play(cue: Cue) {
    thread_local!(static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() });
    let (notes, seconds, vibration_ms) = cue.score();
    if settings::is_on(settings::SITE, settings::SOUND)
        && let Some(audio) =
            AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone())
    {
        let _ = audio.resume();
        for (beat, note) in (0..).zip(notes) {
            let _ = pluck(&audio, note, audio.current_time() + f64::from(beat) * seconds, seconds);
        }
    }
    let navigator = dom::window().navigator();
    if settings::is_on(settings::SITE, settings::VIBRATION)
        && dom::property(&navigator, "vibrate").is_function()
    {
        navigator.vibrate_with_duration(vibration_ms);
    }
}

fn pluck(audio: &AudioContext, note: i32, start: f64, seconds: f64) -> Result<(), JsValue> {
    let (voice, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    let end = start + seconds * 2.0;
    voice.set_type(OscillatorType::Triangle);
    voice.frequency().set_value(261.63);
    voice.detune().set_value(note as f32 * 100.0);
    volume.gain().set_value_at_time(0.18, start)?.exponential_ramp_to_value_at_time(0.001, end)?;
    voice.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    voice.start_with_when(start)?;
    voice.stop_with_when(end)
}
