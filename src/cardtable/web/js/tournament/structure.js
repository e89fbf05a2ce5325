/** The levels and the payouts as fields. The room suggests them until the host changes one. */

import { fill, h } from "../dom.js";
import { num, t } from "../i18n.js";
import { parseDecimal } from "../money.js";
import { Mistake, labelled, moneyField } from "../room/forms.js";

/** @import { Level } from "./types.js" */

const MOST_LEVELS = 100;
const DAY_MINUTES = 1440;
const COLUMNS = ["small", "big", "ante", "minutes", "break"];

export function levelFields() {
  /** @type {ReturnType<typeof moneyField>[][]} */
  let rows = [];
  let edited = false;
  const body = h("tbody");
  const total = h("span", { class: "muted" });
  const heads = COLUMNS.map((key) => h("th", { scope: "col" }, t(`levels.${key}`)));

  /** @param {Level} level */
  function add({ blinds, ante, seconds, breakSeconds }) {
    const number = rows.length + 1;
    const fields = [
      moneyField("", blinds[0], { zero: "–" }),
      moneyField("", blinds[1]),
      moneyField("", ante, { zero: "–" }),
      moneyField("", seconds / 60, { most: DAY_MINUTES }),
      moneyField("", breakSeconds / 60, { zero: "–", most: DAY_MINUTES }),
    ];
    const cells = fields.map(({ input }, at) => {
      const what = t(`levels.${COLUMNS[at]}`);
      input.setAttribute("aria-label", t("levels.field", { number, what }));
      return h("td", input);
    });
    rows.push(fields);
    body.append(h("tr", h("th", { scope: "row" }, num(number)), cells));
  }

  function changed(byHost = true) {
    edited = byHost;
    const typed = rows.flatMap((row) => row.slice(3)).map(({ input }) => parseDecimal(input.value));
    const minutes = typed.reduce((/** @type {number} */ sum, each) => sum + (each ?? 0), 0);
    fill(total, t("levels.total", { count: rows.length, minutes }));
    [more.disabled, fewer.disabled] = [rows.length >= MOST_LEVELS, rows.length <= 1];
  }

  const more = h("button", { class: "button", type: "button" }, t("levels.add"));
  more.onclick = () => {
    const last = (rows.at(-1) ?? []).map(({ input }) => parseDecimal(input.value) ?? 0);
    const [small = 0, big = 0, ante = 0, minutes = 0] = last;
    add({ blinds: [2 * small, 2 * big], ante: 2 * ante, seconds: 60 * minutes, breakSeconds: 0 });
    changed();
  };
  const fewer = h("button", { class: "button", type: "button" }, t("levels.drop"));
  fewer.onclick = () => {
    rows.pop();
    body.lastElementChild?.remove();
    changed();
  };
  body.oninput = () => changed();
  const table = h("table", { class: "level-fields" }, h("thead", h("tr", h("td"), heads)), body);
  const buttons = h("div", { class: "button-row" }, more, fewer);
  return {
    element: h(
      "details",
      { class: "more" },
      h("summary", h("span", t("levels.title")), total),
      h("div", { class: "stack" }, table, buttons),
    ),
    edited: () => edited,
    /** @param {Level[]} levels */
    suggest(levels) {
      rows = [];
      fill(body);
      levels.forEach(add);
      changed(false);
    },
    /** @returns {Level[]} */
    read() {
      let before = [0, 0];
      return rows.map((row, at) => {
        const [small, big, ante, minutes, rest] = row.map((field) => field.read());
        if (small > big) throw new Mistake(row[1].input, t("stakes.big.low"));
        const fallen = [small, big].findIndex((blind, which) => blind < before[which]);
        if (fallen >= 0) throw new Mistake(row[fallen].input, t("levels.fall", { number: at + 1 }));
        before = [small, big];
        return { blinds: before, ante, seconds: 60 * minutes, breakSeconds: 60 * rest };
      });
    },
  };
}

export function payoutField() {
  let edited = false;
  const input = h("input", { class: "field", name: "payouts", autocomplete: "off" });
  input.oninput = () => (edited = true);
  return {
    element: labelled(t("payouts.label"), input),
    edited: () => edited,
    /** @param {number[]} payouts */
    suggest(payouts) {
      input.value = payouts.map(num).join(t("payouts.between"));
      edited = false;
    },
    read() {
      const typed = input.value.split(/[\s,،;%٪]+/).filter(Boolean);
      const payouts = typed.map((each) => parseDecimal(each) ?? 0);
      if (!payouts.length || payouts.includes(0)) throw new Mistake(input, t("payouts.bad"));
      const total = payouts.reduce((sum, each) => sum + each);
      if (Math.abs(total - 100) > 1e-6) throw new Mistake(input, t("payouts.sum", { total }));
      return payouts;
    },
  };
}
