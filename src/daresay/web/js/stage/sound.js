/** Sounds, the voice and the buzz, behind one switch. */

/** Each is a wave, then notes: a pitch in hertz (0 is a rest) and a length in seconds. */
const TUNES = /** @type {const} */ ({
  rattle: ["square", 180, 0.05, 0, 0.05, 240, 0.05, 0, 0.06, 160, 0.05, 0, 0.09, 210, 0.06],
  drums: ["square", ...Array.from({ length: 22 }, (_, beat) => [95 + (beat % 2) * 18 + beat, 0.055]).flat()],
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
  const [voice] = localVoices();
  if (voiceUnlocked || !sound.on || !sound.speaker || !voice) return;
  voiceUnlocked = true;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(" "), { voice, volume: 0 }));
}

/** Any other voice would send the card to somebody's server. */
function localVoices() {
  return (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
}

/** @param {string} language With no voice for it, silence is better than another language's. */
function voiceFor(language) {
  /** @param {string} tag */
  const parts = (tag) => tag.toLowerCase().split(/[-_]/);
  const speakers = localVoices().filter((voice) => parts(voice.lang)[0] === parts(language)[0]);
  const ofTheRegion = speakers.find((voice) => parts(voice.lang)[1] === parts(language)[1]);
  return ofTheRegion ?? speakers.find((voice) => voice.default) ?? speakers[0];
}

export function locked() {
  return sound.on && sound.speaker && !audio;
}

/** The loudspeaker, if this device is to use it now. */
export function loudspeaker() {
  return sound.on && sound.speaker && audio?.state === "running" ? audio : null;
}

/**
 * @param {AudioContext} context
 * @param {{wave: OscillatorType, pitch: number, at: number, length: number, volume: number}} note
 */
export function playNote(context, { wave, pitch, at, length, volume }) {
  const note = new OscillatorNode(context, { type: wave, frequency: pitch });
  const fading = new GainNode(context);
  fading.gain.setValueAtTime(volume, at);
  fading.gain.exponentialRampToValueAtTime(volume / 20, at + length);
  note.connect(fading).connect(context.destination);
  note.start(at);
  note.stop(at + length);
}

/** @param {keyof typeof TUNES} name */
export function play(name) {
  const context = loudspeaker();
  if (!context) return;
  const [wave, ...notes] = TUNES[name];
  const volume = wave === "sine" || wave === "triangle" ? 0.2 : 0.07;
  let at = Math.min(Math.max(context.currentTime, quietUntil), context.currentTime + 1);
  for (let index = 0; index < notes.length; index += 2) {
    const [pitch, length] = notes.slice(index);
    playNote(context, { wave, pitch, at, length, volume });
    at += length;
  }
  quietUntil = at;
}

/** @param {string} text In place of whatever is being said. Empty for silence. */
export function speak(text, language = "en") {
  if (sound.speaker) window.speechSynthesis?.cancel();
  speakNext(text, language);
}

/** @type {(text: string, language: string) => void} Once what is being said is over. */
export function speakNext(text, language) {
  const voice = voiceFor(language);
  if (!text || !sound.speaker || !sound.on || !audio || !voice) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}

export function buzz() {
  if (sound.on && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
}
