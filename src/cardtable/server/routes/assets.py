"""The page's files: its bundles, and those served as they lie. Each is compressed only once."""

import gzip
import hashlib
import mimetypes
import os
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.staticfiles import NotModifiedResponse, PathLike, StaticFiles
from starlette.types import Scope

from cardtable.server.page.bundles import join_page

WEB = Path(__file__).parents[2] / "web"

# After an upgrade, a browser must ask before it reuses a file with no hash in its name.
REVALIDATE = {"Cache-Control": "no-cache"}
_FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}

# Every bundle that this process has joined, so an open page outlives an edit of the source.
_bundles: dict[str, bytes] = {}

# Python takes these from the system, which may lack the font's. Windows often has text/plain for
# a script, which browsers will not run.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("font/woff2", ".woff2")


def page_html() -> str:
    """`index.html`, naming bundles of the files as they are at this moment."""
    files = (Path(folder, name) for folder, _, names in os.walk(WEB) for name in names)
    sources = (file for file in files if file.suffix in (".js", ".css", ".html"))
    return _join(tuple((file, file.stat().st_mtime_ns) for file in sources))


@lru_cache(maxsize=1)
def _join(_version: tuple[tuple[Path, int], ...]) -> str:
    page = join_page(WEB)
    _bundles.update(page.bundles)
    return page.html


def send_bundle(request: Request) -> Response:
    name = request.path_params["name"]
    if not _bundles:  # Another node, or an earlier process, served the page.
        page_html()
    if name not in _bundles:
        return Response(status_code=404, headers={"Cache-Control": "no-store"})
    kind = "text/css" if name.endswith(".css") else "text/javascript"
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(_packed(name), 200, _FOR_GOOD | {"Content-Encoding": "gzip"}, kind)
    return Response(_bundles[name], 200, _FOR_GOOD, kind)


@lru_cache(maxsize=256)
def _packed(name: str) -> bytes:
    return gzip.compress(_bundles[name])


class Assets(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        asked = Headers(scope=scope)
        kind = mimetypes.guess_type(full_path)[0] or "application/octet-stream"
        packed = "gzip" in asked.get("accept-encoding", "") and not kind.startswith("font/")
        version = (stat_result.st_mtime_ns, stat_result.st_ctime_ns, stat_result.st_size)
        body, headers = _read(Path(full_path), version, packed)
        response = Response(body, status_code, headers, kind)
        if self.is_not_modified(response.headers, asked):
            return NotModifiedResponse(response.headers)
        return response


@lru_cache(maxsize=1024)
def _read(path: Path, _version: tuple[int, ...], packed: bool) -> tuple[bytes, dict[str, str]]:
    """The tag comes from the content, so every node of a room gives a file the same one."""
    body = path.read_bytes()
    tag = hashlib.sha256(body).hexdigest()[:32]
    headers = {**REVALIDATE, "Vary": "Accept-Encoding", "ETag": f'"{tag}"'}
    if not packed:
        return body, headers
    return gzip.compress(body), headers | {"Content-Encoding": "gzip", "ETag": f'"{tag}-gzip"'}
