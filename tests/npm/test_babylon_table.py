"""The 3D table, played against a scene that runs here in CPython."""

import json

import pytest
from playwright.sync_api import expect

from cardtable.scene import load_scene
from cardtable.scene.director import PokerTableDirector
from tests.npm import project

COUNTS = {"holdem": (2, 5), "omaha": (4, 5), "stud": (7, 0), "draw5": (5, 0)}
ME = 1


@pytest.fixture(scope="module")
def address(build):
    with project.served(build("tests/npm/table")) as served:
        yield served


@pytest.fixture(scope="module")
def page(browser, address):
    """One page for all the tests, since starting WebGL in software is slow."""
    page, errors = browser.new_page(viewport={"width": 390, "height": 640}), []
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.goto(address)
    yield page
    page.close()
    assert not errors


class Game:
    """You sit in seat 1, and the others check or call."""

    def __init__(self, page, game="holdem", players=3, hands=1, **options):
        held, river = COUNTS[game]
        dealer = {"cardsPerPlayer": held, "riverSize": river, "playerCount": players}
        components = {
            "DeckDealer": dealer | {"roomCode": "a", "mySeat": ME},
            "PokerTableDirector": {"game": game, "hands": hands},
        }
        world = load_scene({"Table": {"components": components}})
        self.page, self.bus, self.director = page, world.bus, world.find(PokerTableDirector)
        self.events, self.fed, self.by_hand = [], 0, True
        self.bus.tap(lambda *event: event[0] == "seat.intent" or self.events.append(event))
        self.bus.on("seat.turn", self.answer)
        page.evaluate("setUp", options)

    def answer(self, turn):
        if turn["seat"] != ME or not self.by_hand:
            legal = [action for action in turn["legal"] if action not in ("fold", "run-once")]
            self.bus.emit("seat.intent", turn | {"action": legal[0]})

    def start(self):
        self.director.start()
        return self.feed()

    def feed(self, *more):
        self.events += more
        news, self.fed = json.dumps(self.events[self.fed :]), len(self.events)
        self.page.evaluate("news => JSON.parse(news).forEach((one) => bus.emit(...one))", news)
        self.page.wait_for_function("table.idle")
        return self

    def play(self):
        """Play the one intent that the table has sent, and return its action."""
        [intent] = self.page.evaluate("intents.splice(0)")
        self.bus.emit("seat.intent", intent)
        self.feed()
        return intent["action"]

    def all(self, name):
        return [payload for called, payload in self.events if called == name]

    def cards(self, group=None):
        return [card for card in self.page.evaluate("cards()") if group in (None, card["group"])]

    def press(self, name):
        self.page.get_by_role("button", name=name).last.click()


@pytest.mark.parametrize(
    ("name", "players"), [("holdem", 9), ("omaha", 2), ("stud", 4), ("draw5", 5)]
)
def test_a_hand_is_played_from_the_bar_to_its_showdown(page, name, players):
    game = Game(page, name, players).start()
    mine = game.cards("player")
    others = [card for card in game.cards() if card not in mine]
    dealt = [e["cards"] for e in game.all("hand.event") if (e["type"], e["seat"]) == ("deal", ME)]
    assert [card["face"] for card in mine] == [face for cards in dealt for face in cards]
    assert all(card["up"] for card in mine)
    assert sum(card["up"] or bool(card["face"]) for card in others) == 3 * (name == "stud")
    assert max(card["screen"][1] for card in mine) < min(card["screen"][1] for card in others)
    assert all(abs(x) < 1 and abs(y) < 1 for x, y, _ in (card["screen"] for card in game.cards()))
    while not game.all("hand.ended"):
        state = game.all("table.state")[-1]
        assert page.inner_text(".ct-pot") == f"Pot {state['pot'] + sum(state['bets'])}"
        page.locator(".ct-action:not([data-action=fold])").first.dispatch_event("click")
        game.play()
    stacks = [page.inner_text(f"[data-seat='{seat}'] .ct-stack") for seat in range(players)]
    assert stacks == [str(200 + won) for won in game.all("hand.ended")[0]["payoffs"]]
    win = next(event for event in game.all("hand.event") if event["type"] == "win")
    assert set(win["cards"]) <= {card["face"] for card in game.cards() if card["up"]}
    prize = page.evaluate(f"scene.getMeshByName('prize.{win['seat']}').metadata.amount")
    assert prize == win["amount"]
    expect(page.locator(".ct-hand").first).not_to_be_empty()
    expect(page.locator(".ct-bar")).to_be_hidden()


