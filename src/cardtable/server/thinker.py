"""Bots think in a worker. If it is late or dead, the rule of thumb moves for them."""

from cardtable.bots import bot
from cardtable.core.hand import View
from cardtable.games import find_game
from cardtable.server.worker import NoAnswer, Worker

RULE_OF_THUMB = "casual"


async def think(worker: Worker, level: str, view: View) -> str:
    if find_game(view.game).family == "plain":
        # The worker has not loaded the game, and every level plays it at random.
        return _choose("random", view)
    try:
        return await worker.call(_choose, level, view)
    except NoAnswer:
        return _choose(RULE_OF_THUMB, view)


def _choose(level: str, view: View) -> str:
    return str(bot(level).choose(view))
