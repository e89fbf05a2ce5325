/** Proving that you are a member: by your PIN, or by an admin's approval. */

import { fill, h, loadStyle } from "../dom.js";
import { loadStrings, num, t } from "../i18n.js";
import { Mistake, form, labelled, nameField } from "../room/forms.js";
import { recallRequest, rememberClub, rememberName, rememberRequest } from "../room/memory.js";
import { Refusal, call, callOnce, mayPass, refused } from "../room/net/api.js";

/** @import { Door } from "./types.js" */

await Promise.all([loadStrings("club-door"), loadStyle("claims"), loadStyle("club-door")]);

const SHORTEST_PIN = 6;
const ASK_AGAIN_MS = 1500;

/**
 * @param {string} label
 * @param {"current-password" | "new-password"} autocomplete
 */
export function pinField(label, autocomplete) {
  const input = h("input", {
    class: "field",
    type: "password",
    name: "pin",
    dir: "ltr",
    autocomplete,
  });
  // There is no second field to catch a slip in, so the PIN can be looked at.
  const show = h("button", { class: "button quiet", type: "button" }, t("door.pin.show"));
  show.onclick = () => {
    input.type = input.type === "text" ? "password" : "text";
    fill(show, t(input.type === "text" ? "door.pin.hide" : "door.pin.show"));
  };
  return {
    input,
    element: h("div", { class: "pin-field" }, labelled(label, input), show),
    read() {
      if ([...input.value].length < SHORTEST_PIN) throw new Mistake(input, t("error.bad-pin"));
      return input.value;
    },
  };
}

/**
 * When `onDone` is called, this browser already holds the member's token.
 * @param {object} options
 * @param {string} options.base `clubs/CODE` or `tables/CODE`.
 * @param {(signedIn: { club: Door, token: string }) => unknown} options.onDone
 */
export function signInForm({ base, onDone }) {
  const name = nameField();
  const pin = pinField(t("door.pin"), "current-password");

  /** @type {(club: Door, token: string) => unknown} */
  function enter(club, token) {
    rememberClub(club.code, { id: club.id, name: club.name, token });
    return onDone({ club, token });
  }

  async function signIn() {
    const body = { name: name.read(), pin: pin.read() };
    const { club, token } = await call(`${base}/sign-in`, { body }).catch((error) => {
      if (refused(error, "wrong-pin")) throw new Mistake(pin.input, t("error.wrong-pin"));
      if (!(error instanceof Refusal) || !error.details.seconds) throw error;
      const count = Math.ceil(error.details.seconds / 60);
      throw new Mistake(pin.input, t("door.wait", { count }));
    });
    rememberName(body.name);
    await enter(club, token);
  }

  async function ask() {
    const request = await call(`${base}/requests`, { body: { name: name.read() } });
    rememberRequest({ base, ...request });
    wait(request);
  }

  /** @param {{ token: string, check: string }} request */
  async function wait({ token, check }) {
    const digits = [...check].map((digit) => num(Number(digit))).join("");
    const giveUp = () => {
      rememberRequest(undefined);
      fill(element, ways);
    };
    const waiting = h(
      "div",
      { class: "claim stack", role: "status" },
      h("p", t("door.waiting")),
      h("strong", { class: "claim-code", dir: "ltr" }, digits),
      h("button", { class: "button", onclick: giveUp }, t("cancel")),
    );
    fill(element, waiting);
    do {
      await new Promise((wake) => setTimeout(wake, ASK_AGAIN_MS));
      try {
        const { status, club } = await callOnce(`${base}/requests`, { token });
        if (status !== "approved" || !waiting.isConnected) continue;
        rememberRequest(undefined);
        return enter(club, token);
      } catch (error) {
        if (mayPass(error) || refused(error, "too-many") || !waiting.isConnected) continue;
        giveUp();
        return element.prepend(h("p", { class: "fault", role: "alert" }, t("door.refused")));
      }
    } while (waiting.isConnected);
  }

  const asking = form(t("door.ask"), ask, h("p", { class: "muted small" }, t("door.ask.text")));
  asking.querySelector("button")?.classList.remove("primary");
  const ways = [form(t("door.signIn"), signIn, name.element, pin.element), asking];
  const element = h("div", { class: "sign-in stack" }, ways);
  const earlier = recallRequest();
  if (earlier?.base === base) wait(earlier);
  return element;
}
