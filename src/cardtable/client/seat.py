"""A bot in a seat, from sitting down to leaving.

The bot is asked once a turn. Its answer is kept and names that turn, so sending it again after an
outage can never make a second move.
"""

import json
import time
from contextlib import suppress
from typing import Any

from websockets.sync.client import ClientConnection

from cardtable.bots import Bot
from cardtable.client.bot_calls import answer, forfeit, log
from cardtable.client.link import OUTAGES, Link, TableError, given_up, refusal
from cardtable.client.views import ViewBuilder

_OVERTAKEN = ("stale-turn", "not-your-turn", "paused", "cannot-rebuy", "not-now")
"""Refusals that mean only that the table has moved on, as its next message will tell."""
_CLOCK_MARGIN = 1
_QUIET_SECONDS = 1.5
_LONGEST_WAIT = 86_400


def play(
    link: str,
    bot: Bot,
    *,
    name: str = "Bot",
    hands: int | None = None,
    rebuy: bool = True,
    think_seconds: float = 20,
    reconnect_seconds: float = 300,
) -> int:
    """Seat `bot` at the table of `link` and play. Leave at the end, and return the hands played.

    `link` is the table's invitation link, `bot` any object with a method `choose(view)`, and `name`
    the name that the table shows. The call returns after `hands` hands, when play ends, or when the
    bot is out of chips and either `rebuy` is false or the table allows it no rebuy.

    A bot that raises, answers with an illegal action or takes over `think_seconds` forfeits that
    move, and a warning is logged. A lost connection is retried for `reconnect_seconds`.

    Raises `TableError` if the seat cannot be taken or kept, and `ValueError` for a bad argument.
    """
    if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
        raise ValueError(f"bot must be an object with a method choose(view), not {bot!r:.40}")
    if hands is not None and (type(hands) is not int or hands < 1):
        raise ValueError(f"hands must be a whole number from 1, or None, not {hands!r:.40}")
    for option, seconds in ("think", think_seconds), ("reconnect", reconnect_seconds):
        if not isinstance(seconds, int | float) or not 0 < seconds <= _LONGEST_WAIT:
            raise ValueError(
                f"{option}_seconds must be over 0 and up to {_LONGEST_WAIT}, not {seconds!r:.40}"
            )
    table = Link(link)
    _sit_down(table, name)
    seat = _Seat(table, bot, hands, rebuy, think_seconds)
    try:
        seat.attend(reconnect_seconds)
    finally:
        with suppress(TableError, *OUTAGES):
            table.insist("/commands", {"type": "leave"})
    return seat.played


def _sit_down(link: Link, name: str) -> None:
    try:
        # Sitting down is not safe to repeat, so first check that the room answers a plain read.
        table = link.insist()
        if not link.token:
            link.token = link.ask("/seats", {"name": name})["token"]
        elif table["you"]["seat"] is None:
            raise TableError("the link's token holds no seat: leave out its #seat=", "no-seat")
    except OUTAGES as error:
        raise given_up(f"cannot reach {link.room}", error) from None


