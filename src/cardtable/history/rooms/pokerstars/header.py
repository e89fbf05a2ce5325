"""The first line of a hand: its room, its number, its game, its stakes and its time."""

import re
from contextlib import suppress
from datetime import datetime
from functools import lru_cache

from cardtable.games.poker.view import Limit
from cardtable.history.rooms.logged_hand import LoggedHand, OtherGame, read_amount

HAND_START = re.compile(
    r"(?:PokerStars(?: Zoom| Home Game)? (?:Hand|Game)|Poker Hand) #(\w{1,30}):"
)
MONEY = r"[^\d\s(/]{0,4}(\d[\d,]*(?:\.\d+)?)"

_STAKES = re.compile(rf"(?:\(|, ){MONEY}/{MONEY}")
_TIME = re.compile(r"(\d{4})/(\d\d?)/(\d\d?) (\d\d?):(\d\d):(\d\d)")
# A club's name, in braces, is its owner's own text.
_CLUB = re.compile(r"\{.*\}")
# A mix's or a tournament's name comes first, so the game is the one that ends last, and of
# those the first here. `None` is one that cardtable lacks.
_GAMES = {
    re.compile(words, re.IGNORECASE): game
    for words, game in {
        r"\d Card Omaha(?: Hi/Lo)?|PLO-?[56]|Omaha-?[56]|Courchevel|Fusion": None,
        r"(?:Split|Swap|Showtime) (?:Hold'em|Omaha)|(?<=\d )Cap\b": None,
        r"6\+ Hold'em|Short ?Deck(?: Hold'em)?": "short-deck",
        r"Hold'em": "holdem",
        r"Omaha Hi/Lo": "omaha8",
        r"Omaha|\bPLO\b": "omaha",
        r"Stud Hi/Lo": "stud8",
        r"5 Card Stud": "stud5",
        r"Stud": "stud",
        r"Razz": "razz",
        r"Triple Draw 2-7|2-7 Triple Draw": "triple-draw-27",
        r"Single Draw 2-7|2-7 Single Draw": "single-draw-27",
        r"5 Card Draw": "draw5",
        r"Badugi": "badugi",
    }.items()
}


def hand_from(header: str, line: int) -> LoggedHand:
    """A hand with no players yet. Raises `ValueError`."""
    if not (start := HAND_START.match(header)):
        raise ValueError("this hand's first line is missing, damaged or not in English")
    about = _CLUB.sub("", header[start.end() :][:400])
    time = _TIME.search(about)
    game, limit = _game(about[: time.start()] if time else about)
    hand = LoggedHand(
        room="PokerStars" if header.startswith("PokerStars") else "GGPoker",
        id=start[1],
        line=line,
        game=game,
        limit=limit,
        number=int(start[1]) if start[1].isdecimal() else None,
        rake=0,
    )
    if stakes := _STAKES.search(about):
        small, big = read_amount(stakes[1]), read_amount(stakes[2])
        hand.places = 0 if stakes[0].lstrip("(, ")[0].isdigit() else 2
        # In fixed limit the header gives the bets, and the big blind is the small one.
        hand.bets, hand.blinds = (
            ((small, big), (0, small)) if limit == "fixed" else (None, (small, big))
        )
    if time:
        with suppress(ValueError):
            hand.at = datetime(*map(int, time.groups()))  # type: ignore[arg-type]
    return hand


@lru_cache(maxsize=64)
def _game(about: str) -> tuple[str, Limit]:
    named = [(found, game) for words, game in _GAMES.items() for found in words.finditer(about)]
    if not named:
        raise OtherGame(re.split(r"\(| - ", about)[0].strip())
    found, game = max(named, key=lambda each: each[0].end())
    if game is None:
        raise OtherGame("capped poker" if found[0] == "Cap" else found[0])
    words = rest if "Limit" in (rest := about[found.start() :]) else about
    if "Pot Limit" in words or found[0] == "PLO":
        return game, "pot"
    return game, "fixed" if "Limit" in words and "No Limit" not in words else "no"
