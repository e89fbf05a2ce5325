"""Writes a hand of hold'em or Omaha on one line."""

from collections.abc import Iterator
from itertools import count
from typing import Any

import msgspec

from cardtable.core.events import Event
from cardtable.games.poker.variants import VARIANTS
from cardtable.history.rooms.open_hand_history.reader import GAMES, LIMITS, POSTS
from cardtable.history.transcript import CannotHold, Transcript, with_chips_added

_GAMES = {game: name for name, game in GAMES.items()}
_LIMITS = {limit: name for name, limit in LIMITS.items()}
_ACTIONS = {
    **{str(kind): name for name, kind in POSTS.items()},
    **{kind: kind.capitalize() for kind in ("fold", "check", "call", "bet", "raise")},
    "deal": "Dealt Cards",
    "show": "Shows Cards",
    "reveal": "Shows Cards",
    "muck": "Mucks Cards",
}
_encode = msgspec.json.Encoder(decimal_format="number").encode


def text_of(hand: Transcript) -> str:
    if hand.game not in _GAMES:
        raise CannotHold(f"Open Hand History cannot hold {VARIANTS[hand.game].name}")
    stakes, (small, big) = hand.stakes, hand.blinds()
    antes = [event.amount for event in hand.whole.events if event.type == "ante"]
    fields = {
        "spec_version": "1.4.7",
        "site_name": "cardtable",
        "network_name": "cardtable",
        "internal_version": "1",
        "tournament": False,
        "game_number": str(hand.number),
        "start_date_utc": f"{hand.at:%Y-%m-%dT%H:%M:%S}Z",
        "table_name": hand.table or "cardtable",
        "game_type": _GAMES[hand.game],
        "bet_limit": {"bet_type": _LIMITS[stakes.limit], "bet_cap": 0},
        "table_size": max(hand.seat_numbers),
        "currency": "XXX",
        "dealer_seat": hand.seat_numbers[stakes.button],
        "small_blind_amount": hand.money(small),
        "big_blind_amount": hand.money(big),
        "ante_amount": hand.money(max(antes, default=0)),
        **({} if hand.hero is None else {"hero_player_id": hand.hero}),
        "flags": ["Run_It_Twice"] * any(e.type == "board" and e.amount for e in hand.events),
        "players": [
            {
                "id": seat,
                "seat": hand.seat_numbers[seat],
                "name": hand.names[seat] or f"p{seat + 1}",
                "starting_stack": hand.money(stakes.starting_stacks[seat]),
            }
            for seat in sorted(stakes.players, key=hand.seat_numbers.__getitem__)
        ],
        "rounds": _rounds(hand),
        "pots": list(_pots(hand)),
    }
    return _encode({"ohh": fields}).decode() + "\n"


def _rounds(hand: Transcript) -> list[dict[str, Any]]:
    rounds: list[dict[str, Any]] = [{"street": "Preflop", "cards": [], "actions": []}]
    showdown: dict[str, Any] = {"street": "Showdown", "cards": [], "actions": []}
    events = [*hand.posts(), *hand.events[len(hand.stakes.events) :]]
    for event, added, _ in with_chips_added(events):
        if event.type == "board":
            rounds.append({"street": event.detail.title(), "cards": _cards(event), "actions": []})
        elif event.type in _ACTIONS and (event.type != "deal" or _cards(event)):
            action: dict[str, Any] = {"player_id": event.seat, "action": _ACTIONS[event.type]}
            action |= {"amount": hand.money(added), "is_allin": event.detail == "all-in"}
            shown = event.type in ("show", "reveal", "muck")
            cards = {"cards": _cards(event)} if event.cards else {}
            (showdown if shown else rounds[-1])["actions"].append(action | cards)
    rounds += [showdown] * bool(showdown["actions"])
    numbers = count(1)
    for place, each in enumerate(rounds):
        each["id"] = place
        for action in each["actions"]:
            action["action_number"] = next(numbers)
    return rounds


def _pots(hand: Transcript) -> Iterator[dict[str, Any]]:
    raked = hand.raked_wins()
    for number in sorted({win.pot for win in hand.wins}):
        wins = [(win, rake) for win, rake in raked if win.pot == number]
        yield {
            "number": number,
            "amount": hand.money(sum(win.chips + rake for win, rake in wins)),
            "rake": hand.money(sum(rake for _, rake in wins)),
            "player_wins": [
                {
                    "player_id": win.seat,
                    "win_amount": hand.money(win.chips),
                    "contributed_rake": hand.money(rake),
                }
                for win, rake in wins
            ],
        }


def _cards(event: Event) -> list[str]:
    return [str(card) for card in event.cards if card]
