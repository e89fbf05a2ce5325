"""The lint that holds the page to the supported browsers."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_it_names_what_is_too_new_and_nothing_else(tmp_path, missing):
    if not shutil.which("node") or not (ROOT / "node_modules/browserslist").is_dir():
        missing("Node and the packages of package.json are not installed")
    (tmp_path / "a.js").write_text(
        "[2, 1].toSorted();\nAbortSignal.timeout(1);\n"
        "[1].findLast(Boolean);\nnavigator.vibrate?.(1);"
    )
    (tmp_path / "a.css").write_text(
        "a { color: color-mix(in srgb, red, blue) }\n"
        "b { user-select: none }\n"
        "i { -webkit-user-select: none; user-select: none }"
    )
    lint = ["node", ROOT / ".ci/browsers/lint.js", tmp_path]
    ran = subprocess.run(lint, capture_output=True, text=True)
    faults = [Path(line.partition(" is missing")[0]).name for line in ran.stderr.splitlines()]
    assert ran.returncode == 1
    assert faults == [
        "a.js:1: toSorted",
        "a.js:2: timeout",
        "a.css:1: color-mix()",
        "a.css:2: needs -webkit-user-select: none",
    ]
