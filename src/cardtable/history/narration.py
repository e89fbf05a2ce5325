"""A replayed hand in plain English, a line for each thing that happened."""

from collections.abc import Iterator, Sequence

from cardtable.core.events import Event
from cardtable.history.match_lines import MatchHand
from cardtable.history.names import printable
from cardtable.history.phh.fields import Amount
from cardtable.history.replaying import Replay

_MATCH_SAYS = {
    "deal": "is dealt {cards}",
    "pool": "To the pool: {cards}",
    "bury": "Buried under the stock: {cards}",
    "play": "plays {cards}",
    "take": "takes {cards}",
    "sur": "makes a sur",
    "sweep": "takes what is left: {cards}",
    "trump": "names trump: {detail}",
    "redeal": "asks for a new deal with {cards}",
    "discard": "discards {cards}",
    "offer": "looks at {cards}",
    "keep": "keeps it",
    "reject": "rejects it",
    "draw": "draws {cards}",
    "burn": "throws away {cards}",
    "trick": "takes the trick",
    "win": "wins the hand, for {amount}",
}
_SAYS = {
    "ante": "antes {amount}",
    "small-blind": "posts the small blind, {amount}",
    "big-blind": "posts the big blind, {amount}",
    "post": "posts {amount}",
    "dead-blind": "posts a dead small blind, {amount}",
    "straddle": "straddles for {amount}",
    "bring-in": "brings in for {amount}",
    "deal": "is dealt {cards}",
    "fold": "folds",
    "check": "checks",
    "call": "calls {amount}",
    "bet": "bets {amount}",
    "raise": "raises to {amount}",
    "discard": "discards {cards}",
    "stand-pat": "stands pat",
    "run-twice": "agrees to run it twice",
    "refund": "takes back {amount}",
    "show": "shows {cards}",
    "muck": "mucks",
    "win": "wins {amount}",
}


def story(result: Replay) -> Iterator[str]:
    """Yield lines of English that tell a replayed hand, ending with each player's result.

    `result` is one `Replay` from `replay` or `replay_text`; anything else raises `ValueError`. A
    hand with an `error` yields no lines.
    """
    if not isinstance(result, Replay):
        raise ValueError(f"result must be one Replay, not {result!r:.40}")
    if result.match_hand:
        yield from _match_story(result.match_hand)
    if result.played is None or result.finishing_stacks is None:
        return
    phh, view = result.played.record, result.played.view()
    names = [printable(name) for name in result.played.names()]
    yield f"{phh.variant.name}, {view.limit} limit, {len(names)} players"
    yield ""
    for event in view.events:
        cards = " ".join("??" if card is None else str(card) for card in event.cards)
        if event.type == "board":
            second = ", second board" if phh.stakes.two_boards else ", second run"
            again = second if event.amount else ""
            yield f"{event.detail.capitalize()}{again}: {cards}"
        elif event.seat is not None and event.type in _SAYS:
            amount = _money(phh.amount(event.amount))
            deed = _SAYS[event.type].format(amount=amount, cards=cards)
            yield f"  {names[event.seat]} {deed}{_aside(event, cards)}"
    if phh.third_board:
        yield f"Third run: {' '.join(map(str, phh.third_board))}"
    if result.rake:
        yield f"Rake: {_money(result.rake)}"
    yield ""
    names = [printable(name) for name in result.names or names]
    stacks = [_money(stack) for stack in result.finishing_stacks]
    changes = [f"{amount:+,}" if amount else "0" for amount in result.net or ()]
    for name, stack, change in zip(names, stacks, changes, strict=True):
        yield f"{name:<{_width(names)}}  {stack:>{_width(stacks)}}  {change:>{_width(changes)}}"
    if result.recorded_stacks is not None:
        yield ""
        yield f"The file records other stacks: {'; '.join(map(_money, result.recorded_stacks))}"


def _match_story(played: MatchHand) -> Iterator[str]:
    names = [printable(name) for name in played.names]
    yield f"{played.game.name}, {len(names)} players"
    yield ""
    for event in played.events():
        cards = " ".join("??" if card is None else str(card) for card in event.cards)
        # An added game may mean something else by these words, so its events are only listed.
        if played.game.family != "plain" and event.type in _MATCH_SAYS:
            deed = _MATCH_SAYS[event.type].format(
                cards=cards, detail=event.detail, amount=event.amount
            )
        else:
            parts = (event.type, cards, event.detail, event.amount)
            deed = printable(" ".join(str(part) for part in parts if part))
        yield deed if event.seat is None else f"  {names[event.seat]} {deed}"
    yield ""
    points = [str(payoff) for payoff in played.payoffs]
    for name, score in zip(names, points, strict=True):
        yield f"{name:<{_width(names)}}  {score:>{_width(points)}}"
    if played.recorded_payoffs is not None:
        yield ""
        yield f"The file records other points: {'; '.join(map(str, played.recorded_payoffs))}"


def _aside(event: Event, cards: str) -> str:
    if event.detail == "all-in":
        return " and is all-in"
    if event.type == "win" and event.detail:
        return f" with {cards} ({event.detail.replace('-', ' ')})"
    return ""


def _money(amount: Amount | None) -> str:
    return "unknown" if amount is None else f"{amount:,}"


def _width(texts: Sequence[str]) -> int:
    return max(map(len, texts))
