"""The API reference builds, and has every exported name of the public modules."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

from tests.surface import PUBLIC

SCRIPT = Path(__file__).parents[1] / "docs" / "reference" / "build.py"


def test_the_reference_has_every_exported_name_and_no_internal_module(tmp_path):
    built = subprocess.run([sys.executable, SCRIPT, tmp_path], capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    assert "does not resolve" not in built.stderr
    pages = {module: tmp_path / f"{module.replace('.', '/')}.html" for module in PUBLIC}
    assert set(tmp_path.rglob("*.html")) == {*pages.values(), tmp_path / "index.html"}
    for module, page in pages.items():
        html = page.read_text(encoding="utf-8")
        assert not [name for name in import_module(module).__all__ if f'id="{name}"' not in html]
    front = pages["cardtable"].read_text(encoding="utf-8")
    assert all(f'href="{module.replace(".", "/")}.html"' in front for module in PUBLIC[1:])
