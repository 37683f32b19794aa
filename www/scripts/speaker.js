// Plays short synthesised notes. It is fetched only once sound is switched on.

/** A note that the speaker is not ready for within this time would be heard out of place. */
const LATEST_MS = 250;
const MIDDLE_C_HZ = 261.63;

const audio = new AudioContext();

// iOS lets a tap wake the speaker, but not a swipe.
for (const name of ["touchend", "click"]) addEventListener(name, () => audio.resume());

/**
 * @param {number[]} notes Semitones above middle C.
 * @param {number} seconds For each note.
 */
export async function play(notes, seconds) {
  const deadline = performance.now() + LATEST_MS;
  // A sleeping speaker would save up its notes, and play them all when it woke.
  if (audio.state !== "running") await audio.resume();
  if (performance.now() > deadline) return;
  notes.forEach((note, beat) => pluck(note, audio.currentTime + beat * seconds, seconds));
}

/**
 * @param {number} note
 * @param {number} start
 * @param {number} seconds
 */
function pluck(note, start, seconds) {
  const tone = { frequency: MIDDLE_C_HZ, detune: note * 100 };
  const voice = new OscillatorNode(audio, { type: "triangle", ...tone });
  const volume = new GainNode(audio);
  const end = start + seconds * 2;
  volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, end);
  voice.connect(volume).connect(audio.destination);
  voice.start(start);
  voice.stop(end);
}
