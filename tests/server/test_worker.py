import os
import time

import pytest

from cardtable import new_hand
from cardtable.server.thinker import think
from cardtable.server.worker import NoAnswer, Worker


@pytest.mark.parametrize("call", [(time.sleep, 60), (os._exit, 1)], ids=["late", "dead"])
def test_a_worker_that_gives_no_answer_is_replaced(run, call):
    async def story():
        worker = Worker(deadline=4)
        first = await worker.call(os.getpid)
        with pytest.raises(NoAnswer):
            await worker.call(*call)
        assert await worker.call(os.getpid) not in (first, os.getpid())
        await worker.close()

    run(story())


def test_the_rule_of_thumb_moves_when_the_worker_is_late(run):
    hand = new_hand("holdem", stacks=[200, 200])
    hand.apply(run(think(Worker(deadline=0), "random", hand.view(hand.to_act))))
    assert hand.view(None).events[-1].type != "deal"
