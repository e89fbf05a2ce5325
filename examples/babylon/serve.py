"""Serves the built page and a relay on loopback, and prints the link that joins them."""

import argparse
import secrets
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def main(port: int, folder: Path) -> None:
    if not (folder / "index.html").is_file():
        sys.exit(f"There is no built page in {folder}: run `make scene`.")
    try:
        page = ThreadingHTTPServer(("127.0.0.1", port), partial(Files, directory=folder))
    except (OSError, OverflowError) as error:
        sys.exit(f'Port {port} cannot be opened ({error}): try make scene ARGS="--port 0"')
    command = [sys.executable, "-m", "cardtable", "relay", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with page, subprocess.Popen(command, text=True, **pipes) as relay:
        try:
            if "ws://" not in (opened := relay.stdout.readline()):
                sys.exit(f"The relay did not start:\n{opened}{relay.stdout.read()}")
            link = {"play": "relay", "relay": opened.split()[-1], "code": secrets.token_hex(10)}
            print("Open this link in several tabs. Each takes a seat, and bots play the rest.\n")
            print(f"  http://127.0.0.1:{page.server_port}/#{urlencode(link, safe=':/')}\n")
            print("Its menu has the other games and ways to play. Ctrl-C ends it.", flush=True)
            page.serve_forever()
        finally:
            relay.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=5173, help="the page's; 0 finds a free one")
    parser.add_argument("--folder", type=Path, default=Path(__file__).parent / "dist")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        main(**vars(parser.parse_args()))
