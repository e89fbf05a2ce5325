"""The stakes and house rules of a poker table, and the options that they give each hand."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta

from cardtable.games.poker.variants import VARIANTS
from cardtable.games.poker.view import Limit
from cardtable.table.poker.levels import MOST_CHIPS, Chips, Level, check_levels
from cardtable.table.poker.prizes import check_payouts
from cardtable.table.settings import Seconds, Settings

BuyIn = Annotated[int, Meta(ge=1, le=MOST_CHIPS)]
Worth = Annotated[str, Meta(pattern=r"\A(0\.0{0,3}[1-9][0-9]?|[1-9][0-9]{0,5}(\.[0-9]{1,2})?)\Z")]


def is_stud(game: str) -> bool:
    return VARIANTS[game].bring_in


def is_flop_game(game: str) -> bool:
    return any(street.board for street in VARIANTS[game].streets)


class PokerSettings(Settings, frozen=True, kw_only=True):
    fixed: ClassVar[frozenset[str]] = Settings.fixed | {"tournament", "revealSeed", "chip"}

    seats: int = 6
    turn_seconds: Seconds = 30
    stack: BuyIn = 200
    blinds: tuple[Chips, Chips] = (1, 2)
    ante: Chips = 0
    limit: Limit | None = None
    """`None` is each game's usual one."""
    rebuys: Literal["free", "ask", "off"] = "free"
    straddles: bool = False
    run_twice: bool = False
    mix: Literal["rotation", "choice"] | None = None
    games: tuple[str, ...] = ()
    hands_per_game: Annotated[int, Meta(ge=0, le=1000)] = 0
    tournament: bool = False
    level_hands: Annotated[int, Meta(ge=1, le=1000)] = 10
    levels: tuple[Level, ...] | None = None
    """A sit-and-go's timed levels, in place of `level_hands` and the ladder."""
    buy_in: Chips = 0
    """What a sit-and-go costs each player. The prizes share these out."""
    payouts: tuple[float, ...] | None = None
    reveal_seed: bool = False
    chip: Worth = "1"
    """What one chip is worth on screen and in exports."""
    min_buy_in: BuyIn | None = None
    max_buy_in: BuyIn | None = None
    """Each is `stack` unless it is given."""
    big_blind_ante: bool = False
    """Whether the big blind pays `ante` for the whole table."""
    bomb_pot: Chips = 0
    """What everyone antes in a bomb pot; 0 is none."""
    bomb_every: Annotated[int, Meta(ge=0, le=1000)] = 0
    """Every so many hands is a bomb pot. At 0 there is one only when the host calls it."""
    bomb_boards: Literal[1, 2] = 1
    rabbit: bool = False

    @property
    def chip_worth(self) -> str:
        return self.chip

    @property
    def buy_ins(self) -> range:
        return range(self.min_buy_in or self.stack, (self.max_buy_in or self.stack) + 1)

    @property
    def tells_secret(self) -> bool:
        return self.reveal_seed

    @property
    def played(self) -> tuple[str, ...]:
        """Every game that may be dealt."""
        return self.games if self.mix else (self.game,)

    @property
    def sizes(self) -> range:
        return range(2, min(VARIANTS[game].most_players for game in self.played) + 1)

    def check(self) -> None:
        small, big = self.blinds
        if small > big or not big:
            raise ValueError("blinds must be [small, big], with big at least small and above 0")
        for game in (self.game, *self.games):
            if game not in VARIANTS:
                raise ValueError(f"{game!r:.40} is no poker game: use {', '.join(VARIANTS)}")
        if self.stack not in self.buy_ins:
            raise ValueError("stack is the usual buy-in, so must be from minBuyIn to maxBuyIn")
        if self.bomb_every and not self.bomb_pot:
            raise ValueError("bombEvery needs a bombPot: give what everyone antes in one")
        if self.bomb_pot and self.tournament:
            raise ValueError("bombPot is for cash games")
        if self.mix and not 2 <= len(set(self.games)) == len(self.games):
            raise ValueError("a mix needs `games`: two or more, each named once")
        if self.levels is not None:
            check_levels(self.levels)
            if any(level.break_seconds for level in self.levels):
                raise ValueError("levels: a sit-and-go has no breaks: its host pauses it")
        if self.payouts is not None:
            check_payouts(self.payouts)
        if self.shared_seed and not all(map(is_flop_game, self.played)):
            raise ValueError("sharedSeed is for flop games only")

    def limit_of(self, game: str) -> Limit:
        return self.limit or VARIANTS[game].usual_limit

    def stakes_of(self, game: str, times: int = 1) -> dict[str, Any]:
        """The options that set a hand's stakes, at `times` the table's own."""
        small, big = (blind * times for blind in self.blinds)
        ante, limit = self.ante * times, self.limit_of(game)
        if not is_stud(game):
            payer = "big_blind_ante" if self.big_blind_ante else "ante"
            return {"limit": limit, "blinds": [small, big], payer: ante}
        # A bring-in is at least 1 and less than a bet.
        big = max(big, 2)
        return {
            "limit": limit,
            "ante": (0 if self.big_blind_ante else ante) or max(big // 4, 1),
            "bring_in": min(max(small, 1), big - 1),
            "bets": [big, 2 * big] if limit == "fixed" else None,
        }
