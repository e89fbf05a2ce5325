"""Who plays what, checked before a card is dealt. Every error says what would be right."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from cardtable.bots.arena import best_response
from cardtable.bots.baselines import baselines
from cardtable.bots.levels import LEVELS
from cardtable.core.hand import Game
from cardtable.core.shuffle import stream_key
from cardtable.games import find_game

Unit = Literal["bb per 100", "% of hands", "% of matches", "points a deal"]


class Lineup(Struct, frozen=True, kw_only=True):
    """All that fixes the outcome of a deck. Bots are known by their places in `bots`."""

    game: str
    bots: tuple[str, ...]
    seatings: tuple[tuple[int, ...], ...]
    """The bot in each seat, for each time that a deck is played."""
    sides: tuple[int, ...]
    unit: Unit
    seed: str
    stack: int
    """In big blinds."""
    move_seconds: float
    prepare: Callable[[], None] | None
    """What a new process must run to know the game."""


def line_up(
    game_id: str,
    bots: Sequence[str],
    *,
    seed: str,
    players: int | None = None,
    matches: bool = False,
    stack: int | None = None,
    move_seconds: float = 2,
    prepare: Callable[[], None] | None = None,
) -> Lineup:
    """Give each bot a side, the last taking those left over; or a seat, if there is a bot a seat.

    >>> line_up("hokm", ["casual", "greedy"], seed="7").seatings
    ((0, 1, 0, 1), (1, 0, 1, 0))
    """
    game = find_game(game_id)
    if len(bots) < 2:
        raise ValueError(f"name at least two bots, such as: {game.id} casual random")
    for name in bots:
        _check_name(name, game)
    if not seed:
        raise ValueError("the seed is empty: give some text, or leave it out")
    stream_key(seed, 0)
    if not 0 < move_seconds <= 3600:
        raise ValueError(f"a move may take from above 0 to 3600 seconds, not {move_seconds}")
    if matches and not game.for_points:
        raise ValueError(f"{game.id} is played for chips and has no matches: leave out --matches")
    if stack is not None and game.for_points:
        raise ValueError(f"{game.id} is played for points and has no stacks: leave out --stack")
    if players is None:
        usual = game.usual_players or game.players[-1]
        players = usual if len(set(_sides(game, usual))) == len(bots) else len(bots)
        if players < game.players[0]:
            players = usual
    if players not in game.players:
        sizes = " to ".join(map(str, sorted({game.players[0], game.players[-1]})))
        raise ValueError(f"{game.id} is for {sizes} players, not {players}")
    if best_response.NAME in bots and (game.id, players, len({*bots})) != ("holdem", 2, 2):
        raise ValueError(f"{best_response.NAME} plays holdem, heads-up against another bot")
    sides = _sides(game, players)
    places = tuple(range(players)) if len(bots) == players else sides
    turns = len(set(places))
    if len(bots) > turns:
        right = f"{turns} or {players}" if turns < players else f"at most {players}"
        raise ValueError(f"{game.id} for {players} players takes {right} bots, not {len(bots)}")
    # Both ways round, since it pays to sit after a weak bot. With two bots the ways are the same.
    seatings = (
        tuple(min((turn + way * place) % turns, len(bots) - 1) for place in places)
        for way in (1, -1)
        for turn in range(turns)
    )
    return Lineup(
        game=game.id,
        bots=tuple(bots),
        seatings=tuple(dict.fromkeys(seatings)),
        sides=sides,
        unit="% of matches" if matches else _UNITS.get(game.family, "points a deal"),
        seed=seed,
        stack=stack or 100,
        move_seconds=move_seconds,
        prepare=prepare,
    )


_UNITS: dict[str, Unit] = {"poker": "bb per 100", "hokm": "% of hands"}


def _sides(game: Game, players: int) -> tuple[int, ...]:
    return tuple(map(game.match.seats(players).team, range(players)))


def _check_name(name: str, game: Game) -> None:
    known = (*LEVELS, *baselines(game), *[best_response.NAME] * (game.id == "holdem"))
    module, _, maker = name.partition(":")
    if module.endswith(".py") and maker:
        raise ValueError(f"{name}: name the module as an import does, without .py")
    if name not in known and not (module and maker.isidentifier()):
        raise ValueError(
            f"no bot {name!r:.40} plays {game.id}: choose from {', '.join(known)},"
            " or name your own as module:Class"
        )
