/** Builds elements. Strings only ever become text nodes, so a name can never be markup. */

/**
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child
 * @typedef {Record<string, string | number | null | undefined>} Style
 * @typedef {string | number | boolean | null | undefined | Style | ((event: any) => unknown)} Value
 * @typedef {Record<string, Value>} Attributes
 */

/**
 * An HTML element: `h("button", { class: "button", onclick: fold }, "Fold")`.
 *
 * `style` is an object of CSS names (`{ "inset-block": 0, "--x": 3 }`). `true` sets an attribute
 * and `false` leaves it out, but for `aria-*`, which spell both out. The attributes are optional.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | Child} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * An SVG element, built as `h` builds HTML.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | Child} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children, taking what `h` takes.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/**
 * Adds `css/NAME.css` to the page, once. A load that failed is tried again at the next call.
 * @param {string} name
 * @returns {Promise<void>}
 */
export function loadStyle(name) {
  return cardtable.load(`css/${name}.css`);
}

/**
 * @template {HTMLElement | SVGElement} Built
 * @param {Built} element
 * @param {Attributes | Child} first
 * @param {Child[]} children
 */
function build(element, first, children) {
  if (first?.constructor === Object) {
    for (const [name, value] of Object.entries(first)) set(element, name, value);
  } else {
    children.unshift(/** @type {Child} */ (first));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {Value} value
 */
function set(element, name, value) {
  if (value == null) return;
  if (typeof value === "function") {
    element.addEventListener(name.slice("on".length), value);
  } else if (typeof value === "object") {
    // Through the style object, because the content security policy forbids the attribute.
    for (const [property, setting] of Object.entries(value)) {
      if (setting != null) element.style.setProperty(property, String(setting));
    }
  } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    element.toggleAttribute(name, value);
  } else {
    element.setAttribute(name, String(value));
  }
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child != null && child !== false)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/** A choice that is on its way to the room can no longer change. @param {Element} element */
export function isBusy(element) {
  return element.closest("[aria-busy=true]") !== null;
}
