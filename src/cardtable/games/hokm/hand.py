"""A hand of Hokm as its players meet it: the legal actions, the refusals and the views.

An action is checked in full before anything changes. A refusal mentions only what the seat to act
may know.
"""

from itertools import combinations

from cardtable.core.actions import Action, IllegalAction
from cardtable.core.cards import SUIT_NAMES, SUITS, Card
from cardtable.core.events import seen_by
from cardtable.games.hokm.actions import KEEP, PLAYS, REDEAL, REJECT, TRUMPS, discard, read
from cardtable.games.hokm.holdings import BITS, SUIT_BITS, cards_of, plays, plays_of_part
from cardtable.games.hokm.options import check_seat
from cardtable.games.hokm.state import HokmState
from cardtable.games.hokm.view import HokmView

_CARD_PLAYED: dict[str, Card] = {str(action): action.cards[0] for action in PLAYS}
_LOWEST_JACK = Card("Jc")
_PHASE_OF = {
    "trump": "trump",
    "redeal": "trump",
    "discard": "discard",
    "keep": "draw",
    "reject": "draw",
    "play": "play",
}
_DUE = {"discard": "discard", "draw": "say keep or reject", "play": "play a card"}


class HokmHand(HokmState):
    """One deal of Hokm.

    >>> from cardtable import new_hand
    >>> new_hand("hokm").legal_actions()
    ['trump c', 'trump d', 'trump h', 'trump s']
    """

    __slots__ = ()

    def __repr__(self) -> str:
        turn = f"payoffs {self.payoffs}" if self.to_act is None else f"seat {self.to_act} to act"
        return f"<hokm hand: trump {self._trump or 'not named'}, tricks {self._tricks}, {turn}>"

    def legal_actions(self) -> list[Action]:
        """Every legal action. Cards come in fresh-deck order."""
        seat = self.to_act
        if seat is None:
            return []
        cards = self._cards[seat]
        if self._trick and (following := cards & SUIT_BITS[self._trick[0] & 3]):
            return [*plays_of_part(following)]
        if self._phase == "play":
            return plays(cards)
        if self._phase == "draw":
            return [KEEP, REJECT]
        if self._phase == "discard":
            return list(map(discard, combinations(cards_of(cards), self._discards_due(seat))))
        trumps = [TRUMPS[trump] for trump in self._options.trumps]
        return trumps if self._why_no_redeal(seat) else [*trumps, REDEAL]

    def apply(self, action: str) -> None:
        """Play an action or its text, or raise `IllegalAction` and change nothing."""
        seat = self.to_act
        if seat is None:
            raise IllegalAction("the hand is over: deal another", "hand-over")
        card = _CARD_PLAYED.get(action) if isinstance(action, str) else None
        if card is None or self._phase != "play":
            self._apply_any(seat, read(action))
            return
        cards = self._cards[seat]
        if not cards & BITS[card]:
            raise _not_held(seat, card)
        if self._trick and card & 3 != (led := self._trick[0] & 3) and cards & SUIT_BITS[led]:
            message = f"{card} does not follow suit: play one of your {SUIT_NAMES[led]}"
            raise IllegalAction(message, "follow-suit", suit=SUITS[led])
        self._play(seat, card)

    def _apply_any(self, seat: int, action: Action) -> None:
        """Apply any action except a card played in its usual spelling, which `apply` handles."""
        if _PHASE_OF[action.verb] != self._phase:
            if self._phase == "trump":
                raise IllegalAction("name trump first, such as trump s", "name-trump-first")
            message = f"{action.verb} is not possible now: {_DUE[self._phase]}"
            raise IllegalAction(message, "wrong-phase")
        match action.verb:
            case "play":
                self.apply(action)
            case "trump":
                trump, allowed = action.removeprefix("trump "), self._options.trumps
                if trump not in allowed:
                    message = f"{trump!r:.40} cannot be trump: name one of {', '.join(allowed)}"
                    raise IllegalAction(message, "no-such-trump")
                self._name_trump(seat, trump)
            case "redeal":
                if why := self._why_no_redeal(seat):
                    raise IllegalAction(f"{why}: name trump", "cannot-redeal")
                self._redeal(seat)
            case "discard":
                self._check_discard(seat, action.cards)
                self._discard(seat, action.cards)
            case _:
                self._draw(seat, keep=action == KEEP)

    def _why_no_redeal(self, seat: int) -> str | None:
        if not self._options.low_hand_redeal:
            return "a redeal needs the house rule low_hand_redeal"
        if self._cards[seat] >= BITS[_LOWEST_JACK]:
            return "a redeal needs five cards with no jack, queen, king or ace"
        return None

    def _discards_due(self, seat: int) -> int:
        return 3 if seat == self._options.hakem else 2

    def _check_discard(self, seat: int, cards: tuple[Card, ...]) -> None:
        due = self._discards_due(seat)
        if not len(cards) == len(set(cards)) == due:
            message = f"discard exactly {due} different cards"
            raise IllegalAction(message, "discard-count", count=due)
        for card in cards:
            if not self._cards[seat] & BITS[card]:
                raise _not_held(seat, card)

    def view(self, seat: int | None) -> HokmView:
        """What `seat` may know; `None` is a spectator."""
        options = self._options
        if seat is not None:
            check_seat("seat", seat, options.players)
        events = seen_by(self._events, seat)
        acting = seat is not None and seat == self.to_act
        held = tuple(map(int.bit_count, self._cards))
        last_trick, last_leader = self._last
        thrown = [e for e in events if e.seat == seat and e.type in ("discard", "burn")]
        return HokmView(
            game="hokm",
            seat=seat,
            to_act=self.to_act,
            cards=() if seat is None else cards_of(self._cards[seat]),
            board=tuple(self._trick),
            legal=tuple(self.legal_actions()) if acting else (),
            events=events,
            payoffs=self.payoffs,
            players=options.players,
            hakem=options.hakem,
            sides=self._seating.sides,
            phase=self._phase,
            trump=self._trump or None,
            offered=self._pack[self._top] if acting and self._phase == "draw" else None,
            held=held,
            # Until trump is named, the batch set aside for the hakem's partner counts too.
            stock=len(self._pack) - (self._top if self._trump else sum(held)),
            discards=tuple([card for event in thrown for card in event.cards if card]),
            leader=self._leader,
            tricks=tuple(self._tricks),
            last_trick=tuple(last_trick),
            last_leader=last_leader,
            last_winner=self._leader if last_trick else None,
            result=self._result,
            bam=options.bam,
            target=options.target,
        )


def _not_held(seat: int, card: Card) -> IllegalAction:
    message = f"seat {seat} does not hold {card}: choose among its own cards"
    return IllegalAction(message, "not-held", card=str(card))
