"""A stand-in for `cloudflared tunnel --url`, which uses nothing but loopback.

It logs as the real program does. In place of Cloudflare's edge it has a port of its own, whose GETs
it passes to the room with Cloudflare's headers. Each run adds its pid and port to `runs` beside it.
"""

import argparse
import os
import sys
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path


class Edge(BaseHTTPRequestHandler):
    def do_GET(self):
        visitor = "203.0.113.7"
        headers = {"Host": self.server.name, "X-Forwarded-Proto": "https"}
        headers |= {"X-Forwarded-For": visitor, "Cf-Connecting-Ip": visitor}
        room = HTTPConnection("127.0.0.1", self.server.room)
        room.request("GET", self.path, headers=headers)
        answer = room.getresponse()
        self.send_response(answer.status)
        self.end_headers()
        self.wfile.write(answer.read())


def say(text):
    print(f"2025-01-01T00:00:00Z INF {text}", file=sys.stderr, flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    parser.add_argument("--url", required=True)
    url, folder = parser.parse_args().url, Path(sys.argv[0]).parent
    say("Requesting new quick Tunnel on trycloudflare.com...")
    if (folder / "offline").exists():
        request = 'Post "https://api.trycloudflare.com/tunnel"'
        sys.exit(f"failed to request quick Tunnel: {request}: no such host")
    edge = HTTPServer(("127.0.0.1", 0), Edge)
    edge.room = int(url.removeprefix("http://127.0.0.1:"))
    edge.name = f"stand-in-{os.getpid()}.trycloudflare.com"
    with (folder / "runs").open("a") as runs:
        print(os.getpid(), edge.server_port, file=runs)
    say("|  Your quick Tunnel has been created! Visit it at:  |")
    say(f"|  https://{edge.name}      |")
    edge.serve_forever()


if __name__ == "__main__":
    main()
