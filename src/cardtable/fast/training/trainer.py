"""Rounds of self-play, the file that they resume from, and the blueprint that they add up to."""

from collections import defaultdict
from pathlib import Path
from random import Random

import numpy as np

from cardtable.bots.poker.expert.betting import DETAILS, MOVES, OUTLINES
from cardtable.bots.poker.expert.blueprint import FORMAT, PARTS, PUSHING_STACKS, Blueprint
from cardtable.bots.poker.expert.holdings import BUCKETS
from cardtable.fast.bits import Array
from cardtable.fast.training.flop_values import FIT, KINDS, refit
from cardtable.fast.training.push_or_fold import PushOrFold, meetings
from cardtable.fast.training.self_play import COLUMNS, TOTALS, VISITS, play_round

DEALS_A_ROUND = 200_000
_MOST_NODES = 4_000_000
_OUTLINE_VISITS = 40
"""A node's outline counts as so many visits of its own, and must have had as many to be used."""
_KEPT_VISITS = 20
"""A situation is kept if its buckets have had so many visits on average."""
_LEAST_CHANCE = 0.12
"""A rarer move is mostly the noise of sampling, and is dropped."""


class Trainer:
    """The same seed gives the same blueprint, however often the run was stopped."""

    def __init__(self, seed: int, shares: Array) -> None:
        self.seed, self.rounds, self._shares = seed, 0, shares
        self._firsts = np.zeros(OUTLINES * DETAILS + 1, np.int32)
        self._firsts[-1] = 1
        self._fits = np.zeros(KINDS, FIT)
        self._nodes = np.zeros((_MOST_NODES, COLUMNS), np.float32)

    @classmethod
    def resume(cls, path: Path) -> "Trainer":
        with np.load(path) as saved:
            if saved["format"] != FORMAT:
                raise ValueError(f"{path} has format {saved['format']}, not {FORMAT}: delete it")
            trainer, nodes = cls(int(saved["seed"]), saved["shares"]), saved["nodes"]
            trainer.rounds, trainer._firsts = int(saved["rounds"]), saved["firsts"]
            trainer._fits = saved["fits"]
        trainer._nodes[: len(nodes)] = nodes
        return trainer

    def save(self, path: Path) -> None:
        with (draft := path.with_suffix(".part")).open("wb") as file:
            np.savez(
                file,
                format=FORMAT,
                seed=self.seed,
                rounds=self.rounds,
                shares=self._shares,
                firsts=self._firsts,
                fits=self._fits,
                nodes=self._nodes[: self._firsts[-1]],
            )
        draft.replace(path)

    def play_round(self, deals: int = DEALS_A_ROUND) -> None:
        """Later rounds count for more: regrets by the round's number, and play by its square."""
        used, fading = self._nodes[: self._firsts[-1]], self.rounds / (self.rounds + 1)
        used *= fading
        used[:, TOTALS:VISITS] *= fading
        refit(self._fits, fading**2)
        self.rounds += 1
        seed = Random(f"{self.seed}/{self.rounds}").getrandbits(32)
        play_round(self._firsts, self._nodes, self._fits, self._shares, deals, seed)

    def blueprint(self) -> Blueprint:
        by_outline: dict[int, dict[int, Array]] = defaultdict(dict)
        for situation in np.flatnonzero(self._firsts[:-1]).tolist():
            by_outline[situation // DETAILS][situation] = self._weighed_play(situation)
        situations, outlines = {}, {}
        for outline, plays in by_outline.items():
            whole = np.sum(list(plays.values()), axis=0)
            known = whole.sum(1, keepdims=True) >= _OUTLINE_VISITS
            outlines[outline] = _in_parts(whole * known)
            usual = _OUTLINE_VISITS * _shares_of(whole)
            for situation, play in plays.items():
                if play.sum(1).mean() >= _KEPT_VISITS:
                    situations[situation] = _in_parts((play + usual) * known)
        chances = meetings()
        solved = [PushOrFold(stack, self._shares, chances).solve() for stack in PUSHING_STACKS]
        pushes, calls = np.rint(100 * np.array(solved)).astype(np.uint8).swapaxes(0, 1)
        return Blueprint(FORMAT, situations, outlines, [*map(bytes, pushes)], [*map(bytes, calls)])

    def _weighed_play(self, situation: int) -> Array:
        """Each bucket's average strategy, times its visits."""
        first, street = self._firsts[situation], situation * len(BUCKETS) // (OUTLINES * DETAILS)
        nodes = self._nodes[first : first + BUCKETS[street]]
        return np.multiply(_shares_of(nodes[:, TOTALS : TOTALS + MOVES]), nodes[:, VISITS:])


def _shares_of(rows: Array) -> Array:
    shares: Array = rows / np.maximum(rows.sum(1, keepdims=True), 1e-30)
    return shares


def _in_parts(rows: Array) -> bytes:
    chances = _shares_of(rows)
    return bytes(np.rint(PARTS * _shares_of(chances * (chances >= _LEAST_CHANCE))).astype(np.uint8))
