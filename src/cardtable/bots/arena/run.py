"""Shares the decks among processes.

Results are added up in deck order, so the number of processes does not change them.
"""

import signal
import sys
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing, suppress
from itertools import cycle, islice
from multiprocessing.connection import Connection

from cardtable.bots.arena.dealer import Dealer
from cardtable.bots.arena.lineup import Lineup
from cardtable.bots.arena.processes import Child
from cardtable.bots.arena.results import Outcome, Report, Results

Outcomes = Generator[list[Outcome], None, None]


def run(lineup: Lineup, decks: int, jobs: int, progress: Callable[[int], None]) -> Report:
    """Play `decks` decks in `jobs` processes, or as many as finish before Ctrl-C.

    `progress` is called with the count so far. Raises `ValueError` if a user's bot cannot start.
    """
    results = Results(lineup)
    with suppress(KeyboardInterrupt):
        while results.decks < decks:
            benched, left = results.benched, range(results.decks, decks)
            with closing(_shared(lineup, benched, left, min(jobs, len(left)))) as played:
                for outcomes in played:
                    results.add(outcomes)
                    progress(results.decks)
                    if results.benched != benched:
                        # Decks played ahead still had the benched bot in them, so play them again.
                        break
    return results.report(interrupted=results.decks < decks)


def _played(lineup: Lineup, benched: frozenset[int], decks: range) -> Outcomes:
    with closing(Dealer(lineup, benched)) as dealer:
        if not benched:
            dealer.check_user_bots()
        yield from map(dealer.play, islice(dealer.numbers(), decks.start, decks.stop, decks.step))


def _shared(lineup: Lineup, benched: frozenset[int], decks: range, jobs: int) -> Outcomes:
    if jobs == 1:
        yield from _played(lineup, benched, decks)
        return
    with ExitStack() as stack:
        children = []
        for job in range(jobs):
            children.append(Child(_work, lineup, benched, decks[job::jobs]))
            stack.callback(children[-1].stop, gently=True)
        for child in islice(cycle(children), len(decks)):
            try:
                answer = child.pipe.recv()
            except (EOFError, OSError):
                raise ValueError("one of the arena's processes died: try --jobs 1") from None
            if isinstance(answer, str):
                raise ValueError(answer)
            yield answer


def _work(pipe: Connection, lineup: Lineup, benched: frozenset[int], decks: range) -> None:
    # Exiting by an exception runs the clean-up that stops the users' bots.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    if lineup.prepare:
        lineup.prepare()
    with closing(_played(lineup, benched, decks)) as played, suppress(ConnectionError):
        try:
            for outcomes in played:
                pipe.send(outcomes)
        except ValueError as error:
            pipe.send(str(error))
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
