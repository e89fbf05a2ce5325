"""The page's files: as they lie on disk, compressed for those who ask, and tagged by content."""

import hashlib
import os
import re

import httpx
import pytest

from cardtable.server.routes.assets import WEB, Assets


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
@pytest.mark.parametrize(
    ("name", "kind"),
    [("js/shuffle.js", "text/javascript"), ("favicon.svg", "image/svg")],
)
def test_a_file_comes_whole_and_is_not_sent_twice(server, name, kind, encoding):
    asked = {"Accept-Encoding": encoding}
    first = server.http.get(f"/static/{name}", headers=asked)
    assert first.content == (WEB / name).read_bytes()
    assert first.headers["content-type"].startswith(kind)
    assert first.headers.get("content-encoding", "identity") == encoding
    assert first.headers["cache-control"] == "no-cache"
    assert "Accept-Encoding" in first.headers["vary"]
    asked["If-None-Match"] = first.headers["etag"]
    again = server.http.get(f"/static/{name}", headers=asked)
    assert (again.status_code, again.headers["cache-control"]) == (304, "no-cache")


def test_nodes_installed_at_different_times_agree_on_a_tag_until_the_file_changes(tmp_path, run):
    async def fetch(node, text, second):
        file = tmp_path / node / "a.js"
        file.parent.mkdir(exist_ok=True)
        file.write_text(text)
        os.utime(file, (second, second))
        transport = httpx.ASGITransport(Assets(directory=file.parent))
        async with httpx.AsyncClient(transport=transport) as client:
            answer = await client.get("http://room/a.js")
        assert answer.text == text
        return answer.headers["etag"]

    tag = run(fetch("one", "old", 1))
    assert run(fetch("two", "old", 2)) == tag
    assert run(fetch("two", "newer", 2)) != tag


def test_a_font_is_not_compressed_again(server):
    font = server.http.get("/static/fonts/vazirmatn-arabic.woff2").raise_for_status()
    assert font.headers["content-type"] == "font/woff2"
    assert font.num_bytes_downloaded == (WEB / "fonts/vazirmatn-arabic.woff2").stat().st_size


def test_a_bundle_is_kept_for_good_and_one_of_another_version_is_not_found(server):
    address = re.search(r"static/bundles/base\.\w+\.css", server.http.get("/").text)[0]
    answer = server.http.get(f"/{address}")
    assert hashlib.sha256(answer.content).hexdigest()[:12] in address
    assert "immutable" in answer.headers["cache-control"]
    gone = server.http.get("/static/bundles/base.000000000000.css")
    assert (gone.status_code, gone.headers["cache-control"]) == (404, "no-store")


@pytest.mark.parametrize(
    "name", ["js/poker/screen", "js/replay/history", "js/replay/file", "strings/fa/hint"]
)
def test_a_page_that_asks_for_a_single_module_is_told_to_reload(server, name):
    assert server.http.get(f"/static/{name}.js").text.startswith("location.reload()")
