"""Rewrites an ES module as a call to `cardtable.define`, so that many fit in one script.

`web/loader.js` runs the calls. Only named imports and exports that never change are known, each
starting a line. Anything else is refused, because it would not mean the same once joined.
"""

import posixpath
import re
from typing import NamedTuple

from rjsmin import jsmin

_FROM = re.compile(r'^(import|export) \{([\w\s,$]*)\} from "(\.[^"]+)";', re.M)
_DECLARED = re.compile(
    r"^export (?=(?:async function|function|class) ([\w$]+)|const ([\w$]+) =)", re.M
)
_DEFAULT = re.compile(r"^export default (?=\{)", re.M)
_NO_EXPORTS = re.compile(r"^export \{\};", re.M)
_UNKNOWN = re.compile(r"^(?:import\b(?!\()|export\b).*|\bimport\.meta\b.*", re.M)
_ON_DEMAND = re.compile(r"(?<![\w$.])import\(")


class JoinError(ValueError):
    """A file of the page cannot be joined to the others."""


class Module(NamedTuple):
    imports: list[str]
    script: str


def rewrite(name: str, source: str) -> Module:
    """`name` is the module's path under `web`.

    >>> print(rewrite("js/b.js", 'import { x } from "./a.js";\\nexport const y = x;').script)
    cardtable.define("js/b.js",["js/a.js"],async($import,{x})=>{const y=x;;return{y}});
    """
    imports: list[str] = []
    parameters = ["$import"]
    exports: list[str] = []

    def link(statement: re.Match[str]) -> str:
        keyword, names, path = statement.groups()
        pairs = [(words[0], words[-1]) for each in names.split(",") if (words := each.split())]
        if keyword == "import":
            bound = (theirs if theirs == ours else f"{theirs}:{ours}" for theirs, ours in pairs)
            parameters.append(f"{{{','.join(bound)}}}")
        else:
            parameters.append(f"${len(imports)}")
            exports.extend(f"{ours}:{parameters[-1]}.{theirs}" for theirs, ours in pairs)
        imports.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), path)))
        return ""

    def declare(statement: re.Match[str]) -> str:
        exports.append(statement[1] or statement[2])
        return ""

    body = _DECLARED.sub(declare, _FROM.sub(link, _NO_EXPORTS.sub("", source)))
    body, defaults = _DEFAULT.subn("const $default = ", body)
    if defaults:
        exports.append("default:$default")
    if unknown := _UNKNOWN.search(body):
        raise JoinError(f"{name} has syntax that cannot be joined: {unknown[0]}")
    body = _ON_DEMAND.sub("$import(", jsmin(body))
    needs = ",".join(f'"{path}"' for path in imports)
    run = f"async({','.join(parameters)})=>{{{body};return{{{','.join(exports)}}}}}"
    return Module(imports, f'cardtable.define("{name}",[{needs}],{run});')
