/**
 * Finds the browser's own classes and members in scripts, by their types, and looks each one up.
 * A file may use a newer one if it asks first, with `"name" in …` or `name?.`.
 */

import ts from "typescript";
import { data, lacking } from "./support.js";

// The page asks for these before it uses them, and does without where they are absent.
const OPTIONAL = ["Notification", "ServiceWorkerRegistration", "UserActivation", "WakeLock"];

export function* checkScripts(files) {
  const lib = ["lib.esnext.full.d.ts"];
  const program = ts.createProgram(files, { allowJs: true, noEmit: true, types: [], lib });
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  const entry = (name = "") =>
    OPTIONAL.includes(name)
      ? undefined
      : (data.api[name] ?? data.javascript.builtins[name.replace(/^Readonly|Constructor$/, "")]);

  function member(type, name) {
    for (const each of type.isUnionOrIntersection() ? type.types : [type]) {
      const owner = checker.getApparentType(each);
      const bases = (owner.target ?? owner).getBaseTypes() ?? [];
      const found = entry(owner.symbol?.name)?.[name];
      if (found) return found;
      for (const base of bases) if (member(base, name)) return member(base, name);
    }
  }

  function featureOf(node) {
    if (!ts.isIdentifier(node) || !isBuiltIn(checker.getSymbolAtLocation(node))) return;
    const { parent, text } = node;
    if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
      return entry(text) ?? data.api.Window[text];
    }
    const owner = entry(parent.expression.getText());
    const type = checker.getTypeAtLocation(parent.expression);
    return owner?.[`${text}_static`] ?? owner?.[text] ?? member(type, text);
  }

  function* walk(node, source) {
    const missing = lacking(featureOf(node));
    const asked = [`"${node.text}" in `, `${node.text}?.`].some((way) => source.text.includes(way));
    const behind = ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text);
    const fault = behind
      ? lacking(data.javascript.regular_expressions.lookbehind_assertion)
      : !asked && missing;
    if (fault) {
      const { line } = source.getLineAndCharacterOfPosition(node.getStart());
      yield `${source.fileName}:${line + 1}: ${node.text} is missing from ${fault}`;
    }
    const children = [];
    node.forEachChild((child) => void children.push(child));
    for (const child of children) yield* walk(child, source);
  }

  for (const file of files) yield* walk(program.getSourceFile(file), program.getSourceFile(file));
}
