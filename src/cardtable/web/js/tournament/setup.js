/** The form that sets a tournament up, on the home page or in a club. */

import { openSheet, toast } from "../dialog.js";
import { h, loadStyle } from "../dom.js";
import { language, loadStrings, num, t } from "../i18n.js";
import { go } from "../room/address.js";
import { Mistake, form, labelled, moneyField, selectField } from "../room/forms.js";
import { rememberTournament } from "../room/memory.js";
import { call, getRoom, refused } from "../room/net/api.js";
import { clockName, explain } from "../room/words.js";
import { gameFields } from "./game-fields.js";
import { levelFields, payoutField } from "./structure.js";

/** @typedef {(settings: object) => Promise<{ code: string, hostToken: string }>} Create */

const MOST_PLAYERS = 500;
const MINUTES = [30, 60, 90, 120, 180, 240, 300, 360];

/** @type {(key: string, values: number[], name: (value: number) => string, chosen: number) => ReturnType<typeof selectField>} */
const choice = (key, values, name, chosen) =>
  selectField(t(key), values.map(String), (value) => name(Number(value)), String(chosen));

/** @param {{ element: HTMLElement }[]} fields */
const row = (...fields) => h("div", { class: "field-row" }, ...fields.map((each) => each.element));

/** @param {number} minutes */
const length = (minutes) =>
  minutes < 60 ? clockName(60 * minutes) : t("plan.hours", { count: minutes / 60 });

/**
 * Opens the form, and goes to the lobby of the tournament that it makes.
 * @param {{ create?: Create }} [where] Without `create`, the tournament is in no club.
 */
export async function openTournamentForm({ create } = {}) {
  const words = ["games", "poker-setup", "password", "tournament-setup"].map(loadStrings);
  const [room] = await Promise.all([getRoom(), ...words, loadStyle("tournament")]);
  const games = gameFields(room.games.filter(({ family }) => family === "poker"));
  const name = h("input", { class: "field", name: "name", dir: "auto", autocomplete: "off" });
  name.placeholder = t("setup.title.none");
  const players = moneyField(t("plan.players"), 14, { least: 2, most: MOST_PLAYERS });
  const minutes = choice("plan.length", MINUTES, length, 120);
  const buyIn = moneyField(t("plan.buyIn"), 0, { zero: t("plan.free") });
  const stack = moneyField(t("plan.stack"), 10_000, { least: 100 });
  const lateName = (/** @type {number} */ count) => t(count ? "plan.late.for" : "plan.no", { count });
  const late = choice("plan.late", [0, 1, 2, 3, 4, 6, 8], lateName, 0);
  const again = choice("plan.again", [0, 1, 2, 3, 10], (n) => (n ? num(n) : t("plan.no")), 0);
  const clock = choice("setup.clock", [15, 30, 60, 120], clockName, 30);
  const starts = h("input", { class: "field", type: "datetime-local" });
  const [levels, payouts] = [levelFields(), payoutField()];
  const asksPassword = room.password && !create;
  const password = h("input", { class: "field", type: "password" });
  password.autocomplete = "current-password";
  const reset = h("button", { class: "button quiet", type: "button" }, t("plan.suggest"));

  let asked = 0;
  async function suggest(afresh = false) {
    const mine = ++asked;
    const query = `players=${players.read()}&stack=${stack.read()}&minutes=${minutes.read()}`;
    const suggested = await call(`structure?${query}`);
    if (mine !== asked) return;
    if (afresh || !levels.edited()) levels.suggest(suggested.levels);
    if (afresh || !payouts.edited()) payouts.suggest(suggested.payouts);
    reset.hidden = !levels.edited() && !payouts.edited();
  }

  /** @param {unknown} error */
  const tell = (error) => toast(error instanceof Mistake ? error.message : explain(error));
  for (const { input } of [players, minutes, stack]) input.onchange = () => suggest().catch(tell);
  for (const { element } of [levels, payouts]) element.oninput = () => (reset.hidden = false);
  reset.onclick = () => suggest(true).catch(tell);

  /** @type {Create} */
  async function createHere(body) {
    if (asksPassword && !password.value) throw new Mistake(password, t("password.missing"));
    const token = encodeURIComponent(password.value);
    return call("tournaments", { token, body }).catch((error) => {
      throw refused(error, "bad-password") ? new Mistake(password, t("password.wrong")) : error;
    });
  }

  async function send() {
    await suggest();
    const [lateLevels, reentries] = [Number(late.read()), Number(again.read())];
    if (reentries && !lateLevels) throw new Mistake(late.input, t("plan.again.late"));
    const { code, hostToken } = await (create ?? createHere)({
      ...games.read(),
      name: name.value.trim(),
      stack: stack.read(),
      buyIn: buyIn.read(),
      minutes: Number(minutes.read()),
      // What the host has left alone is fitted to those who do come.
      levels: levels.edited() ? levels.read() : null,
      payouts: payouts.edited() ? payouts.read() : null,
      lateLevels,
      reentries,
      turnSeconds: Number(clock.read()),
      startsAt: starts.value ? new Date(starts.value).getTime() / 1000 : null,
      language: language() === "en" ? null : language(),
    });
    rememberTournament(code, { hostToken, at: Date.now() });
    go(`tournament/${code}`);
  }

  await suggest();
  const further = [games.extras, row(stack, clock), labelled(t("plan.starts"), starts)];
  const fields = [
    labelled(t("plan.name"), name),
    games.basics,
    row(players, minutes),
    row(buyIn, late, again),
    payouts.element,
    levels.element,
    h("p", { class: "muted small" }, t("plan.fitted")),
    reset,
    h("details", { class: "more" }, h("summary", t("setup.more")), h("div", { class: "stack" }, further)),
    asksPassword && labelled(t("password.label"), password),
  ];
  const element = form(t("plan.submit"), send, fields);
  element.classList.add("tournament-form");
  faultBesideField(element);
  openSheet(t("plan.title"), element);
}

/**
 * The form is longer than a phone, so a refusal moves up to the field that it is about.
 * @param {HTMLFormElement} element
 */
function faultBesideField(element) {
  const fault = /** @type {HTMLElement} */ (element.querySelector(".fault"));
  const place = () => {
    const field = element.querySelector("[aria-invalid]");
    const beside = field?.closest("table, fieldset, .field-row") ?? field?.closest(".labelled");
    if (beside) beside.after(fault);
    else element.lastElementChild?.before(fault);
    fault.scrollIntoView({ block: "nearest" });
  };
  new MutationObserver(place).observe(element, { subtree: true, attributeFilter: ["aria-invalid"] });
}
