"""Every handler sees every event, in one order."""

import pytest

from cardtable.scene import EventBus


def test_an_event_from_a_handler_waits_for_the_current_one():
    bus, seen = EventBus(), []
    bus.on("a", lambda _: (bus.emit("b"), bus.emit("c")))
    bus.on("b", lambda _: bus.emit("d"))
    for name in "abcd":
        bus.on(name, lambda payload, name=name: seen.append((name, payload)))
    bus.emit("a", {"n": 1})
    assert seen == [("a", {"n": 1}), ("b", {}), ("c", {}), ("d", {})]


def test_a_long_chain_of_events_needs_no_stack():
    bus, seen = EventBus(), []
    bus.on("tick", lambda tick: tick["n"] and bus.emit("tick", {"n": tick["n"] - 1}))
    bus.on("tick", lambda tick: seen.append(tick["n"]))
    bus.emit("tick", {"n": 5000})
    assert seen == list(range(5000, -1, -1))


def test_unsubscribing_takes_effect_at_once_and_removes_one_subscription():
    bus, seen = EventBus(), []
    bus.on("a", lambda _: stop())
    stop = bus.on("a", seen.append)
    bus.on("a", seen.append)
    bus.emit("a")
    bus.emit("a")
    assert len(seen) == 2


def test_a_failing_handler_loses_no_event():
    bus, seen = EventBus(), []
    bus.on("a", lambda _: (bus.emit("b", {"n": 2}), 1 / 0))
    bus.on("a", seen.append)
    bus.on("b", seen.append)
    with pytest.raises(ZeroDivisionError):
        bus.emit("a", {"n": 1})
    bus.emit("b", {"n": 3})
    assert seen == [{"n": 1}, {"n": 2}, {"n": 3}]


def test_a_payload_is_a_mapping():
    with pytest.raises(ValueError, match="the payload of a must be a mapping"):
        EventBus().emit("a", [1])
