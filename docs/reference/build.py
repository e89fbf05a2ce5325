"""Builds the API reference from the docstrings of the public modules.

Usage: python docs/reference/build.py FOLDER, or `make reference`.
"""

import sys
from pathlib import Path

import pdoc
import pdoc.render

import cardtable

# pdoc lists no submodule of a package that has `__all__`, so these are the only pages.
PUBLIC = ["cardtable"] + [
    f"cardtable.{name}"
    for name in ("bots", "client", "fast", "history", "rl", "scene", "scene.lockstep")
]

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    # The package loads `bot` on first use, and pdoc sees only what is already there.
    vars(cardtable).update({name: getattr(cardtable, name) for name in cardtable.__all__})
    pdoc.render.configure(
        docformat="markdown", show_source=False, template_directory=Path(__file__).parent
    )
    pdoc.pdoc(*PUBLIC, output_directory=folder)
    print(f"Open {folder / 'index.html'}")
