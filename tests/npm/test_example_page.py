"""The example page alone and at a room, and the command that serves it."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from cardtable import Card
from tests.npm import project
from tests.npm.example import (
    LOADING,
    SMALL,
    cards_from_the_bottom,
    expect_fault,
    hear,
    open_example,
    play_while,
    visit,
)
from tests.npm.project import ROOT


def test_the_menu_starts_a_game_alone_with_progress_and_nothing_from_another_site(
    example, new_page
):
    page, asked = open_example(new_page, example), []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_text("Draw", exact=True).click()
    page.get_by_role("button", name="Play alone").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert hear(page, "table.seated")[0]["game"] == "draw5"
    expect(page.locator(".ct-bar")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert any(url.endswith(".wasm") for url in asked)
    assert all(url.startswith(example) for url in asked)

    page.get_by_role("link", name="Menu").click()
    expect(page.get_by_role("button", name="Play alone")).to_be_visible()
    expect(page.get_by_label("Draw", exact=True)).to_be_checked()
    bad = b'{"DeckDealer": {"<b>playerCuont": 3}}'
    file = {"name": "bad.json", "mimeType": "application/json", "buffer": bad}
    page.get_by_label("Your own scene").set_input_files(file)
    page.get_by_role("button", name="Play alone").click()
    expect_fault(page, 'unknown property "<b>playerCuont"')


def test_a_bad_link_and_a_browser_without_webgl_are_told(example, new_page):
    page = open_example(new_page, example, play="alone", game="snap")
    expect_fault(page, "one of holdem, omaha, stud, draw")
    visit(page, example, play="relay")
    expect_fault(page, "it needs a relay and a room code")
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    visit(page, example, play="alone")
    expect_fault(page, "needs WebGL")


def test_a_hand_is_played_at_a_room_that_allows_this_origin_and_no_other(
    example, new_page, start_server
):
    table = start_server("--allow-origin", example).table(seats=3, pace=0, turnSeconds=0)
    table.add_bot()
    stranger = example.replace("127.0.0.1", "localhost")
    page = open_example(new_page, stranger, play="room", room=table.link, name="Bo")
    expect_fault(page, f"--allow-origin {stranger.rstrip('/')}")

    visit(page, example)
    page.get_by_label("Table’s link").fill(table.link)
    page.get_by_label("Your name").fill("Ada")
    page.get_by_role("button", name="Go to the table").click()
    expect(page.locator("#notice")).to_have_text("Waiting for the host to start.")
    table.start(fill="casual")
    expect(page.locator(".ct-bar")).to_be_visible()
    page.reload()
    expect(page.locator(".ct-bar")).to_be_visible()
    view = table.view(page.evaluate("Object.values(sessionStorage)[0]"))
    assert [seat["name"] for seat in view["seats"] if not seat["bot"]] == ["Ada"]
    assert set(cards_from_the_bottom(page)[:2]) == {Card(card).name for card in view["cards"]}

    play_while(page, "!heard['hand.ended']")
    ended = hear(page, "hand.ended")[0]
    kept = {hand["hand"]: hand for hand in table.request("GET", "/hands").json()["hands"]}
    assert ended == {"hand": view["hand"], "payoffs": kept[view["hand"]]["payoffs"]}


def test_a_room_seat_sits_out_comes_back_and_sees_a_clean_table_after_a_switch(
    example, new_page, start_server
):
    table = start_server("--allow-origin", example).table(seats=2, pace=0, turnSeconds=0, stack=20)
    page = open_example(new_page, example, play="room", room=table.link, name="Ada")
    mine = page.locator("[data-group=player] .ct-stack")
    expect(mine).to_have_text("20", timeout=LOADING)
    table.join("Bo")
    table.start()
    token = page.evaluate("Object.values(sessionStorage)[0]")
    table.command(token, "sit-out")
    expect(page.locator("#notice")).to_have_text("You are sitting out.")
    back = page.get_by_role("button", name="back")
    button = back.bounding_box()
    assert button["x"] + button["width"] <= page.locator("#notice").bounding_box()["x"]
    back.click()
    expect(page.locator("#notice")).to_be_empty()

    table.tokens[table.view(token)["you"]["seat"]] = token
    table.command(table.host, "end")
    if not table.view(token)["legal"]:
        table.act("call")
    table.command(table.host, "settings", turnSeconds=10)
    expect(page.locator("#notice")).to_have_text("Your time is nearly up.")
    table.command(table.host, "settings", turnSeconds=0)
    expect(page.locator("#notice")).to_be_empty()
    table.act("raise 6")
    table.act("fold")
    expect(page.locator(".ct-result")).to_be_visible()
    table.command(table.host, "switch", game="holdem", seats=2, stack=500)
    expect(mine).to_have_text("500")
    expect(page.locator(".ct-result")).to_be_hidden()


@pytest.mark.skipif(not os.environ.get("CARDTABLE_LONG"), reason="set CARDTABLE_LONG=1 to run it")
def test_the_guides_three_files_make_a_table_that_plays(build, new_page, tmp_path):
    guide = (ROOT / "docs/developers/guide.md").read_text(encoding="utf-8")
    build("examples/babylon", "examples/scenes")
    (tmp_path / "node_modules").symlink_to(project.FOLDER / "node_modules")
    for name in ("table.json", "index.html", "main.js"):
        block = re.search(rf"```{name.partition('.')[2]}\n(.*?)```", guide, re.DOTALL)
        (tmp_path / name).write_text(block[1], encoding="utf-8")
    project.run("node_modules/.bin/vite", "build", cwd=tmp_path)
    with project.served(tmp_path / "dist") as address:
        page = new_page(SMALL)
        page.goto(address)
        page.get_by_role("button", name="Fold").click(timeout=LOADING)
        expect(page.locator(".ct-result")).to_contain_text("win", timeout=LOADING)


def test_the_command_serves_the_page_and_a_relay_until_ctrl_c(example_folder):
    script = ROOT / "examples/babylon/serve.py"
    command = [sys.executable, script, "--folder", example_folder, "--port"]
    with subprocess.Popen([*command, "0"], stdout=subprocess.PIPE, text=True) as scene:
        try:
            link = urlsplit(next(line for line in scene.stdout if "http://" in line).strip())
            fields = parse_qs(link.fragment)
            assert len(fields["code"][0]) == 20
            assert "Play alone" in httpx.get(link.geturl(), trust_env=False).text
            with connect(fields["relay"][0], proxy=None) as line:
                assert "challenge" in line.recv(10)
            second = subprocess.run([*command, str(link.port)], capture_output=True, text=True)
            assert f"Port {link.port} cannot be opened" in second.stderr
        finally:
            scene.send_signal(signal.SIGINT)
    assert scene.returncode == 0
    for port in (link.port, urlsplit(fields["relay"][0]).port):
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", port))


def test_make_scene_says_that_it_needs_node(tmp_path, missing):
    make = shutil.which("make") or missing("make is not installed")
    shutil.copy(ROOT / "Makefile", tmp_path)
    place = {"cwd": tmp_path, "env": {"PATH": str(tmp_path)}}
    made = subprocess.run([make, "scene"], capture_output=True, text=True, **place)
    assert made.returncode
    assert "needs Node and npm" in made.stderr
