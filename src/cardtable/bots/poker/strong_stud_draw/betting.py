"""Choosing a bet: the chips that each move would win over the sampled endings of the hand."""

from random import Random

from cardtable.bots.advice import Advice
from cardtable.bots.poker.spot import Spot
from cardtable.bots.poker.strong_stud_draw.reading import RAISING, STEPS, Pictures, calling_bar
from cardtable.games.poker.variants import VARIANTS
from cardtable.games.poker.view import PokerView

_POT_SHARES = (0.4, 0.7, 1.0)
# The share of rivals who call with anything.
_STUBBORN = 0.12
# A hand with no other way to win bluffs only so often, or calling it down would always pay.
_BLUFFING = 0.75
_HOPELESS = 0.2
_DOUBT = 0.06
# What a hand behind loses to the betting still to come, and a hand ahead gains, for each round.
_LATER_ROUND = 0.2


class _Pricing:
    """Plays one move out against each sampled ending."""

    def __init__(self, view: PokerView, spot: Spot, pictures: Pictures, rng: Random) -> None:
        assert view.seat is not None
        self._view, self._spot, self._pictures = view, spot, pictures
        self._paid = view.bets[view.seat]
        streets = [street.name for street in VARIANTS[view.game].streets]
        self._first = view.street == streets[0]
        self._later = len(streets) - 1 - streets.index(view.street)
        self._nerves = {
            seat: [
                1.0 if rng.random() < _STUBBORN else end[2] / STEPS + 0.3 * (rng.random() - 0.5)
                for end in ends
            ]
            for seat, ends in pictures.rivals.items()
        }

    def outcome(self, level: int) -> tuple[float, float]:
        """The chips won by bringing the seat's bet to `level`, and its share of a showdown."""
        view, spot = self._view, self._spot
        rise = max(0, level - spot.bet)
        answers = []
        most = 0
        for seat, ends in self._pictures.rivals.items():
            owed = max(0, min(level - view.bets[seat], view.stacks[seat]))
            pot = spot.pot + level - self._paid
            bar = calling_bar(view, self._first, owed, pot, spot.raises + 1) if owed else -1
            answers.append((ends, self._nerves[seat], bar, owed))
            most = max(most, view.bets[seat] + owed)
        cost = min(level, max(most, spot.bet)) - self._paid
        # A raise lets the best hands raise again, which about half of them do.
        again = min(rise, spot.stack - cost) / 2
        pots = shares = won = 0.0
        shown = 0
        for at, (high, low) in enumerate(self._pictures.own):
            pot, extra = spot.pot + cost, 0.0
            best_high = best_low = 0
            for ends, nerves, bar, owed in answers:
                if nerves[at] >= bar:
                    their_high, their_low, standing = ends[at]
                    pot += owed
                    best_high, best_low = max(best_high, their_high), max(best_low, their_low)
                    if standing > RAISING * STEPS:
                        extra = again
            if not best_high:
                won += pot
                continue
            share = (high > best_high) + (high == best_high) / 2
            if low or best_low:
                share = (share + (low > best_low) + (low == best_low) / 2) / 2
            won += share * (pot + 2 * extra) - extra
            shown, shares, pots = shown + 1, shares + share, pots + pot
        chance = shares / shown if shown else 1.0
        if spot.stack > cost:
            won += pots * _LATER_ROUND * self._later * chance * (1 - chance) * (2 * chance - 1)
        return won / len(self._pictures.own) - cost, chance


def decide(view: PokerView, pictures: Pictures, rng: Random) -> Advice:
    """The move that wins most, where folding wins nothing."""
    assert view.seat is not None
    spot = Spot(view)
    table = _Pricing(view, spot, pictures, rng)
    staying, chance = table.outcome(view.bets[view.seat] + spot.to_call)
    percent = {"chance": round(100 * chance)}
    sizes = dict.fromkeys(spot.raise_by(share) for share in _POT_SHARES)
    raises = [(table.outcome(size.amount)[0], size) for size in sizes if size.verb == "raise"]
    # A rival who has raised again will hardly fold, so a raising war takes an ever surer hand.
    sure = spot.raises < 2 or chance * (spot.rivals + 1) > 2 - 1.5 / (spot.raises - 0.5)
    if raises and sure and (chance > _HOPELESS or rng.random() < _BLUFFING):
        raising, action = max(raises)
        # Each further raise relies more on the guess at rivals' cards, so it must promise more.
        doubt = _DOUBT * min(spot.raises, 3) * action.amount * (view.limit != "fixed")
        if raising - doubt > max(staying, 0):
            if chance * (spot.rivals + 1) > 1:
                return Advice(action, "value", percent)
            return Advice(action, "bluff")
    if not spot.to_call:
        return Advice(spot.stay(), "free", percent)
    price = percent | {"needed": round(100 * spot.pot_odds)}
    # Later rounds can outweigh the price, and then the two figures would explain nothing.
    if staying > 0:
        fair = chance >= spot.pot_odds
        return Advice(spot.stay(), "good-price", price) if fair else Advice(spot.stay(), "best")
    if chance < spot.pot_odds and spot.give_up().verb == "fold":
        return Advice(spot.give_up(), "bad-price", price)
    return Advice(spot.give_up(), "best")
