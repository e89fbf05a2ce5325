/** Downloads Pyodide and our Python, and starts them. */

import { loadPyodide } from "pyodide";
// @ts-expect-error Pyodide gives this file no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json" with { type: "json" };

/**
 * @param {Record<string, {url: string, bytes: number}>} files By the names that Pyodide asks for.
 * @param {(progress: import("../src/scene/engine.js").Progress) => void} report
 * @returns {Promise<any>} Python's class `BrowserScene`.
 */
export async function startPython(files, report) {
  const total = Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0);
  let loaded = 0;
  /** @param {"download" | "start" | "ready"} stage */
  const tell = (stage) => report({ stage, loaded, total, fraction: loaded / total });
  tell("download");

  const opening = Object.entries(files).map(async ([name, { url }]) => [name, await open(url)]);
  /** @type {Record<string, Response>} */
  const responses = Object.fromEntries(await Promise.all(opening));
  const counting = Object.values(responses).map(async (response) => {
    const reader = /** @type {ReadableStream} */ (response.clone().body).getReader();
    for (let chunk; (chunk = (await reader.read()).value); ) {
      loaded = Math.min(total, loaded + chunk.length);
      tell(loaded < total ? "download" : "start");
    }
  });

  const [pyodide, engine] = await Promise.all([
    startPyodide(responses),
    responses["engine.zip"].arrayBuffer(),
    ...counting,
  ]);
  pyodide.unpackArchive(engine, "zip");
  const { BrowserScene } = pyodide.pyimport("cardtable.scene.browser");
  tell("ready");
  return BrowserScene;
}

/** @param {string} url */
async function open(url) {
  const response = await fetch(url);
  if (!response.ok || response.headers.get("content-type")?.startsWith("text/html")) {
    throw new Error(`the server does not have ${url}`);
  }
  return response;
}

/** @param {Record<string, Response>} responses @returns {Promise<import("pyodide").PyodideAPI>} */
function startPyodide(responses) {
  // Pyodide fetches fixed names from one folder, and a bundler renames files. This also keeps it
  // from fetching anything else.
  self.fetch = async (url) => responses[String(url).replace(/.*\//, "")];
  return new Promise((resolve, reject) => {
    // When its WebAssembly fails, Pyodide logs the cause and waits for ever.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...values) => {
      const instance = instantiate(...values);
      instance.catch(reject);
      return instance;
    };
    const lockFileContents = JSON.stringify({ info: lock.info, packages: {} });
    loadPyodide({ indexURL: "/", lockFileContents, createPyodideModule }).then(resolve, reject);
  });
}
