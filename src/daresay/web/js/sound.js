/** Sounds, the voice and the buzz, behind one switch. */

/** Each is a wave, then notes: a pitch in hertz (0 is a rest) and a length in seconds. */
const TUNES = /** @type {const} */ ({
  rattle: ["square", 180, 0.05, 0, 0.05, 240, 0.05, 0, 0.06, 160, 0.05, 0, 0.09, 210, 0.06],
  hop: ["sine", 520, 0.07],
  card: ["triangle", 330, 0.06, 660, 0.12],
  good: ["triangle", 523, 0.09, 659, 0.09, 784, 0.25],
  bad: ["sawtooth", 196, 0.16, 147, 0.35],
  chip: ["sine", 1319, 0.06, 1760, 0.18],
  tick: ["sine", 880, 0.06],
  bell: ["sine", 1047, 0.7],
  fanfare: ["triangle", 392, 0.12, 523, 0.12, 659, 0.12, 784, 0.26, 659, 0.12, 784, 0.2, 1047, 0.6],
});

/** @type {AudioContext | null} */
let audio = null;
let quietUntil = 0;
let voiceUnlocked = false;

export const sound = {
  on: false,
  /** Whether this is the one device in the room that makes the noise. */
  speaker: false,
};

/** Browsers allow sound only once a page has been touched. */
export function unlock() {
  if (sound.on) audio ??= new AudioContext();
  audio?.resume();
  window.speechSynthesis?.getVoices(); // the first call only starts them loading
}

/** iOS speaks only after one utterance has been made inside a tap, so this makes a silent one. */
export function unlockVoice() {
  const voice = localVoice();
  if (voiceUnlocked || !sound.on || !sound.speaker || !voice) return;
  voiceUnlocked = true;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(" "), { voice, volume: 0 }));
}

/** Any other voice would send the card to somebody's server. */
function localVoice() {
  const all = window.speechSynthesis?.getVoices() ?? [];
  const local = all.filter((voice) => voice.localService && voice.lang.startsWith("en"));
  return local.find((voice) => voice.default) ?? local[0];
}

export function locked() {
  return sound.on && sound.speaker && !audio;
}

/** @param {keyof typeof TUNES} name */
export function play(name) {
  if (!sound.on || !sound.speaker || audio?.state !== "running") return;
  const [wave, ...notes] = TUNES[name];
  let at = Math.min(Math.max(audio.currentTime, quietUntil), audio.currentTime + 1);
  for (let index = 0; index < notes.length; index += 2) {
    const [frequency, length] = notes.slice(index);
    const note = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(wave === "sine" || wave === "triangle" ? 0.2 : 0.07, at);
    volume.gain.exponentialRampToValueAtTime(0.01, at + length);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    at += length;
    note.stop(at);
  }
  quietUntil = at;
}

/** @param {string} text Empty for silence. */
export function speak(text) {
  if (!sound.speaker || !window.speechSynthesis) return;
  speechSynthesis.cancel();
  const voice = localVoice();
  if (!text || !sound.on || !audio || !voice) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice }));
}

export function buzz() {
  if (sound.on && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
}
