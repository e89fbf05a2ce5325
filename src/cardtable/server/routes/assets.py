"""The page's files. A table loads about a hundred, so each is read and compressed only once."""

import gzip
import hashlib
import mimetypes
import os
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import NotModifiedResponse, PathLike, StaticFiles
from starlette.types import Scope

WEB = Path(__file__).parents[2] / "web"

# Modules have no version in their names, so after an upgrade a browser must ask before reusing one.
REVALIDATE = {"Cache-Control": "no-cache"}

# Python takes these from the system, which may lack the font's. Windows often has text/plain for
# a script, which browsers will not run.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("font/woff2", ".woff2")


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
