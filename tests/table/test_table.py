import json
import random

import pytest

from cardtable import shuffled_deck
from cardtable.server.wire import encode
from cardtable.table import table as table_module
from cardtable.table.refusal import Refusal
from tests.table.driver import Driver


@pytest.mark.parametrize("seed", range(4))
def test_the_journal_gives_back_the_table_after_every_command(seed):
    rng = random.Random(seed)
    table = Driver(*"abc", stack=30).start(fill="random")
    for _ in range(150):
        if not table.table.to_act:
            for name in "abc":
                table.command(name, "rebuy" if table.view(name)["you"]["canRebuy"] else "sit-in")
            table.wait()
        elif rng.random() < 0.1:
            table.wait(30)
        else:
            table.act(rng.choice(table.table.hand.legal_actions()))
        restored = table.restored()
        assert restored.state == table.table.state
        assert restored.hand.view(0) == table.table.hand.view(0)


def test_a_move_is_stored_without_the_rest_of_the_table():
    table = Driver(*"abc").start()
    table.act("call")
    assert json.loads(table.journal[-1])["type"] == "move"


def test_an_open_hand_that_no_longer_replays_is_void_and_its_chips_go_back():
    table = Driver(*"abc").start()
    table.act("raise 50", "call")
    turn = table.view()["turn"]
    table.journal[-2] = table.journal[-2].replace(b"raise 50", b"raise 3")
    table.table = table.restored()
    view = table.view()
    assert (view["stacks"][:3], view["pot"], view["turn"]) == ([200] * 3, 0, turn)
    assert table.table.state.news[-1].type == "void"
    table.wait()
    assert table.view()["hand"] == 2


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"game": "snap"}, "snap"),
        ({"seats": 11}, "seats"),
        ({"seats": True}, "seats"),
        ({"stack": 0}, "stack"),
        ({"stack": 1.5}, "stack"),
        ({"blinds": [2, 1]}, "blinds"),
        ({"blinds": [1]}, "blinds"),
        ({"turnSeconds": -1}, "turnSeconds"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_bad_setting_is_named(settings, named):
    with pytest.raises(Refusal, match=named):
        Driver(**settings)


@pytest.mark.parametrize("viewer", ["a", "c", None])
@pytest.mark.parametrize("seed", range(15))
def test_swapping_cards_that_a_viewer_never_saw_changes_no_message(seed, viewer, monkeypatch):
    def messages(deck):
        monkeypatch.setattr(table_module, "shuffled_deck", lambda *_: deck)
        rng, table = random.Random(seed), Driver(*"abcd").start()
        sent = [encode(table.seen(viewer))]
        while table.table.to_act:
            legal = table.table.hand.legal_actions()
            table.act(rng.choices(legal[:3], [1, 6, 1][: len(legal[:3])])[0])
            sent.append(encode(table.seen(viewer)))
        return sent, table

    deck = shuffled_deck("swap", seed)
    sent, table = messages(deck)
    assert not any(b"seed" in message for message in sent)
    unseen = [n for n, card in enumerate(deck) if f'"{card}"'.encode() not in sent[-1]]
    # A mucked hand is known to have lost, so it may change only until the showdown.
    mucked = {n for seat in table.posted("muck") for n in (seat, seat + 4)}
    for i in (n for n in unseen if n < 8):
        swapped = list(deck)
        swapped[i], swapped[-1] = swapped[-1], swapped[i]
        end = -1 if i in mucked else None
        assert messages(swapped)[0][:end] == sent[:end]
