// Sound and vibration, for those who turn them on.

import { settings } from "./settings.js";

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16];

/** @type {Record<string, {notes: number[], buzz: number[]}>} Notes are semitones above G. */
const CUES = {
  cleared: { notes: [4, 7, 12, 16], buzz: [15, 40, 25] },
  finished: { notes: [0, 4, 7, 12, 7, 12, 16, 19], buzz: [15, 40, 15, 40, 60] },
  not_yet: { notes: [7, 14], buzz: [15, 40, 15] },
  decoy: { notes: [-5, -8], buzz: [90] },
  hint: { notes: [12], buzz: [20] },
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {{notes: number[], buzz: number[]}} cue */
function play({ notes, buzz }) {
  if (settings.haptics) navigator.vibrate?.(buzz);
  if (!settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [place, note] of notes.entries()) {
    const start = audio.currentTime + place * 0.08;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 392 * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.28);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}

/** @param {number} letters How many are picked now: each is a step up the scale. */
export function cuePick(letters) {
  play({ notes: [PENTATONIC[Math.min(letters, PENTATONIC.length) - 1]], buzz: [6] });
}

/** @param {string} verdict */
export function cueVerdict(verdict) {
  play(CUES[verdict] ?? { notes: [0], buzz: [10] });
}
