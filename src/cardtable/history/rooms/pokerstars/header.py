"""The first line of a hand: its room, its number, its game, its stakes and its time."""

import re
from contextlib import suppress
from datetime import datetime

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
# The first that fits is the game. `None` is one that cardtable lacks.
_GAMES = {
    re.compile(words, re.IGNORECASE): game
    for words, game in {
        r"\d Card Omaha|PLO-?[56]|Omaha-?[56]|Courchevel|Fusion": None,
        r"(?:Split|Swap|Showtime) (?:Hold'em|Omaha)|(?<=\d )Cap\b": None,
        r"6\+ Hold'em|Short ?Deck": "short-deck",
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
    start = HAND_START.match(header)
    assert start is not None
    about = _CLUB.sub("", header[start.end() :][:400])
    game, limit = _game(about), _limit(about)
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
    if time := _TIME.search(about):
        with suppress(ValueError):
            hand.at = datetime(*map(int, time.groups()))  # type: ignore[arg-type]
    return hand


def _game(about: str) -> str:
    for words, game in _GAMES.items():
        if found := words.search(about):
            if game is None:
                raise OtherGame("capped poker" if found[0] == "Cap" else found[0])
            return game
    raise OtherGame(re.split(r"\(| - ", about)[0].strip())


def _limit(about: str) -> Limit:
    if "Pot Limit" in about or "PLO" in about:
        return "pot"
    return "fixed" if "Limit" in about and "No Limit" not in about else "no"
