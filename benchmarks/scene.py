"""The 3D table in a browser: its download, its time to the first card, and its longest task.

The peer is a bare Pyodide, started in a worker of the same Chromium from the same server. The two
take turns, each in a new profile (cold) and then again in that profile (cached). Needs Node and
Chromium. Exits with 1 if a target is missed.
"""

import gzip
import mimetypes
import os
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.npm import project

ROUNDS, HANDS = 3, 3
MOST_MB, MOST_RATIO, LONGEST_TASK_MS = 9, 2, 100
SCREEN = {"width": 390, "height": 844}

BARE = {
    "bare.html": """<script>
      new Worker("bare.js", {type: "module"}).onmessage = () => (window.ready = performance.now());
    </script>""",
    "bare.js": """import { loadPyodide } from "./pyodide/pyodide.mjs";
      postMessage((await loadPyodide()).runPython("1 + 1"));""",
}
# With no animation, the frame that offers the first move also has the player's cards in it.
WATCH = """
  const roots = [document], attach = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    return roots[roots.push(attach.call(this, options)) - 1];
  };
  const watch = setInterval(() => {
    if (!roots.some((root) => root.querySelector("[data-action]"))) return;
    clearInterval(watch);
    requestAnimationFrame(() => (window.ready = performance.now()));
  }, 10);
"""
TIME_TASKS = """() => {
  window.tasks = [];
  const note = (list) => tasks.push(...list.getEntries().map((task) => task.duration));
  new PerformanceObserver(note).observe({type: "longtask"});
  window.scripts = [];
  new PerformanceObserver((list) => {
    for (const frame of list.getEntries()) scripts.push(...frame.scripts.map((s) => s.duration));
  }).observe({type: "long-animation-frame"});
}"""


class Gzipped(project.Files):
    """Sends each file compressed and cacheable, as a real host does, and counts the bytes."""

    files: dict[str, bytes] = {}
    sent: list[int] = []

    def do_GET(self) -> None:
        if (body := self.files.get(self.path)) is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(self.path)[0] or "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=3600")
        self.end_headers()
        self.sent.append(len(body))
        self.wfile.write(body)
        return None


def publish(folder: Path, prefix: str) -> None:
    for path in filter(Path.is_file, folder.rglob("*")):
        name = prefix + path.relative_to(folder).as_posix()
        Gzipped.files[name] = gzip.compress(path.read_bytes(), 6)


def open_page(profile, url: str):
    page = profile.new_page()
    page.add_init_script(WATCH)
    page.goto(url)
    page.wait_for_function("window.ready", polling=100, timeout=120_000)
    return page


def visit_twice(launch, url: str) -> tuple[float, float, float]:
    """The megabytes of a first visit, its seconds, and the seconds of a second visit."""
    Gzipped.sent.clear()
    seconds = []
    with tempfile.TemporaryDirectory() as folder, launch(folder) as profile:
        for _ in range(2):
            with open_page(profile, url) as page:
                seconds.append(page.evaluate("ready") / 1000)
    return sum(Gzipped.sent) / 1e6, *seconds


def long_tasks(launch, url: str) -> tuple[list[float], list[float]]:
    """The page's tasks of over 50 ms at the usual pace, and the scripts in its slow frames.

    Without a graphics card, a task also waits while Chromium draws the frame in software.
    """
    with tempfile.TemporaryDirectory() as folder, launch(folder) as profile:
        page = open_page(profile, url)
        page.evaluate(TIME_TASKS)
        while int(page.get_attribute("[data-hand]", "data-hand")) <= HANDS:
            page.keyboard.press("c")
            page.wait_for_timeout(250)
        return page.evaluate("tasks"), page.evaluate("scripts")


def main() -> int:
    names = (os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    publish(project.build("examples/babylon", "examples/scenes"), "/")
    publish(project.PACKAGE / "node_modules/pyodide", "/pyodide/")
    Gzipped.files |= {f"/{name}": gzip.compress(text.encode()) for name, text in BARE.items()}
    with sync_playwright() as playwright, project.served(project.FOLDER, Gzipped) as site:

        def launch(folder):
            options = {"executable_path": chromium, "viewport": SCREEN}
            return playwright.chromium.launch_persistent_context(folder, **options)

        table = f"{site}index.html#play=alone"
        urls = f"{table}&speed=Infinity", f"{site}bare.html"
        rounds = [[visit_twice(launch, url) for url in urls] for _ in range(ROUNDS)]
        tasks, scripts = long_tasks(launch, table)

    missed = False
    for at, what in enumerate(("download, MB", "cold, s", "cached, s")):
        ours, bare = (median(both[side][at] for both in rounds) for side in (0, 1))
        ratio = median(both[0][at] / both[1][at] for both in rounds)
        target = f"a ratio under {MOST_RATIO}" if at else f"under {MOST_MB} MB"
        print(f"{what:13} {ours:5.2f}, bare {bare:5.2f}, ratio {ratio:4.2f} (target: {target})")
        missed |= ratio >= MOST_RATIO if at else ours >= MOST_MB
    for what, times in (("task", tasks), ("script of ours", scripts)):
        longest = f"{max(times):.0f}" if times else "under 50"
        print(f"longest {what} in {HANDS} hands: {longest} ms")
    print(f"The target for our scripts is under {LONGEST_TASK_MS} ms.")
    return int(missed or max(scripts, default=0) >= LONGEST_TASK_MS)


if __name__ == "__main__":
    sys.exit(main())
