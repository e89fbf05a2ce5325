import asyncio
import os
import time

import pytest

from cardtable import new_hand
from cardtable.server.job_process import JobProcess, NoAnswer
from cardtable.server.live.bot_moves import think


@pytest.mark.parametrize("call", [(time.sleep, 60), (os._exit, 1)], ids=["late", "dead"])
def test_a_worker_that_gives_no_answer_is_replaced(run, call):
    async def story():
        worker = JobProcess(deadline=4)
        first = await worker.call(os.getpid)
        with pytest.raises(NoAnswer):
            await worker.call(*call)
        assert await worker.call(os.getpid) not in (first, os.getpid())
        await worker.close()

    run(story())


def test_a_worker_that_is_slow_to_start_keeps_no_queue_waiting_and_is_not_killed(run):
    async def story():
        worker = JobProcess(deadline=0.5)
        calls = [worker.call(time.sleep, 2), worker.call(os.getpid), worker.call(os.getpid)]
        late = await asyncio.gather(*calls, return_exceptions=True)
        assert [type(answer) for answer in late] == [NoAnswer] * 3
        starting = worker._process.pid
        await worker._job
        assert worker._process.pid == starting
        await worker.close()

    run(story())


def test_the_rule_of_thumb_moves_when_the_worker_is_late(run):
    hand = new_hand("holdem", stacks=[200, 200])

    async def story():
        worker = JobProcess(deadline=0)
        hand.apply(await think(worker, "random", hand.view(hand.to_act)))
        await worker.close()

    run(story())
    assert hand.view(None).events[-1].type != "deal"
