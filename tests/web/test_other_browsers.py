"""A hand of each family in Firefox and WebKit, on an origin that is not secure, as on a Wi-Fi.

`CARDTABLE_PICTURES=folder` saves screenshots there, upright and on the side.
"""

import os
import shutil
import socket
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import cardtable
from tests.room import Server, until
from tests.web.felt import UNWATCHED
from tests.web.other_browsers import firefox, webkit

UPRIGHT, SIDEWAYS = (390, 844), (750, 342)
# So many of the player's turns are played with all of their motion. The rest are hurried.
WATCHED_TURNS = 2
# A browser sends this notice as an error event when it puts off a layout for a frame.
UNCAUGHT = "return uncaught.filter((words) => !words?.startsWith('ResizeObserver loop'))"
LISTEN = """window.uncaught = [];
window.throwOnPurpose = () => setTimeout(() => { throw Error("on purpose") });
addEventListener("error", (event) => uncaught.push(event.message));
addEventListener("unhandledrejection", (event) => uncaught.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => uncaught.push(event.violatedDirective));"""


def loopback_name():
    """This machine's name, if it leads to a room on loopback. Browsers trust only `localhost`."""
    name = socket.gethostname().lower()
    with suppress(OSError):
        if "localhost" not in name and socket.gethostbyname(name) == "127.0.0.1":
            return name
    return None


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    """WebKit's driver reports no errors, so this room runs a copy whose page listens for them."""
    folder = tmp_path_factory.mktemp("room")
    web = shutil.copytree(Path(cardtable.__file__).parent, folder / "cardtable") / "web"
    (web / "listen.js").write_text(LISTEN)
    page = (web / "index.html").read_text("utf-8")
    listening = page.replace("<script", '<script src="static/listen.js"></script><script', 1)
    (web / "index.html").write_text(listening, "utf-8")
    name = loopback_name()
    room = Server(folder, *([] if name else ["--lan"])).start()
    room.host = name or urlsplit(room.table().link).hostname
    yield room
    room.stop()


def play_poker(window, view):
    bar = f".poker-bar[data-turn='{view['turn']}'][aria-disabled=false]"
    window.press(f"{bar} .slots .{'raise' if view['street'] == 'flop' else 'call'}")


def lift(window, card):
    held = f".hand-card[data-card='{card}']"
    window.press(held)
    window.find(f"{held}[aria-pressed=true]")
    return held


def play_hokm(window, view):
    window.find(".hokm-line.yours")
    if view["phase"] == "trump":
        window.press(".hokm-controls .suit")
    else:
        window.wait(lambda: len(window.all(".hand-card")) == len(view["cards"]), "the deal")
        window.press(lift(window, view["legal"][-1].split()[1]))


def play_pasur(window, view):
    _, card, *taking = view["legal"][0].split()
    window.find(".pasur-prompt.asking")
    lift(window, card)
    for taken in taking[1:]:
        if window.all(unpicked := f".pool-card[data-card='{taken}']:not(.picked)"):
            window.press(unpicked)
    window.press(".pasur-prompt .button")


def poker_result(view):
    won = {}
    for award in view["awards"]:
        won[award["seat"]] = won.get(award["seat"], 0) + award["chips"]
    return {f".felt-spot[data-seat='{seat}']": f"+{chips:,}" for seat, chips in won.items()}


def hokm_result(view):
    return {".hokm-result": str(max(view["payoffs"]))}


def pasur_result(view):
    cell = ".pasur-count tfoot td:nth-of-type({})".format
    return {cell(side): str(count["total"]) for side, count in enumerate(view["count"], 1)}


FAMILIES = {
    "holdem": (play_poker, poker_result),
    "hokm": (play_hokm, hokm_result),
    "pasur": (play_pasur, pasur_result),
}


def photograph(window, name):
    if folder := os.environ.get("CARDTABLE_PICTURES"):
        Path(folder).mkdir(parents=True, exist_ok=True)
        for size in (SIDEWAYS, UPRIGHT):
            window.resize(*size)
            window.wait(lambda: window.run(STILL), "the table keeps moving")
            window.driver.save_screenshot(f"{folder}/{window.driver.name}-{name}-{size[0]}.png")


STILL = """return document.getAnimations().every((animation) => animation.playState !== "running"
  || animation.effect.getComputedTiming().iterations === Infinity)"""


def play_a_hand(room, window, game):
    """The first seat plays in the browser, and the other three through the routes."""
    play, result = FAMILIES[game]
    table = room.table(game, seats=4, turnSeconds=0)
    for name in ("Ada", "Bo", "Cy", "دارا"):
        table.join(name)
    window.driver.get(f"http://{room.host}:{room.port}/t/{table.code}#seat={table.tokens[0]}")
    assert window.run("return [isSecureContext, typeof crypto.subtle]") == [False, "undefined"]
    with table.socket(proofs=True) as news:
        news.receive(lambda m: m.get("proof", {}).get("next", {}).get("commitments"))
    table.start()
    until(lambda: table.view()["hand"])
    table.command(table.host, "end")

    turns = 0
    while (seat := table.view()["toAct"]) is not None:
        view = table.view(table.tokens[seat])
        if seat != 0:
            calm = [action for action in view["legal"] if action.split()[0] in ("check", "call")]
            table.act([*calm, *view["legal"]][0])
            continue
        if (turns := turns + 1) == WATCHED_TURNS:
            window.find(".slots .call, .hokm-line.yours, .pasur-prompt.asking")
            photograph(window, game)
        play(window, view)
        if turns == WATCHED_TURNS:
            window.run(f"({UNWATCHED})()")
        until(lambda was=view["turn"]: (now := table.view())["turn"] > was or now["toAct"] is None)
    assert turns > WATCHED_TURNS

    for selector, words in result(table.view()).items():
        window.wait(lambda s=selector, w=words: w in "".join(window.texts(s)), f"no {words}")
    photograph(window, f"{game}-result")
    # On a busy machine the page's random number can come too late, which is no fault in the deal.
    window.press(".seal")
    rebuilt = ", and rebuilt from its seed" * (game != "holdem")
    checked = f"Deck unchanged{rebuilt}."
    window.wait(lambda: checked in "".join(window.texts(".fair-report li")), "the deal's check")
    assert not window.all(".seal[data-state=fault]")


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_hand_of_each_family_is_played_and_its_deal_checked(
    engine, room, missing, tmp_path, monkeypatch
):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with engine(tmp_path, missing, room.host) as window:
        window.resize(*UPRIGHT)
        for game in FAMILIES:
            try:
                play_a_hand(room, window, game)
            except Exception as failure:
                window.driver.save_screenshot(picture := tmp_path / f"{game}.png")
                failure.add_note(f"In {game}; see {picture}. Uncaught: {window.run(UNCAUGHT)}")
                raise
            assert window.run(UNCAUGHT) == [], game
        window.run("throwOnPurpose()")
        window.wait(lambda: window.run(UNCAUGHT), "the page does not notice errors")
