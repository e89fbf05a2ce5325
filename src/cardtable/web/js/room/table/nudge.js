/** What a player hears and feels of the table, as far as their preferences allow. */

import { toast } from "../../dialog.js";
import { preference } from "../../preferences.js";

const NOTES_HZ = [659.25, 987.77];
const NOTE_GAP_S = 0.11;
const RING_S = 0.45;
const BUZZ_MS = [60, 50, 60];

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sound only if it starts to during a press.
for (const press of ["click", "keydown"]) addEventListener(press, wakeAudio, { capture: true });

function wakeAudio() {
  if (!(preference("sound") || preference("effects")) || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {string} text Shown over an open sheet, which hides the table from screen readers too. */
export function nudge(text) {
  if (document.querySelector("dialog[open]")) toast(text);
  if (preference("sound")) chime();
  if (preference("vibrate")) buzz();
}

export function chime() {
  if (navigator.userActivation?.hasBeenActive) wakeAudio();
  if (!audio) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const at = audio.currentTime + index * NOTE_GAP_S;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(0.14, at + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, at + RING_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + RING_S);
  }
}

/** The sound of an event's cards or chips. @param {{ type: string }} event */
export function sound({ type }) {
  if (!preference("effects") || document.hidden) return;
  if (navigator.userActivation?.isActive) wakeAudio();
  const running = audio?.state === "running" && audio;
  if (running) import("./sounds.js").then((made) => made.playSound(running, type), console.warn);
}

export function buzz() {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
}
