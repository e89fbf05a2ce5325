/**
 * Steps through one hand in a dialog that fills the screen. It knows no game: the hand's family
 * draws each step and words it. Whatever lies behind the dialog goes on.
 */

import { showDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../icons.js";
import { getLayout } from "../room/net/layout.js";
import { glyph } from "./glyphs.js";
import { workButton } from "./list.js";
import { review, reviewable } from "./review.js";

/** @import { Opinion, Reel, Replay, ReplayModule } from "./types.js" */
/** @import { Glyph } from "./glyphs.js" */

const STEP_MS = 1100;

/** Set from the first tap until the player closes, so that a second tap opens no second one. */
let busy = false;

/**
 * Resolves when the player is closed.
 * @param {Replay} replay
 * @param {object} extras
 * @param {string} extras.game Its name.
 * @param {() => unknown} [extras.download]
 * @param {(seat: number) => Promise<{ decisions: Opinion[] }>} [extras.opinions]
 */
export async function playHand(replay, extras) {
  if (busy) return;
  busy = true;
  const stage = h("div", { class: "replay-stage" });
  const title = t("replay.hand", { number: replay.number ?? replay.hand });
  const dialog = h("dialog", { class: "replay", "aria-label": title });
  try {
    /** @type {[ReplayModule, import("../types.js").Layout]} */
    const [family, layout] = await Promise.all([
      import(`../games/${replay.family}/replay.js`),
      getLayout(replay.layout),
    ]);
    const reel = await family.mount(stage, replay, layout);
    const controls = new Controls(reel);
    const close = { class: "icon-button", "aria-label": t("close"), onclick: () => dialog.close() };
    const head = h(
      "header",
      h("h2", title, " ", h("small", extras.game)),
      extras.opinions &&
        reviewable(replay).length > 0 &&
        workButton(t("review.open"), review(replay, extras.opinions, controls.decisions), "quiet"),
      extras.download && button("download", extras.download),
      h("button", close, icon("close")),
    );
    fill(dialog, head, stage, controls.element);
    dialog.onkeydown = (event) => controls.press(event);
    showDialog(dialog);
    await new Promise((resolve) => (dialog.onclose = resolve));
    controls.stop();
    reel.destroy();
  } finally {
    dialog.remove();
    busy = false;
  }
}

class Controls {
  #reel;
  #last;
  #index = 0;
  /** The timer of the next step, while the hand plays by itself. */
  #playing = 0;
  #words = h("p", { class: "replay-words", "aria-live": "polite" });
  #count = h("span", { class: "replay-count", "aria-hidden": true });
  #scrubber = h("input", { type: "range", min: 0, "aria-label": t("replay.scrubber") });
  #play = h("button", { class: "button primary", autofocus: true, onclick: () => this.#toggle() });
  #backwards = [
    button("first", () => this.#go(0)),
    button("back", () => this.#go(this.#index - 1)),
  ];
  #forwards = [
    button("forward", () => this.#go(this.#index + 1)),
    button("last", () => this.#go(this.#last)),
  ];
  element = h(
    "footer",
    this.#words,
    h("div", { class: "replay-track" }, this.#scrubber, this.#count),
    h("div", { class: "replay-buttons" }, this.#backwards, this.#play, this.#forwards),
  );

  /** @type {Map<number | undefined, string>} What a review has said, by step. */
  #notes = new Map();
  /** @type {Parameters<typeof review>[2]} */
  decisions = {
    note: (after, words) => {
      this.#notes.set(this.#reel.decisions?.[after], words);
      this.#go(this.#index);
    },
    go: (after) => this.#go(this.#reel.decisions?.[after] ?? 0),
  };

  /** @param {Reel} reel */
  constructor(reel) {
    this.#reel = reel;
    this.#last = reel.steps.length - 1;
    this.#scrubber.max = String(this.#last);
    this.#scrubber.oninput = () => this.#go(this.#scrubber.valueAsNumber);
    this.#go(0);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    // The live table behind has keys of its own, and must not hear these.
    event.stopPropagation();
    const index = {
      ArrowLeft: this.#index - 1,
      ArrowRight: this.#index + 1,
      Home: 0,
      End: this.#last,
    }[event.key];
    if (index === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#go(index);
  }

  stop() {
    clearInterval(this.#playing);
    this.#playing = 0;
    this.#label("play");
  }

  #toggle() {
    if (this.#playing) return this.stop();
    this.#playing = setInterval(() => this.#show(this.#index + 1), STEP_MS);
    this.#label("pause");
    this.#show(this.#index === this.#last ? 0 : this.#index + 1);
  }

  /** @param {Glyph} name */
  #label(name) {
    this.#play.setAttribute("aria-label", t(`replay.${name}`));
    fill(this.#play, glyph(name));
  }

  /** @param {number} index */
  #go(index) {
    this.stop();
    this.#show(Math.max(0, Math.min(this.#last, index)));
  }

  /** @param {number} index */
  #show(index) {
    this.#index = index;
    this.#reel.show(index);
    const count = t("replay.count", { step: index + 1, steps: this.#last + 1 });
    const note = this.#notes.get(index);
    fill(this.#words, this.#reel.steps[index], note && h("small", note));
    fill(this.#count, count);
    this.#scrubber.value = String(index);
    this.#scrubber.setAttribute("aria-valuetext", count);
    // Not `disabled`, which would drop the focus and the arrow keys with it.
    for (const each of this.#backwards) each.ariaDisabled = String(index === 0);
    for (const each of this.#forwards) each.ariaDisabled = String(index === this.#last);
    if (index === this.#last) this.stop();
  }
}

/**
 * @param {Glyph} name
 * @param {() => unknown} onclick
 */
function button(name, onclick) {
  const label = t(`replay.${name}`);
  const attributes = { class: "icon-button", "aria-label": label, title: label, onclick };
  return h("button", attributes, glyph(name));
}
