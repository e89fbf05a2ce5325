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

WEB = Path(__file__).parent / "web"

# Modules have no version in their names, so after an upgrade a browser must ask before reusing one.
REVALIDATE = {"Cache-Control": "no-cache"}

# Windows takes this from its registry, where it is often text/plain, which browsers will not run.
mimetypes.add_type("text/javascript", ".js")


class Assets(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        asked = Headers(scope=scope)
        packed = "gzip" in asked.get("accept-encoding", "")
        body, headers = _read(Path(full_path), stat_result.st_mtime_ns, packed)
        kind = mimetypes.guess_type(full_path)[0] or "application/octet-stream"
        response = Response(body, status_code, headers, kind)
        if self.is_not_modified(response.headers, asked):
            return NotModifiedResponse(response.headers)
        return response


@lru_cache(maxsize=1024)
def _read(path: Path, _changed: int, packed: bool) -> tuple[bytes, dict[str, str]]:
    """The tag comes from the content, so every node of a room gives a file the same one."""
    body, headers = path.read_bytes(), {**REVALIDATE, "Vary": "Accept-Encoding"}
    if packed:
        body, headers["Content-Encoding"] = gzip.compress(body, mtime=0), "gzip"
    return body, headers | {"ETag": f'"{hashlib.sha256(body).hexdigest()[:32]}"'}
