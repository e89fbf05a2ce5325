/** The club as its admins' sheets see it. Each change is stored, read back, and drawn. */

import { openSheet, toast } from "../../dialog.js";
import { h, loadStyle } from "../../dom.js";
import { loadStrings, t } from "../../i18n.js";
import { form, labelled, Mistake } from "../../room/forms.js";
import { callClub } from "../session.js";

/** @import { Child } from "../../dom.js" */
/** @import { Command } from "../../types.js" */
/** @import { Club } from "../types.js" */

const words = ["club-door", "club-admin"].map(loadStrings);
await Promise.all([...words, ...["table", "choices", "club-admin"].map(loadStyle)]);

const NAME_LENGTH = 40;

export class Office {
  /** @type {Set<() => void>} Each is called when the club has changed. */
  watchers = new Set();
  #asked = 0;

  /** @param {Club} club */
  constructor(club) {
    this.club = club;
  }

  async refresh() {
    const mine = ++this.#asked;
    const club = await callClub(this.club.code);
    if (mine !== this.#asked || JSON.stringify(club) === JSON.stringify(this.club)) return;
    this.club = club;
    for (const watcher of this.watchers) watcher();
  }

  /** @param {Command} body */
  async command(body) {
    await callClub(this.club.code, "/commands", body);
    // The change is stored, so a failure to read it back must not look like a refusal.
    await this.refresh().catch(console.warn);
  }
}

/**
 * A sheet with one form. It closes when `send` has gone through, and says what that returns.
 * @param {string} title
 * @param {string} submit
 * @param {() => Promise<string>} send
 * @param {...Child} fields
 */
export function formSheet(title, submit, send, ...fields) {
  async function sendAndClose() {
    const done = await send();
    sheet.close();
    await sheet.closed;
    toast(done);
  }
  const element = form(submit, sendAndClose, ...fields);
  const sheet = openSheet(title, element);
  return { ...sheet, element };
}

/**
 * The name of a club, a member, a season or saved settings.
 * @param {string} label
 */
export function titleField(label, value = "") {
  const input = h("input", { class: "field", name: "name", dir: "auto", autocomplete: "off", value });
  return {
    input,
    element: labelled(label, input),
    read() {
      const name = input.value.normalize().trim();
      if (!name || [...name].length > NAME_LENGTH) throw new Mistake(input, t("error.bad-name"));
      return name;
    },
  };
}

/** @param {string} text */
export function note(text) {
  return h("p", { class: "muted small" }, text);
}

/** @type {(text: string, onclick: () => unknown, look?: string) => HTMLElement} */
export const button = (text, onclick, look = "") =>
  h("button", { class: `button ${look}`, type: "button", onclick }, text);
