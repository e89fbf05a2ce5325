"""Builds the API reference from the docstrings of the public modules.

Usage: python docs/build_reference.py FOLDER, or `make reference`.
"""

import sys
from pathlib import Path

import pdoc
import pdoc.render

# pdoc lists no submodule of a package that has `__all__`, so these are the only pages.
PUBLIC = ["cardtable"] + [
    f"cardtable.{name}" for name in ("bots", "client", "history", "rl", "scene", "scene.lockstep")
]

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    pdoc.render.configure(docformat="markdown", show_source=False)
    pdoc.pdoc(*PUBLIC, output_directory=folder)
    print(f"Open {folder / 'index.html'}")
