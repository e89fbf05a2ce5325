"""Bots think in a worker. If it is late or dead, the rule of thumb moves for them."""

import logging
from random import Random

from cardtable.bots import bot
from cardtable.bots.advice import Advice
from cardtable.bots.levels import advise, has_policy
from cardtable.core.hand import View
from cardtable.games import find_game
from cardtable.server.job_process import JobProcess, NoAnswer
from cardtable.table.refusal import Refusal

RULE_OF_THUMB = "casual"

log = logging.getLogger(__name__)


async def think(worker: JobProcess, level: str, view: View) -> str:
    if not has_policy(find_game(view.game)):
        # The worker has not loaded the game, and every level plays it at random.
        return _choose("random", view)
    try:
        return await worker.call(_choose, level, view)
    except (NoAnswer, ValueError) as error:
        log.warning("the rule of thumb moved for a %s bot at %s: %r", level, view.game, error)
        return _choose(RULE_OF_THUMB, view)


async def hint(worker: JobProcess, view: View, turn: int, level: str) -> Advice:
    """What `strong` or `expert` would do. Asking again in the same turn gives the same answer."""
    try:
        advice = await worker.call(advise, view, Random(turn), level)
    except NoAnswer:
        raise Refusal("try-again", "the bot could not think that through: try again") from None
    if advice is None:
        raise Refusal("no-hint", "there are no hints for this game")
    return advice


def _choose(level: str, view: View) -> str:
    return str(bot(level).choose(view))
