"""Calls a bot that may raise, hang or answer nonsense, and picks a safe move if it does."""

import logging
from queue import Empty, SimpleQueue
from threading import Thread

from cardtable.bots import Bot
from cardtable.core.hand import View

log = logging.getLogger("cardtable.client")


def answer(bot: Bot, view: View, seconds: float, who: str) -> str:
    """Return the bot's action, or a safe move if it fails. The room checks that it is legal."""
    outcome: SimpleQueue[object] = SimpleQueue()

    def think() -> None:
        try:
            outcome.put(bot.choose(view))
        except BaseException as error:
            outcome.put(error)

    # A thread cannot be stopped, but a daemon does not keep the program from ending.
    Thread(target=think, daemon=True).start()
    try:
        chosen = outcome.get(timeout=seconds)
    except Empty:
        return forfeit(view, who, f"gave no answer in {seconds:g} s")
    if isinstance(chosen, BaseException):
        return forfeit(view, who, f"raised {chosen!r:.200}", chosen)
    if not isinstance(chosen, str):
        return forfeit(view, who, f"answered {chosen!r:.60}, not an action such as view.legal[0]")
    return chosen


def forfeit(view: View, who: str, fault: str, error: BaseException | None = None) -> str:
    """Report a fault, and return the move that is made instead: it risks no more chips."""
    action = next((idle for idle in ("check", "fold") if idle in view.legal), view.legal[0])
    log.warning("%s %s. It forfeits the move: %s", who, fault, action, exc_info=error)
    return action
