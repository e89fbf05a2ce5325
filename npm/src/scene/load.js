import { CardtableError } from "../error.js";
import { Engine } from "./engine.js";
import { claimTab } from "./kept-seat.js";
import { World } from "./world.js";

/**
 * Starts Python in a Web Worker, and loads a scene into it.
 * @param {string | URL | object} source The scene's address, its text, or the scene as an object.
 *   A text counts as the scene itself if it starts with `{`, `[` or a comment, or has several lines.
 * @param {{onProgress?: (progress: import("./engine.js").Progress) => void}} [options]
 * @returns {Promise<World>} Rejects with the code `no-scene`, `bad-scene` or `no-engine`.
 */
export async function loadScene(source, { onProgress } = {}) {
  claimTab();
  const engine = new Engine(onProgress);
  try {
    const [{ text, file }] = await Promise.all([read(source), engine.boot()]);
    return new World(engine, await engine.call("load", text, file));
  } catch (error) {
    engine.close();
    throw error;
  }
}

/** @param {string | URL | object} source */
async function read(source) {
  if (typeof source === "string" && /^\s*([{[]|\/\*|\/\/\s|$)|\n/.test(source)) {
    return { text: source, file: "the scene" };
  }
  if (typeof source !== "string" && !(source instanceof URL)) {
    return { text: JSON.stringify(source ?? null), file: "the scene" };
  }
  const file = String(source).slice(0, 100);
  try {
    const response = await fetch(source);
    if (!response.ok) throw new Error(`the server answers ${response.status}`);
    // A development server sends its front page in place of a file that it lacks.
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      throw new Error("the server sends a web page in its place");
    }
    return { text: await response.text(), file };
  } catch (error) {
    const cause = /** @type {Error} */ (error).message;
    throw new CardtableError("no-scene", `${file} could not be loaded: ${cause}`);
  }
}
