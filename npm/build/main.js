/** Writes `src/built` (the worker, Pyodide and our Python), and copies in the room page's shuffle. */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";
import { loadPyodide, version } from "pyodide";

const WHEELS = ["msgspec>=0.19", "typing-extensions>=4.4"];
const FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "engine.zip"];

const root = fileURLToPath(new URL("..", import.meta.url));
const source = join(root, "../src");
const pyodideFolder = join(root, "node_modules/pyodide");
const out = join(root, "src/built");

/** The folder of the wheels that fit this Pyodide. They are downloaded once. */
function downloadWheels() {
  const { info } = JSON.parse(fs.readFileSync(join(pyodideFolder, "pyodide-lock.json"), "utf8"));
  const wanted = ["--python-version", info.python, "--platform", `pyemscripten_${info.abi_version}_wasm32`, ...WHEELS];
  const key = createHash("sha256").update(wanted.join(" ")).digest("hex").slice(0, 12);
  const folder = join(root, "node_modules/.cache", `wheels-${key}`);
  if (!fs.existsSync(folder)) {
    const venv = join(root, "../.venv/bin/python");
    const python = fs.existsSync(venv) ? venv : process.env.PYTHON || "python3";
    const pip = ["-m", "pip", "download", "--quiet", "--no-deps", "--only-binary", ":all:"];
    execFileSync(python, [...pip, "--dest", `${folder}.part`, ...wanted], { stdio: "inherit" });
    fs.renameSync(`${folder}.part`, folder);
  }
  return folder;
}

/** It takes several seconds, so it is skipped while its inputs stay the same. */
async function packPython() {
  const wheels = downloadWheels();
  const script = fs.readFileSync(join(root, "build/pack.py"), "utf8");
  const inputs = createHash("sha256").update([version, script, ...fs.readdirSync(wheels)].join());
  for (const file of fs.readdirSync(source, { recursive: true }).sort()) {
    if (file.endsWith(".py")) inputs.update(file).update(fs.readFileSync(join(source, file)));
  }
  const stamp = join(out, `.${inputs.digest("hex")}.stamp`);
  if (fs.existsSync(stamp)) return;
  for (const file of fs.readdirSync(out)) if (file.endsWith(".stamp")) fs.rmSync(join(out, file));
  const pyodide = await loadPyodide();
  for (const [inside, folder] of Object.entries({ source, wheels, out })) {
    pyodide.mountNodeFS(`/${inside}`, folder);
  }
  pyodide.runPython(script);
  fs.writeFileSync(stamp, "");
}

/** The worker is one file that imports nothing, so a developer's bundler has only to copy it. */
function bundleWorker() {
  return build({
    entryPoints: [join(root, "worker/main.js")],
    outfile: join(out, "worker.js"),
    bundle: true,
    format: "esm",
    minify: true,
    keepNames: true,
    supported: { "dynamic-import": false },
    external: ["node:*", "ws"],
    logLevel: "error",
  });
}

/** Bundlers find a file by this very form of `new URL`. */
function listFiles() {
  const address = (name) => `new URL("./${name}", import.meta.url).href`;
  const size = (name) => fs.statSync(join(out, name)).size;
  const entries = FILES.map((name) => `  "${name}": { url: ${address(name)}, bytes: ${size(name)} },\n`);
  const text = `export const WORKER = ${address("worker.js")};\nexport const FILES = {\n${entries.join("")}};\n`;
  fs.writeFileSync(join(out, "files.js"), text);
}

fs.mkdirSync(out, { recursive: true });
fs.copyFileSync(join(source, "cardtable/web/js/shuffle.js"), join(root, "src/shuffle.js"));
fs.copyFileSync(join(pyodideFolder, "pyodide.asm.wasm"), join(out, "pyodide.asm.wasm"));
fs.copyFileSync(join(root, "../LICENSE"), join(root, "LICENSE"));
await Promise.all([bundleWorker(), packPython()]);
listFiles();
