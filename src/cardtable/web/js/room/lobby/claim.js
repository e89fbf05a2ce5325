/** Asking the host for a seat whose token this browser lacks, as after the room has moved. */

import { toast } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { recall, remember } from "../memory.js";
import { callOnce } from "../net/api.js";
import { holdSeat } from "../net/tokens.js";
import { playerIn } from "../players.js";
import { explain } from "../words.js";

/** @import { Table } from "../../types.js" */
/** @import { Visit, View } from "../table/visit.js" */

const POLL_MS = 1000;

/** The people whose seats can be claimed. A club's member signs in for theirs. @param {Table} table */
export function claimable({ seats }) {
  return seats.flatMap((held, seat) =>
    held && (held.next || (!held.bot && !held.leaving)) && !held.member
      ? [playerIn(held, seat)]
      : [],
  );
}

/** Always in Latin digits, so that it looks the same on both screens. @param {string} code */
export function claimCode(code) {
  return h("strong", { class: "claim-code", dir: "ltr" }, code);
}

/**
 * The names to choose from, and then the code. A claim outlives a reload.
 * @param {Visit} visit
 * @returns {View}
 */
export function claimForm(visit, { open = false } = {}) {
  const { code } = visit;
  const names = h("div", { class: "claim-names" });
  const question = h("summary", t("claim.open"));
  const advice = h("p", { class: "muted small" }, t("claim.pick"));
  const choice = h("details", { open }, question, advice, names);
  const waiting = h("div", { class: "stack", role: "status" });
  const element = h("div", { class: "claim" }, choice, waiting);
  let listed = "";
  let asking = false;
  let timer = 0;

  /** @param {{ player: number, name: string }} person */
  async function ask({ player, name }) {
    if (asking) return;
    asking = true;
    try {
      const made = await callOnce(`tables/${code}/claims`, { body: { player } });
      remember(code, { claim: { token: made.token, code: made.code, name } });
      show();
    } catch (error) {
      toast(explain(error));
    }
    asking = false;
  }

  /** @param {"GET" | "DELETE"} method */
  async function follow(method) {
    const { claim } = recall(code);
    if (!element.isConnected) return;
    if (!claim) return show();
    const request = callOnce(`tables/${code}/claim`, { token: claim.token, method });
    const { status } = await request.catch(() => ({ status: "waiting" }));
    if (recall(code).claim?.token !== claim.token) return show();
    if (status === "waiting") return poll();
    if (status === "granted") await holdSeat(code, claim.token);
    remember(code, { claim: undefined });
    show();
    if (status === "granted") visit.reconnect();
    else if (method === "GET") fill(waiting, h("p", { class: "callout" }, t("claim.ended")));
  }

  function poll() {
    clearTimeout(timer);
    timer = setTimeout(() => follow("GET"), POLL_MS);
  }

  function show() {
    const { claim } = recall(code);
    choice.hidden = Boolean(claim);
    if (!claim) return void fill(waiting);
    const cancel = h("button", { class: "button", onclick: () => follow("DELETE") }, t("cancel"));
    fill(waiting, h("p", t("claim.waiting", { name: claim.name })), claimCode(claim.code), cancel);
    poll();
  }

  show();
  return {
    element,
    update(table) {
      const people = claimable(table);
      element.hidden = people.length === 0;
      if (listed === (listed = JSON.stringify(people))) return;
      const buttons = people.map((person) => {
        const onclick = () => ask(person);
        return h("button", { class: "button", onclick }, t("claim.name", { name: person.name }));
      });
      fill(names, buttons);
    },
  };
}