class _Seat:
    def __init__(
        self, link: Link, bot: Bot, hands: int | None, rebuy: bool, think_seconds: float
    ) -> None:
        self._link, self._bot = link, bot
        self._hands, self._rebuy, self._think_seconds = hands, rebuy, think_seconds
        self.played = 0
        self._open_hand: int | None = None
        self._has_begun = False
        self._answer = (-1, "")
        self._accepted_turn = -1
        self._lost_at: float | None = None

    def attend(self, patience: float) -> None:
        """Play to the end, on as many sockets as it takes."""
        while True:
            try:
                return self._follow()
            except OUTAGES as error:
                self._link.note(error)
                if self._lost_at is None:
                    self._lost_at = time.monotonic()
                    log.warning("lost %s (%s): reconnecting", self._link.room, error)
                waited = time.monotonic() - self._lost_at
                if waited > patience:
                    message = f"{self._link.room} has not answered for {patience:g} s"
                    raise given_up(message, error) from None
                time.sleep(min(0.1 + waited / 4, 3))

    def _follow(self) -> None:
        views = ViewBuilder()
        with self._link.socket() as socket:
            socket.send(json.dumps({"type": "hello", "token": self._link.token}))
            while True:
                message = self._next_table(socket, views.table)
                views.update(message)
                self._count(views.table)
                if self._is_done(views.table, message["events"]):
                    return
                try:
                    self._respond(views)
                except TableError as error:
                    if error.code not in _OVERTAKEN:
                        raise
                self._lost_at = None
                self._link.note(None)

    def _next_table(self, socket: ClientConnection, last: dict[str, Any]) -> dict[str, Any]:
        """Wait for the next `table` message.

        A frozen node's socket stays open, so this pings the room after a silence.
        """
        is_owed = not last or last["turn"] == self._accepted_turn
        awaits_answer = is_owed
        while True:
            try:
                text = socket.recv(self._link.patience if awaits_answer else _QUIET_SECONDS)
            except TimeoutError:
                if awaits_answer:
                    raise TimeoutError("the socket went silent") from None
                socket.send('{"type":"ping"}')
                awaits_answer = True
                continue
            message: dict[str, Any] = json.loads(text)
            if message["type"] == "error":
                raise refusal(message["error"])
            if message["type"] == "table":
                return message
            awaits_answer = is_owed

    def _count(self, table: dict[str, Any]) -> None:
        # A message may skip a hand's end and show the next deal.
        is_in = table["toAct"] is not None and table["seat"] is not None
        open_hand = table["hand"] if is_in else None
        if self._open_hand not in (None, open_hand):
            self.played += 1
        self._open_hand = open_hand
        self._has_begun |= table["status"] != "ended"

    def _is_done(self, table: dict[str, Any], events: list[dict[str, Any]]) -> bool:
        if self.played == self._hands or (self._has_begun and table["status"] == "ended"):
            return True
        you = table["you"]
        if not self._is_broke(table):
            return False
        refused = any(e["type"] == "rebuy-refused" and e["seat"] == you["seat"] for e in events)
        may_rebuy = you["canRebuy"] or table["seats"][you["seat"]]["asksRebuy"]
        return refused or not (self._rebuy and may_rebuy)

    def _is_broke(self, table: dict[str, Any]) -> bool:
        you = table["you"]
        is_between = self._has_begun and self._open_hand is None and not you["queued"]
        return is_between and table["family"] == "poker" and not table["stacks"][you["seat"]]

    def _respond(self, views: ViewBuilder) -> None:
        table = views.table
        if table["you"]["queued"]:
            return
        own = table["seats"][table["you"]["seat"]]
        if self._is_broke(table):
            if not own["asksRebuy"]:
                self._link.ask("/commands", {"type": "rebuy"})
        elif own["sittingOut"]:
            # The clock ran out during an outage.
            self._link.ask("/commands", {"type": "sit-in"})
        elif table["legal"] and table["status"] != "paused" and table["turn"] > self._accepted_turn:
            self._move(views, f"In hand {table['hand']}, {own['name']}")

    def _move(self, views: ViewBuilder, who: str) -> None:
        view, turn, clock = views.view(), views.table["turn"], views.table["clock"]
        if self._answer[0] != turn:
            self._lost_at = None
            seconds = self._think_seconds
            if clock:
                seconds = min(seconds, max(clock["left"] - _CLOCK_MARGIN, clock["left"] / 2))
            self._answer = turn, answer(self._bot, view, seconds, who)
        try:
            self._send()
        except TableError as error:
            if error.code not in ("illegal-action", "too-large", "bad-json"):
                raise
            self._answer = turn, forfeit(view, who, f"answered {self._answer[1]!r:.60}: {error}")
            self._send()

    def _send(self) -> None:
        turn, action = self._answer
        self._link.ask("/actions", {"turn": turn, "action": action}, self._link.patience)
        self._accepted_turn = turn
