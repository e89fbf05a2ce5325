"""A Vite project outside the checkout, with the tarball of `npm pack` installed in it.

Each step is kept between runs, and done again when a file that it is made from has changed.
"""

import hashlib
import json
import shutil
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "npm"
FOLDER = Path(tempfile.gettempdir(), "cardtable-npm-" + hashlib.sha256(bytes(ROOT)).hexdigest()[:8])
MADE = {"node_modules", "built", "types", "dist", "__pycache__", "LICENSE", "shuffle.js"}


def run(*command, cwd=FOLDER):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


def build(page, *beside):
    """Copy the checkout's folder `page`, and those `beside` it, and return Vite's build of it."""
    FOLDER.mkdir(exist_ok=True)
    with FileLock(FOLDER / "lock"):
        version = _install() + _digest(page, *beside)
        built = FOLDER / "dist" / page
        if _is_stale(stamp := FOLDER / f"{Path(page).name}.stamp", version):
            for folder in (page, *beside):
                shutil.rmtree(FOLDER / folder, ignore_errors=True)
                shutil.copytree(ROOT / folder, FOLDER / folder, ignore=lambda *_: MADE)
            vite = FOLDER / "node_modules/.bin/vite"
            run(vite, "build", "--outDir", built, "--emptyOutDir", cwd=FOLDER / page)
            stamp.write_text(version)
        return built


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder, handler=Files):
    """The address of a plain file server on loopback."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def _install():
    python = (f"src/cardtable/{part}" for part in ("core", "games", "bots", "scene"))
    version = _digest(
        "npm", *python, "src/cardtable/__init__.py", "src/cardtable/web/js/shuffle.js"
    )
    if _is_stale(stamp := FOLDER / "package.stamp", version):
        if not (PACKAGE / "node_modules").is_dir():
            run("npm", "install", cwd=PACKAGE)
        tarball = run("npm", "pack", "--silent", "--pack-destination", FOLDER, cwd=PACKAGE).split()[
            -1
        ]
        if not (FOLDER / "package.json").exists():
            (FOLDER / "package.json").write_text(json.dumps({"private": True, "type": "module"}))
        shutil.rmtree(FOLDER / "node_modules/cardtable", ignore_errors=True)
        wanted = (f"./{tarball}", "@babylonjs/core@9", "vite@8", "typescript@5")
        run("npm", "install", "--no-package-lock", "--no-audit", "--prefer-offline", *wanted)
        stamp.write_text(version)
    return version


def _is_stale(stamp, version):
    if stamp.exists() and stamp.read_text() == version:
        return False
    stamp.unlink(missing_ok=True)
    return True


def _digest(*paths):
    digest, waiting = hashlib.sha256(), [ROOT / path for path in paths]
    while waiting:
        if (path := waiting.pop()).is_dir():
            waiting += sorted(child for child in path.iterdir() if child.name not in MADE)
        else:
            digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()
