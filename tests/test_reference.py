"""The API reference builds, and has every exported name of the public modules."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

from tests.surface import PUBLIC

SCRIPT = Path(__file__).parents[1] / "docs" / "build_reference.py"


def test_the_reference_has_every_exported_name_and_no_internal_module(tmp_path):
    subprocess.run([sys.executable, SCRIPT, tmp_path], check=True)
    pages = {module: tmp_path / f"{module.replace('.', '/')}.html" for module in PUBLIC}
    assert set(tmp_path.rglob("*.html")) == {*pages.values(), tmp_path / "index.html"}
    for module, page in pages.items():
        html = page.read_text(encoding="utf-8")
        assert not [name for name in import_module(module).__all__ if f'id="{name}"' not in html]
