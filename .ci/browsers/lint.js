/** `node lint.js FOLDER` fails if a script or style in it needs more than a supported browser has. */

import fs from "node:fs";
import { join } from "node:path";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";

const folder = process.argv[2];
const files = fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const faults = [
  ...checkScripts(files.filter((file) => file.endsWith(".js"))),
  ...checkStyles(files.filter((file) => file.endsWith(".css"))),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
