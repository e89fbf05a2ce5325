/** The socket between a lockstep peer and its relay. */

import { scrypt } from "@noble/hashes/scrypt.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

import { CardtableError } from "../src/error.js";
import { postEvents } from "./scene.js";

const ANSWER_MS = 10_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5_000;

/**
 * Takes a seat, and from then on opens the socket again whenever it closes, until a refusal.
 * @param {import("./scene.js").Scene} scene @param {string} url
 * @param {string} name The peer's digits. @param {boolean} anySeat
 * @returns {Promise<number>} The seat.
 */
export function join(scene, url, name, anySeat) {
  if (!/^wss?:\/\/[^#]+$/i.test(url) || !URL.canParse(url)) {
    const message = `a relay's address is like ws://127.0.0.1:8765/friday, not ${url.slice(0, 100)}`;
    throw new CardtableError("bad-request", message);
  }
  scene.call("share", name, true, anySeat, hexScrypt);
  return new Promise((resolve, reject) => {
    let [seated, lost, pause] = [false, false, FIRST_PAUSE_MS];

    function connect() {
      const socket = new WebSocket(url);
      let deadline = setTimeout(lose, ANSWER_MS);
      let joined = false;
      scene.send = (text) => socket.send(text);
      socket.onopen = () => scene.call("connect");
      socket.onclose = lose;
      socket.onmessage = ({ data }) => {
        clearTimeout(deadline);
        const events = scene.receive(String(data));
        const { "lockstep.joined": seat, "lockstep.refused": refusal } = Object.fromEntries(events);
        if (refusal) {
          hangUp();
          return seated ? postEvents(events) : reject(new CardtableError(refusal.code, refusal.message));
        }
        if (seat && lost) postEvents([["line.back", {}]]);
        postEvents(events);
        if (seat) {
          if (!seated) scene.call("start");
          [seated, joined, lost, pause] = [true, true, false, FIRST_PAUSE_MS];
          resolve(seat.seat);
        }
        if (joined) scene.call("advance");
        else deadline = setTimeout(lose, ANSWER_MS);
      };

      function hangUp() {
        clearTimeout(deadline);
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
        scene.call("disconnect");
      }

      function lose() {
        hangUp();
        if (!seated) return reject(new CardtableError("no-relay", `no relay answers at ${url}`));
        const message = "the connection to the relay is lost: trying again";
        if (!lost) postEvents([["line.lost", { code: "line-lost", message }]]);
        lost = true;
        setTimeout(connect, pause);
        pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
      }
    }

    connect();
  });
}

/** @param {string} password @param {string} salt @param {number} N @param {number} r @param {number} p */
function hexScrypt(password, salt, N, r, p) {
  return bytesToHex(scrypt(hexToBytes(password), hexToBytes(salt), { N, r, p, dkLen: 64 }));
}
