"""The engine's stakes for a logged hand. A log says what was paid, and leaves out what was due."""

from collections.abc import Callable, Sequence
from itertools import dropwhile

from cardtable.games.poker.stakes import Blind, Stakes, post_stakes
from cardtable.games.poker.variants import VARIANTS
from cardtable.history.phh.fields import Amount
from cardtable.history.rooms.logged_hand import Deed, LoggedHand, at_line

_LIVE_POSTS = ("small-blind", "big-blind", "post", "straddle")
FORCED = frozenset({"ante", "dead-blind", *_LIVE_POSTS})


class ForcedBets:
    """Seats are the engine's, and amounts are chips."""

    def __init__(
        self,
        hand: LoggedHand,
        stacks: list[int],
        seat_of: Callable[[Deed], int],
        chips: Callable[[Amount], int],
    ) -> None:
        self._hand, self._stacks, self._chips = hand, stacks, chips
        small, big = map(chips, hand.blinds)
        self._full = dict(zip(_LIVE_POSTS, (small, big, big, 2 * big), strict=True))
        self._antes, self._dead = [0] * len(stacks), list[Blind]()
        self._blinds: list[Blind] = []
        for deed in hand.deeds:
            if deed.verb in FORCED:
                self._post(deed.verb, seat_of(deed), chips(deed.amount))
        first = next((deed.verb for deed in hand.deeds if deed.verb not in FORCED), "")
        flop_game = VARIANTS[hand.game].streets[1].board
        self.bomb_pot = bool(flop_game and not self._blinds and first == "board")
        # A second run comes after all the betting, and a second board does not.
        later = [*dropwhile(lambda deed: not (deed.run and len(deed.cards) == 3), hand.deeds)]
        bet_on = any(deed.verb in ("check", "raise") for deed in later)
        self.two_boards = bool(later) and (self.bomb_pot or bet_on)
        self._add_unlogged()

    def _post(self, verb: str, seat: int, chips: int) -> None:
        if verb == "ante":
            self._antes[seat] += chips
        elif verb == "dead-blind":
            self._dead.append(Blind(verb, seat, chips))
        else:
            earlier = [blind for blind in self._blinds if blind.seat == seat]
            self._blinds = [blind for blind in self._blinds if blind.seat != seat]
            self._blinds.append(Blind(verb, seat, chips))
            # A straddle names a total. Under any other second post, the first is dead.
            if verb != "straddle":
                self._dead += [blind._replace(kind="dead-blind") for blind in earlier]

    def _add_unlogged(self) -> None:
        """A short seat's ante or blind may be logged in part or not at all. Others owe it whole."""
        antes, stacks = self._antes, self._stacks
        if len(antes) - antes.count(0) > 1:
            self._antes = antes = [
                stack if stack <= max(antes) else ante
                for ante, stack in zip(antes, stacks, strict=True)
            ]
        left = [stack - ante for stack, ante in zip(stacks, antes, strict=True)]
        for blind in self._dead:
            left[blind.seat] -= blind.chips
        self._blinds = [
            blind._replace(chips=max(blind.chips, self._full[blind.kind]))
            if blind.chips >= left[blind.seat]
            else blind
            for blind in self._blinds
        ]
        if self.bomb_pot or VARIANTS[self._hand.game].bring_in:
            return
        usual = (
            {"small-blind": 1, "big-blind": 0}
            if len(stacks) == 2
            else {"small-blind": 0, "big-blind": 1}
        )
        for place, (kind, seat) in enumerate(usual.items()):
            unposted = all(blind.kind != kind and blind.seat != seat for blind in self._blinds)
            if unposted and left[seat] <= self._full[kind] > 0:
                self._blinds.insert(place, Blind(kind, seat, self._full[kind]))

    def _bring_in(self) -> int:
        """A call of a short bring-in tells the whole. If nobody brought in, its size is unknown."""
        due = self._full["small-blind"] or 1
        for deed in self._hand.deeds:
            if deed.verb in ("bring-in", "call"):
                due = max(due, self._chips(deed.amount))
            elif deed.verb == "raise" or (deed.verb == "street" and due > 1):
                break
        return due

    def stakes(self, stacks: Sequence[int] | None = None) -> Stakes:
        """With deep `stacks` in place of the log's, every forced bet is posted in full."""
        hand, antes, blinds = self._hand, self._antes, self._blinds
        bring_in = self._bring_in() if VARIANTS[hand.game].bring_in else 0
        big = max((blind.chips for blind in blinds if blind.kind == "big-blind"), default=0)
        unit = big or self._full["big-blind"] or bring_in or max(antes)
        if not unit:
            raise at_line(hand.line, "nobody posts a blind or an ante")
        small_bet, big_bet = unit, unit * (1 + (hand.limit == "fixed"))
        if hand.bets:
            small_bet, big_bet = map(self._chips, hand.bets)
        if not (small_bet and big_bet):
            raise at_line(hand.line, "the bets are given as 0")
        last = [blind for blind in blinds if blind.kind in ("big-blind", "straddle")][-1:]
        # Equal antes of which some were cut short make side pots. One player's is dead money.
        pairs = zip(antes, self._stacks, strict=True)
        for_all = all(ante in (max(antes), stack) for ante, stack in pairs)
        return post_stakes(
            stacks=stacks or self._stacks,
            button=len(antes) - 1,
            antes=[max(antes)] * len(antes) if for_all else antes,
            dead_antes=not for_all,
            blinds=blinds,
            dead_blinds=self._dead,
            opener=last[0].seat + 1 if last else 0,
            limit=hand.limit,
            bets=(small_bet, big_bet),
            first_raise=last[0].chips if last and hand.limit != "fixed" else 0,
            bring_in=min(bring_in, small_bet),
            run_twice=not self.two_boards and any(deed.run for deed in hand.deeds),
            bomb_pot=self.bomb_pot,
            two_boards=self.two_boards,
        )
