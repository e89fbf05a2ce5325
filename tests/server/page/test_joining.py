"""Joining the page's modules keeps their meaning, or is refused."""

import json
import shutil
import subprocess

import pytest
from rjsmin import jsmin

from cardtable.server.page.bundles import join_page
from cardtable.server.page.modules import JoinError, rewrite
from cardtable.server.routes.assets import WEB

ROOT = WEB.parents[2]
CHANGED = """
const { parse } = require("acorn");
const read = () => JSON.parse(require("fs").readFileSync(0, "utf8"));
const tree = (text, ecmaVersion) => JSON.stringify(
  parse(text, { ecmaVersion, sourceType: "module" }),
  (key, value) => (key === "start" || key === "end" ? undefined : value),
);
for (const [name, edition, source, small] of read()) {
  if (tree(source, edition) !== tree(small, edition)) console.log(name);
}"""


@pytest.mark.parametrize(
    "source",
    [
        'import * as all from "./a.js";',
        'import one from "./a.js";',
        'import "./a.js";',
        'import { x } from "a-package";',
        'export * from "./a.js";',
        "export let count = 0;",
        "export const { a, b } = pair;",
        "export default function () {}",
        "const a = 1;\nexport { a };",
        "const here = import.meta.url;",
    ],
)
def test_unknown_syntax_is_refused_by_its_file(source):
    with pytest.raises(JoinError, match=r"js/b\.js has syntax"):
        rewrite("js/b.js", source)


def test_modules_that_import_each_other_are_refused(tmp_path):
    (tmp_path / "js").mkdir()
    for name, other in ("ab", "ba"):
        (tmp_path / f"js/{name}.js").write_text(f'import {{ x }} from "./{other}.js";')
    with pytest.raises(JoinError, match="import each other"):
        join_page(tmp_path)


def test_every_module_is_in_one_bundle():
    joined = b"".join(join_page(WEB).bundles.values()).decode()
    for path in [*WEB.glob("js/**/*.js"), *WEB.glob("strings/*/*.js")]:
        assert joined.count(f'define("{path.relative_to(WEB).as_posix()}"') == 1, path


def test_minifying_changes_no_syntax_tree_and_the_loader_is_es5(missing):
    if not shutil.which("node") or not (ROOT / "node_modules/acorn").is_dir():
        missing("Node and the packages of package.json are not installed")
    sources = {path: path.read_text("utf-8") for path in WEB.rglob("*.js")}
    files = [
        (str(path), 5 if path.name == "loader.js" else 2022, text, jsmin(text))
        for path, text in sources.items()
    ]
    command = ["node", "--input-type=commonjs", "-e", CHANGED]
    ran = subprocess.run(command, input=json.dumps(files), cwd=ROOT, capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("", "")
