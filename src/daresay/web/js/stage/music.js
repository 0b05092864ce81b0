/** Quiet loops for the lobby and the countdown. */

import { loudspeaker, playNote } from "./sound.js";

/** Pitches are semitones from middle C. A bar plays one chord, and `pattern` picks its notes beat by beat. */
const PIECES = {
  lobby: {
    beat: 0.27,
    chords: [
      [0, 4, 7, 11],
      [-3, 0, 4, 7],
      [-7, -3, 0, 4],
      [-5, -1, 2, 9],
    ],
    pattern: [0, null, 2, 3, null, 2, 1, null],
  },
  countdown: {
    beat: 0.25,
    chords: [
      [-3, 0, 4, 9],
      [-3, 0, 5, 9],
      [-5, -1, 2, 7],
      [-8, -4, -1, 4],
    ],
    pattern: [0, 2, 0, 3, 0, 2, 1, 2],
  },
};
const LOOK_AHEAD = 0.3;

/** @type {keyof typeof PIECES | null} */
let playing = null;
let timer = 0;
let step = 0;
let nextAt = 0;

/**
 * @param {keyof typeof PIECES} piece
 * @param {boolean} on
 */
export function setMusic(piece, on) {
  if (on === (playing === piece)) return;
  clearInterval(timer);
  playing = on ? piece : null;
  step = 0;
  if (on) timer = setInterval(() => playOn(PIECES[piece]), 100);
}

/** @param {typeof PIECES.lobby} piece */
function playOn({ beat, chords, pattern }) {
  const context = loudspeaker();
  if (!context || document.hidden) return;
  /** @type {(semitones: number, wave: OscillatorType, beats: number, volume: number) => void} */
  const note = (semitones, wave, beats, volume) => {
    const pitch = 261.6 * 2 ** (semitones / 12);
    playNote(context, { wave, pitch, at: nextAt, length: beats * beat, volume });
  };
  nextAt = Math.max(nextAt, context.currentTime);
  for (; nextAt < context.currentTime + LOOK_AHEAD; nextAt += beat) {
    const chord = chords[Math.floor(step / pattern.length) % chords.length];
    const place = pattern[step % pattern.length];
    if (place !== null) note(chord[place] + 12, "triangle", 2, 0.025);
    if (step++ % 4 === 0) note(chord[0] - 12, "sine", 4, 0.05);
  }
}
