/** The table's chat. A reconnect brings its last lines again, and only the new are added. */

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { icon } from "../../icons.js";

/** @import { Table, TableEvent } from "../../types.js" */
/** @import { Visit } from "./visit.js" */

const LINES_KEPT = 200;
const LINE_LENGTH = 300;
const NEAR_END_PX = 48;

/**
 * @param {Visit} visit
 * @param {() => void} onUnread Called for a line that came while the chat was out of sight.
 */
export function chat(visit, onUnread) {
  const lines = h("ol", { "aria-live": "polite" });
  const empty = h("p", { class: "muted" }, t("chat.empty"));
  const attributes = { class: "chat-lines", role: "group", "aria-label": t("chat.title") };
  const scroller = h("div", { ...attributes, tabindex: 0 }, empty, lines);
  const input = h("input", {
    class: "field",
    dir: "auto",
    maxlength: LINE_LENGTH,
    placeholder: t("chat.placeholder"),
    "aria-label": t("chat.message"),
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const send = h("button", { class: "icon-button", "aria-label": t("chat.send") }, icon("send"));
  const form = h("form", input, send);
  const seatless = h("p", { class: "muted small" }, t("chat.seatless"));
  form.onsubmit = async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    const say = visit.tokens().token ? visit.command : visit.hostCommand;
    if (await say({ type: "chat", text })) showEnd();
    else input.value ||= text;
  };

  const reactions = h("div");
  const element = h("div", { class: "chat" }, scroller, reactions, form, seatless);
  const inSight = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    import("./reactions.js")
      .then(async ({ reactionRow }) => {
        reactions.replaceChildren(await reactionRow(visit));
        inSight.disconnect();
        showEnd();
      })
      .catch(console.warn);
  });
  inSight.observe(reactions);

  /** What `lines` shows. @type {TableEvent[]} */
  let shown = [];
  let arrived = false;

  function showEnd() {
    scroller.scrollTop = scroller.scrollHeight;
  }

  return {
    element,
    showEnd,

    /**
     * @param {Table} table
     * @param {TableEvent[]} events
     * @param {boolean} catchUp
     */
    update({ you }, events, catchUp) {
      form.hidden = you.seat === null && !you.host;
      reactions.hidden = you.seat === null || you.queued;
      seatless.hidden = !form.hidden;
      const told = events.filter(({ type }) => type === "chat");
      const said = catchUp ? told.slice(overlap(shown, told)) : told;
      const first = !arrived;
      arrived = true;
      if (!said.length) return;
      const { scrollHeight, scrollTop, clientHeight } = scroller;
      shown = [...shown, ...said].slice(-LINES_KEPT);
      lines.append(...said.map(line));
      while (lines.childElementCount > LINES_KEPT) lines.firstElementChild?.remove();
      empty.hidden = true;
      if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) showEnd();
      if (!first && !clientHeight) onUnread();
    },
  };
}

/**
 * How many lines end `shown` and begin `told`.
 * @type {(shown: TableEvent[], told: TableEvent[]) => number}
 */
function overlap(shown, told) {
  let count = Math.min(shown.length, told.length);
  while (count && JSON.stringify(shown.slice(-count)) !== JSON.stringify(told.slice(0, count))) {
    count--;
  }
  return count;
}

/** @param {TableEvent} event */
function line({ detail, text }) {
  const name = h("bdi", { class: detail ? null : "from-host" }, detail ?? t("chat.host"));
  return h("li", name, h("p", { dir: "auto" }, text));
}
