"""What a finished hand was worth when its betting ended, before the last cards were dealt."""

from cardtable.games.poker.actions import DECISIONS
from cardtable.games.poker.equity import work_out
from cardtable.games.poker.showdown_cards import showdown_cards
from cardtable.games.poker.view import PokerView


def luck(view: PokerView, samples: int, seed: int = 0) -> list[float]:
    """How many chips each seat won beyond its expectation, in an all-in with cards to come.

    It is 0 in other hands, in draw games, in a bomb pot with two boards, and if a hand that stayed
    in was not shown. Cards to come are counted exactly if `samples` allows.
    """
    lucks = [0.0] * len(view.stacks)
    live = {seat: view.hands[seat] for seat, stayed in enumerate(view.in_hand) if stayed}
    ended = max((at for at, event in enumerate(view.events) if event.type in DECISIONS), default=0)
    dealt = max(at for at, event in enumerate(view.events) if event.type in ("deal", "board"))
    twice = any(event.type == "run-twice" for event in view.events)
    if not 0 < ended < dealt or len(live) < 2 or showdown_cards(view.game).draws:
        return lucks
    if (view.second_board and not twice) or not all(hand and all(hand) for hand in live.values()):
        return lucks
    before = view.events[:ended]
    board = view.board[: sum(len(event.cards) for event in before if event.type == "board")]
    known = {}
    for seat, hand in live.items():
        count = sum(len(each.cards) for each in before if (each.type, each.seat) == ("deal", seat))
        known[seat] = [card for card in hand[:count] if card]
    for number, pot in enumerate(view.pots):
        seats = [seat for seat in pot.seats if seat in known]
        if len(seats) > 1:
            dead = [card for seat, cards in known.items() if seat not in seats for card in cards]
            hands = [known[seat] for seat in seats]
            found = work_out(hands, board, game=view.game, dead=dead, samples=samples, seed=seed)
            awards = [award for award in view.awards if award.pot == number]
            for seat, share in zip(seats, found.shares, strict=True):
                lucks[seat] += sum(each.chips * ((each.seat == seat) - share) for each in awards)
    return lucks
