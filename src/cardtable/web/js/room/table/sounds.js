/** The sounds of cards and chips, made from bursts of filtered noise. */

/** @typedef {{ hz: number, q: number, gain: number, seconds: number, starts: number[] }} Sound */

/** @type {Sound} */
const CARD = { hz: 2600, q: 0.7, gain: 0.3, seconds: 0.08, starts: [0] };
/** @type {Sound} */
const SLIDE = { hz: 1400, q: 0.5, gain: 0.2, seconds: 0.22, starts: [0] };
/** @type {Sound} */
const KNOCK = { hz: 190, q: 3, gain: 3, seconds: 0.08, starts: [0, 0.13] };
/** @type {Sound} */
const CHIPS = { hz: 4600, q: 9, gain: 1.1, seconds: 0.045, starts: [0, 0.055, 0.09] };
/** @type {Sound} */
const POT = { ...CHIPS, hz: 4100, starts: [0, 0.05, 0.08, 0.15, 0.19, 0.27, 0.31] };

/** @type {[Sound, string[]][]} The events that make each sound. */
const EVENTS = [
  [CARD, ["deal", "board", "draw", "play", "pool", "show", "reveal"]],
  [SLIDE, ["fold", "muck", "discard", "trick", "take", "sweep"]],
  [KNOCK, ["check", "stand-pat"]],
  [CHIPS, ["small-blind", "big-blind", "ante", "post", "straddle", "bring-in"]],
  [CHIPS, ["call", "bet", "raise", "complete"]],
  [POT, ["win"]],
];

/** Events that come together, as a deal's do, sound one after another, but not for long. */
const GAP_S = 0.07;
const MOST_DELAY_S = 0.5;

/** @type {AudioBuffer | undefined} */
let noise;
let freeAt = 0;

/**
 * @param {BaseAudioContext} audio
 * @param {string} type An event's.
 */
export function playSound(audio, type) {
  const sound = EVENTS.find(([, types]) => types.includes(type))?.[0];
  const at = Math.max(audio.currentTime, freeAt);
  if (!sound || at > audio.currentTime + MOST_DELAY_S) return;
  freeAt = at + GAP_S;
  for (const start of sound.starts) burst(audio, sound, at + start);
}

/** @type {(audio: BaseAudioContext, sound: Sound, at: number) => void} */
function burst(audio, { hz, q, gain, seconds }, at) {
  const source = new AudioBufferSourceNode(audio, { buffer: (noise ??= whiteNoise(audio)) });
  // No two chips ring quite alike.
  const frequency = hz * (0.9 + Math.random() / 5);
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: q });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(gain, at + seconds / 10);
  volume.gain.exponentialRampToValueAtTime(gain / 100, at + seconds);
  source.connect(filter).connect(volume).connect(audio.destination);
  source.start(at, Math.random() / 2, seconds);
}

/** @param {BaseAudioContext} audio */
function whiteNoise({ sampleRate }) {
  const second = new AudioBuffer({ length: sampleRate, sampleRate });
  const samples = Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1);
  second.copyToChannel(samples, 0);
  return second;
}
