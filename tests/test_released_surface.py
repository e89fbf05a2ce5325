"""Later work may add to what a release offered, but may never lose any of it.

Each folder in `data/releases` was written by that release, with `surface.py`. Do not edit one.
"""

import base64
import json
import pickle
from pathlib import Path

import pytest

import cardtable
from tests.surface import parameters, shown, surface

RELEASES = sorted((Path(__file__).parent / "data" / "releases").iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def breaks(released, today):
    """The facts that are gone, and the new demands on a call that the release had."""
    demands = {line for line in today - released if " needs " in line}
    lost = {line for line in released - today if " needs " not in line}
    return sorted(lost | {line for line in demands if line.partition(" needs ")[0] in released})


@pytest.fixture(scope="module")
def today(server):
    return surface(server)


@each_release
def test_all_that_a_release_offered_is_still_there(release, today):
    released = set((release / "surface.txt").read_text(encoding="utf-8").splitlines())
    broken = breaks(released, today)
    assert not broken, "\n".join(broken)


def holds(new, old):
    """Whether `new` is `old`, but for added keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@each_release
def test_views_that_a_release_pickled_still_open(release):
    for line in (release / "views.jsonl").read_text(encoding="utf-8").splitlines():
        kept = json.loads(line)
        view = pickle.loads(base64.b64decode(kept["pickle"]))
        assert isinstance(view, cardtable.View)
        assert holds(shown(view), kept["fields"])


@pytest.mark.parametrize(
    ("changed", "allowed"),
    [
        (lambda game, seats=2, pace=1, *, deck=None, seed=None: 0, True),
        (lambda game="hokm", seats=2, deck=None: 0, True),
        (lambda game, seats=2: 0, False),
        (lambda game, seats=3, *, deck=None: 0, False),
        (lambda game, players=2, *, deck=None: 0, False),
        (lambda game, *, seats=2, deck=None: 0, False),
        (lambda game, pace=1, seats=2, *, deck=None: 0, False),
        (lambda game, seats=2, *, seed, deck=None: 0, False),
    ],
)
def test_a_signature_may_change_only_so_that_old_calls_work(changed, allowed):
    released = {"python deal", *parameters("deal", lambda game, seats=2, *, deck=None: 0)}
    assert (not breaks(released, {"python deal", *parameters("deal", changed)})) == allowed
