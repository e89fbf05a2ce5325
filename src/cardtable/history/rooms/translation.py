"""From a room's log of a hand to the engine's stakes and PHH's actions.

Seats are renumbered as PHH has them: from the button's left, so that the last has the button.
"""

import re
from collections.abc import Sequence

from cardtable.games.poker.stakes import Blind, Stakes, post_stakes
from cardtable.games.poker.variants import VARIANTS
from cardtable.history.fault import Fault
from cardtable.history.phh.actions import Cards, PhhAction
from cardtable.history.phh.fields import Amount, PhhHand, in_chips, places_of
from cardtable.history.rooms.logged_hand import Deed, LoggedHand, Seated, at_line

HABITS = frozenset({"it gives up its share", "it plays as written"})
"""The remedies of a lenient replay that a room's log gets without asking."""

_LIVE_POSTS = ("small-blind", "big-blind", "post", "straddle")
_FORCED = ("ante", "dead-blind", *_LIVE_POSTS)
_VERBS = {"fold": "f", "check": "cc", "call": "cc", "bring-in": "pb", "discard": "sd", "deal": "dh"}


class Translation:
    """`phh` is the hand to replay, and `players` are in its order."""

    def __init__(self, hand: LoggedHand) -> None:
        self._hand, self._variant = hand, VARIANTS[hand.game]
        if not 2 <= len(hand.players) <= self._variant.most_players:
            most = self._variant.most_players
            raise at_line(
                hand.line, f"{hand.game} takes 2 to {most} players, not {len(hand.players)}"
            )
        if broke := [player.name for player in hand.players if player.stack <= 0]:
            raise at_line(hand.line, f"{broke[0]!r:.40} is dealt in with no chips")
        self.players = _from_the_button(hand)
        self._seats = {id(player): seat for seat, player in enumerate(self.players)}
        amounts = [deed.amount for deed in hand.deeds] + [*hand.blinds, hand.rake or 0]
        amounts += [amount for player in hand.players for amount in (player.stack, player.paid)]
        self._places = max(hand.places, *map(places_of, set(amounts)))
        self._moves: list[PhhAction | None] = []
        self._lines: list[int] = []
        self._add_moves()
        texts = [""] * len(self._moves)
        self.phh = PhhHand(
            self._variant, self._stakes(), texts, self._moves, self._places, (), habits=HABITS
        )

    def chips(self, amount: Amount) -> int:
        return in_chips(amount, self._places)

    def placed(self, fault: Fault) -> Fault:
        """A replay's fault, with the log's line and names in place of PHH's action and `p1`."""
        reason = str(fault) if fault.action is None else str(fault).partition(": ")[2]
        reason = re.sub(r"\bp(\d+)\b", lambda p: self.players[int(p[1]) - 1].name, reason)
        return at_line(
            self._hand.line if fault.action is None else self._lines[fault.action], reason
        )

    def _seat(self, deed: Deed) -> int:
        if id(deed.player) not in self._seats:
            raise at_line(deed.line, "that player was not dealt in")
        return self._seats[id(deed.player)]

    def _stakes(self) -> Stakes:
        hand, stacks = self._hand, [self.chips(player.stack) for player in self.players]
        antes, live, dead = [0] * len(stacks), [0] * len(stacks), []
        blinds: list[Blind] = []
        full = dict(zip(_LIVE_POSTS, map(self.chips, hand.blinds), strict=False))
        for deed in (deed for deed in hand.deeds if deed.verb in _FORCED):
            seat, chips = self._seat(deed), self.chips(deed.amount)
            if deed.verb == "ante":
                antes[seat] += chips
            elif deed.verb == "dead-blind":
                dead.append(Blind(deed.verb, seat, chips))
            else:
                # A straddle names a total, and so stands in for what that seat had posted.
                if deed.verb == "straddle":
                    blinds, live[seat] = [blind for blind in blinds if blind.seat != seat], 0
                live[seat] += chips
                short = antes[seat] + live[seat] >= stacks[seat]
                blinds.append(Blind(deed.verb, seat, max(chips, full.get(deed.verb, 0) * short)))
        # Equal antes of which some were cut short make side pots. One player's ante is dead money.
        for_all = all(
            ante in (max(antes), stack) for ante, stack in zip(antes, stacks, strict=True)
        )
        big = max((blind.chips for blind in blinds if blind.kind == "big-blind"), default=0)
        unit = big or self.chips(hand.blinds[1] or hand.bring_in) or max(antes)
        if not unit:
            raise at_line(hand.line, "nobody posts a blind or an ante")
        small_bet, big_bet = (
            map(self.chips, hand.bets)
            if hand.bets
            else (unit, unit * (1 + (hand.limit == "fixed")))
        )
        last = [blind for blind in blinds if blind.kind in ("big-blind", "straddle")][-1:]
        return post_stakes(
            stacks=stacks,
            button=len(stacks) - 1,
            antes=antes,
            dead_antes=not for_all,
            blinds=blinds,
            dead_blinds=dead,
            opener=last[0].seat + 1 if last else 0,
            limit=hand.limit,
            bets=(small_bet, big_bet),
            first_raise=last[0].chips if last and hand.limit != "fixed" else 0,
            bring_in=self.chips(hand.bring_in),
            run_twice=any(deed.verb == "second-board" for deed in hand.deeds),
        )

    def _add(
        self, line: int, verb: str, seat: int = -1, cards: Cards = (), amount: Amount = 0
    ) -> None:
        self._moves.append(PhhAction(verb, seat, cards, amount))
        self._lines.append(line)

    def _add_moves(self) -> None:
        """Rooms print shows and second boards where they like. The engine wants them in order."""
        hand, first = self._hand, self._variant.streets[0]
        play = [deed for deed in hand.deeds if deed.verb not in (*_FORCED, "show", "muck")]
        folded = {self._seat(deed) for deed in play if deed.verb == "fold"}
        live = [seat for seat in range(len(self.players)) if seat not in folded]
        shows = self._shows()
        flop_game = any(street.board for street in self._variant.streets)
        for seat, player in enumerate(self.players if flop_game else ()):
            known = dict.fromkeys(filter(_is_card, (*shows.get(seat, ()), *player.cards)))
            self._add(hand.line, "dh", seat, (*known, *[None] * (first.down - len(known))))
        last_bet = max((at for at, deed in enumerate(play) if deed.player), default=-1)
        for deed in play[: last_bet + 1]:
            self._add_deed(deed)
        run_out, end = play[last_bet + 1 :], hand.deeds[-1].line if hand.deeds else hand.line
        held = first.down if flop_game else None
        whole = {seat: cards for seat, cards in shows.items() if held in (None, len(cards))}
        for seat in [seat for seat in whole if seat in live and len(live) > 1]:
            self._add(end, "sm", seat, whole[seat])
        if any(deed.verb == "second-board" for deed in run_out):
            for seat in live:
                self._add(run_out[0].line, "rt", seat)
        for deed in sorted(run_out, key=lambda deed: deed.verb):
            self._add_deed(deed)
        # Whoever was paid without showing was the last with a claim, and need not muck.
        unshown = [seat for seat in live if seat not in whole and len(live) > 1]
        unshown.sort(key=lambda seat: self.players[seat].paid)
        for seat in unshown[: len(live) - 1]:
            self._add(end, "sm", seat)

    def _shows(self) -> dict[int, Cards]:
        """All that each seat showed. Some show one card, and then the other."""
        shows: dict[int, Cards] = {}
        for deed in self._hand.deeds:
            if deed.verb == "show":
                seen = (*shows.get(self._seat(deed), ()), *deed.cards)
                shows[self._seat(deed)] = tuple(dict.fromkeys(filter(_is_card, seen)))
        return shows

    def _add_deed(self, deed: Deed) -> None:
        if deed.verb in ("board", "second-board"):
            self._add(deed.line, "db", cards=deed.cards)
        elif deed.verb == "raise":
            self._add(deed.line, "cbr", self._seat(deed), amount=deed.amount)
        else:
            self._add(deed.line, _VERBS[deed.verb], self._seat(deed), deed.cards)


def _is_card(card: object) -> bool:
    return card is not None


def _from_the_button(hand: LoggedHand) -> Sequence[Seated]:
    players = sorted(hand.players, key=lambda player: player.seat)
    blinds = [deed.player for deed in hand.deeds if deed.verb in ("small-blind", "big-blind")]
    if hand.button is not None:
        first = sum(player.seat <= hand.button for player in players)
    elif blinds:
        first = next(
            at for at, p in enumerate(players) if p is blinds[-1 if len(players) == 2 else 0]
        )
    else:
        first = 0
    return players[first:] + players[:first]
