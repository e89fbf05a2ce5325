"""What the journal stores of a table.

A `Checkpoint` is the whole table. A `Move` is one decision in the open hand. A table is its last
checkpoint and the moves after it, so recovery replays no rules but those of the open hand.

New fields need defaults, so that older facts still decode. They need a new `FORMAT` too, as do
changed rules: an older node would drop the field or void the hand, and must refuse the table.
"""

from typing import Any

import msgspec
from msgspec import Struct

from cardtable.table.club_link import ClubLink
from cardtable.table.contest_kinds import AnyContest
from cardtable.table.players import Claim, EndedToken, Player
from cardtable.table.poker.ledger import Account
from cardtable.table.results import Result
from cardtable.table.seed_mix import SeedMix

FORMAT = 2
NO_HOST = "nobody"
"""Stands for the host's token once the last person, who was the host, has left."""


class Deal(Struct):
    """All that it takes to rebuild a hand."""

    game: str
    seed: str
    number: int
    options: dict[str, Any]
    players: dict[int, int]
    """The id of the player who was dealt in, by seat."""
    names: list[str | None]
    at: float
    actions: list[str] = []
    reveals: list[int | None] = []
    """The seats that showed their cards after the end. `None` is the rest of the board."""
    over: bool = False
    draw: SeedMix | None = None
    """What `seed` was mixed from, if the deal has proofs."""
    first: int = 0
    """The first deck that was shuffled for it. Choosing who begins, or a misdeal, uses one up."""
    turn_seconds: float | None = None
    """The turn clock of this hand, if the host has set another from the next one on."""


class News(Struct, frozen=True, omit_defaults=True):
    """Something that happened at the table but outside the hand. It is sent like an event."""

    type: str
    seat: int | None = None
    detail: str = ""
    amount: int = 0
    text: str = ""
    cards: tuple[str, ...] = ()


class Checkpoint(Struct, tag="checkpoint"):
    """A table's whole state."""

    code: str
    host: str
    """The digest of the host's token."""
    contest: AnyContest
    players: list[Player] = []
    queue: list[Player] = []
    """People who take their seat from its holder when the open hand ends."""
    joined: int = 0
    started: bool = False
    began: float = 0
    """When the host last started play."""
    paused: bool = False
    ending: bool = False
    """The open hand is the last."""
    ended: bool = False
    turn: int = 0
    hands: int = 0
    deals: int = 0
    deal: Deal | None = None
    """The open hand, or the last one until the next is dealt."""
    since: float = 0
    """When this turn began, or the last hand ended."""
    extra: int = 0
    """Seconds that the time bank has added to this turn."""
    rest: float = 0
    """How long the last hand stays on the table."""
    news: list[News] = []
    """The latest few."""
    news_count: int = 0
    chat: list[News] = []
    chat_count: int = 0
    ledger: list[Account] = []
    """The poker ledger as it stood when the table last switched game. Its route still gives it."""
    draw: SeedMix = SeedMix()
    """For the next deal."""
    format: int = 1
    """`upgrade` brings an older checkpoint up to `FORMAT`."""
    first_hand: int = 1
    """The first hand since the host last started play."""
    result: Result | None = None
    """Of the play that has just ended."""
    results: int = 0
    """How many the table has had."""
    unstored: list[Result] = []
    """Results that go into the journal beside this checkpoint. A stored checkpoint has none."""
    host_account: int = 0
    """The player who sat down with the host's own token."""
    bot_level: str = "casual"
    """The level that the host chose last."""
    ended_tokens: list[EndedToken] = []
    """The latest few."""
    shown_until: float = 0
    """Cards that were shown after the hand stay on the table until this time."""
    claims: list[Claim] = []
    club: ClubLink | None = None
    ledger_chip: str = "1"
    """What a chip of `ledger` was worth."""


class Move(Struct, frozen=True, tag="move"):
    """One decision."""

    seat: int
    action: str
    at: float
    by_player: bool = True
    """False when the table moved for an absent player."""


Fact = Checkpoint | Move

encode_fact = msgspec.json.Encoder().encode
decode_fact = msgspec.json.Decoder(Fact).decode