def test_cards_fly_in_deal_order_and_land_on_their_targets(page):
    game = Game(page, speed=3)
    page.evaluate("""() => {
      table.fit(null);
      window.seen = new Map();
      const watch = scene.onAfterRenderObservable.add(() => {
        const frame = scene.getFrameId();
        for (const { index, z } of cards()) if (!seen.has(index)) seen.set(index, [frame, z]);
      });
      table.root.onDisposeObservable.add(() => watch.remove());
    }""")
    layout = game.start().all("table.seated")[0]["layout"]
    seen = dict(page.evaluate("[...seen]"))
    frames = [seen[index][0] for index in layout["dealOrder"][:6]]
    assert frames == sorted(frames)
    assert frames[0] < frames[-1]
    assert seen[0][1] == pytest.approx(layout["allCards"][0]["origin"]["z"])
    for card in game.cards():
        target = layout["allCards"][card["index"]]["target"]
        assert (card["x"], card["z"]) == pytest.approx((target["x"], target["z"]))


def test_a_raise_is_sized_by_button_slider_or_typing(page):
    game = Game(page).start()
    game.press("Pot")
    expect(page.locator("[data-action=raise]")).to_have_text("Raise to 8")
    page.get_by_role("slider").press("ArrowRight")
    page.keyboard.press("r")
    assert game.play() == "raise 9"
    for wrong in ("9999", "1", "2.5", ""):
        page.get_by_role("spinbutton").fill(wrong)
        page.keyboard.press("Enter")
    page.get_by_role("spinbutton").fill("17")
    page.keyboard.press("Enter")
    assert game.play() == "raise 17"
    page.keyboard.press("f")
    page.keyboard.press("f")
    assert game.play() == "fold"


def test_picked_cards_are_discarded(page):
    game = Game(page, "draw5").start()
    page.keyboard.press("c")
    game.play()
    before = [card["face"] for card in game.cards("player")]
    game.press(before[0].replace("_", " "))
    for key in "242":
        page.keyboard.press(key)
    game.press("Discard 2")
    game.play()
    kept = [card["face"] in before for card in game.cards("player")]
    assert kept == [False, True, True, False, True]


def test_a_second_board_lies_below_the_first(page):
    game = Game(page, players=2)
    game.director._stakes["run_twice"] = True  # Only a room offers it.
    game.start().press("All in")
    page.keyboard.press("r")
    game.play()
    game.press("Run it twice")
    game.play()
    boards = [event["cards"] for event in game.all("hand.event") if event["type"] == "board"]
    lying = sorted(game.cards("river"), key=lambda card: (-card["z"], card["x"]))
    assert [card["face"] for card in lying] == [face for cards in boards for face in cards]
    assert len(lying) == 10


def test_a_refused_or_lost_action_is_offered_again(page):
    game = Game(page).start()
    page.keyboard.press("c")
    game.feed(("seat.refused", {"seat": ME, "message": "Not now"}))
    expect(page.get_by_role("alert")).to_have_text("Not now")
    game.feed(("line.lost", {}))
    page.keyboard.press("f")
    game.feed(("line.back", {}))
    page.keyboard.press("c")
    game.feed(("line.lost", {}), ("line.back", {}))
    expect(page.locator(".ct-bar")).to_be_visible()
    assert [intent["action"] for intent in page.evaluate("intents")] == ["check", "check"]


def test_names_stay_text_and_words_can_be_replaced(page):
    game = Game(page, words={"empty": "Frei"}).start()
    seated, name = game.all("table.seated")[0], "<img src=x>"
    game.feed(
        ("table.seated", seated | {"seats": [s | {"name": name} for s in seated["seats"][1:]]})
    )
    expect(page.locator(".ct-name")).to_have_text([name, name])
    expect(page.locator("[data-state=empty]")).to_have_text("Frei")


def test_catching_up_takes_no_time_and_an_idle_table_is_not_drawn(page):
    game = Game(page, hands=30, speed=0.001)
    game.by_hand = False
    game.events.append(("lockstep.behind", {}))
    game.director.start()
    game.feed(("lockstep.caughtUp", {}))
    assert page.inner_text(f"[data-seat='{ME}'] .ct-stack") == str(game.director.stacks[ME])
    frame = page.evaluate("scene.getFrameId()")
    page.evaluate("async () => { for (const _ of '123') await new Promise(requestAnimationFrame) }")
    assert page.evaluate("scene.getFrameId()") == frame


def test_dispose_leaves_nothing_behind(page):
    Game(page).start()
    page.evaluate("table.dispose()")
    page.keyboard.press("f")
    left = "[scene.meshes, scene.textures, intents, document.querySelectorAll('.ct-table')]"
    assert page.evaluate(f"{left}.map((all) => all.length)") == [0, 0, 0, 0]


def test_a_browser_without_webgl_gets_a_plain_error(new_page, address):
    page = new_page()
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.goto(address)
    code, message = page.evaluate(
        "() => { try { setUp() } catch (e) { return [e.code, e.message] } }"
    )
    assert code == "no-webgl"
    assert "needs WebGL" in message
