/** Labelled fields, and forms that show a refusal beside the button and keep what was typed. */

import { h } from "../dom.js";
import { num, parseNumber, t } from "../i18n.js";
import { figure, money, parseChips } from "../money.js";
import { refused } from "./net/api.js";
import { recallName } from "./memory.js";
import { explain } from "./words.js";

/** @import { Child } from "../dom.js" */

const NAME_LENGTH = 40;
const MOST_CHIPS = 10 ** 9;

/** Something typed that cannot be used. */
export class Mistake extends Error {
  /**
   * @param {HTMLElement} field
   * @param {string} message
   */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/**
 * A form that is sent once at a time.
 * @param {string} submit The button's words.
 * @param {() => Promise<void>} send May throw a `Mistake` or a `Refusal`.
 * @param {...Child} fields
 */
export function form(submit, send, ...fields) {
  const fault = h("p", { class: "fault", role: "alert" });
  const button = h("button", { class: "button primary" }, submit);
  const element = h("form", { class: "stack" }, ...fields, fault, button);
  element.onsubmit = async (event) => {
    event.preventDefault();
    if (button.ariaDisabled) return;
    // Not `disabled`, which would drop the keyboard's focus.
    button.ariaDisabled = "true";
    fault.textContent = "";
    element.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
    try {
      await send();
    } catch (error) {
      fault.textContent = error instanceof Mistake ? error.message : explain(error);
      const field = fieldAtFault(element, error);
      field?.setAttribute("aria-invalid", "true");
      field?.closest("details")?.setAttribute("open", "");
      field?.focus();
    } finally {
      button.ariaDisabled = null;
    }
  };
  return element;
}

/**
 * @param {HTMLFormElement} element
 * @param {unknown} error
 * @returns {HTMLElement | null}
 */
function fieldAtFault(element, error) {
  if (error instanceof Mistake) return error.field;
  return refused(error, "bad-name") ? element.querySelector("[name=name]") : null;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  return h("label", { class: "labelled" }, h("span", label), control);
}

export function nameField() {
  const input = h("input", {
    class: "field",
    name: "name",
    value: recallName(),
    dir: "auto",
    autocomplete: "nickname",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  return {
    input,
    element: labelled(t("setup.name"), input),
    read() {
      const name = input.value.normalize().trim();
      if (!name) throw new Mistake(input, t("setup.name.missing"));
      if ([...name].length > NAME_LENGTH) throw new Mistake(input, t("error.bad-name"));
      return name;
    },
  };
}

/** A table's name, which it need not have. */
export function tableNameField(value = "") {
  const attributes = { class: "field", value, dir: "auto", placeholder: t("setup.title.none") };
  const input = h("input", { ...attributes, autocomplete: "off" });
  return {
    element: labelled(t("setup.title"), input),
    read() {
      const name = input.value.normalize().trim();
      if ([...name].length > NAME_LENGTH) throw new Mistake(input, t("error.bad-name"));
      return name;
    },
  };
}

/**
 * A field for a whole number above zero.
 * @param {string} label
 * @param {number} value
 * @param {string} [zero] What an empty field means. With it, zero is allowed too.
 */
export function numberField(label, value, zero) {
  const shown = value ? num(value) : "";
  const input = h("input", { class: "field", inputmode: "numeric", value: shown });
  input.placeholder = zero ?? "";
  const least = zero ? 0 : 1;
  return {
    input,
    element: labelled(label, input),
    read() {
      const typed = parseNumber(input.value.trim() || "0") ?? -1;
      if (typed < least) throw new Mistake(input, t("setup.number", { label, least }));
      return typed;
    },
  };
}

/**
 * A field for an amount, which is typed at what a chip is worth and read in chips.
 * @param {string} label
 * @param {number} chips
 * @param {object} [limits]
 * @param {string} [limits.chip]
 * @param {number} [limits.least]
 * @param {number} [limits.most]
 * @param {string} [limits.zero] What an empty field means. With it, zero is allowed too.
 */
export function moneyField(label, chips, limits = {}) {
  const { chip, zero, least = zero ? 0 : 1, most = MOST_CHIPS } = limits;
  const value = chips ? figure(chips, chip) : "";
  const input = h("input", { class: "field", inputmode: "decimal", value, placeholder: zero });
  return {
    input,
    element: labelled(label, input),
    read(worth = chip) {
      const typed = parseChips(input.value.trim() || "0", worth);
      if (typed === null) throw new Mistake(input, t("setup.amount", { step: money(1, worth) }));
      if (typed >= least && typed <= most) return typed;
      const range = { least: money(least, worth), most: money(most, worth) };
      throw new Mistake(input, t("setup.amount.range", range));
    },
  };
}

/**
 * @param {string} label
 * @param {string[]} values
 * @param {(value: string) => string} name
 * @param {string} chosen
 */
export function selectField(label, values, name, chosen) {
  const options = values.map((value) =>
    h("option", { value, selected: value === chosen }, name(value)),
  );
  const input = h("select", { class: "field" }, options);
  return { input, element: labelled(label, input), read: () => input.value };
}

/**
 * @param {string} label
 * @param {string} [note] What ticking it means.
 * @param {boolean} [checked]
 */
export function tickField(label, note, checked = false) {
  const input = h("input", { type: "checkbox", checked });
  const words = h("span", label, note && h("small", { class: "muted" }, note));
  return { input, element: h("label", { class: "tick" }, input, words), read: () => input.checked };
}

/**
 * A tick that takes effect at once.
 * @type {typeof tickField}
 */
export function switchField(label, note, checked) {
  const field = tickField(label, note, checked);
  field.input.setAttribute("role", "switch");
  field.element.classList.add("switch");
  return field;
}
