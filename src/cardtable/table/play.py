"""The run of hands: dealing, deciding, and what the table does by itself when time passes."""

from collections.abc import Set

from cardtable.core.actions import IllegalAction, Misdeal
from cardtable.table import seating, transfers
from cardtable.table.facts import Deal, Move, News
from cardtable.table.players import Player
from cardtable.table.refusal import Refusal
from cardtable.table.table import Table, hand_of

BANK_REFILL_SECONDS = 2
CONDUCTOR = 0
"""Is among the `present` ids while a node runs the table's tournament. No player has this id."""
_DEALING_SECONDS = 1
ABSENT_SECONDS = 10
"""With the turn clock off, a tournament waits so long for a person who is not there."""


def start(table: Table, fill: str | None, seed: str, now: float) -> None:
    """Open play, for the first time or after an end, with `fill` bots in the empty seats.

    If a hand is dealt, `seed` becomes the secret of the one after it.
    """
    state = table.state
    if fill is not None:
        seating.choose_level(table, fill)
        for _ in range(seating.room_left(table)):
            seating.seat_bot(table, fill)
    state.ending = False
    if state.started and not state.ended:
        return
    if len(state.players) < (least := table.settings.sizes[0]):
        message = f"it takes {least} to play: wait for a friend or add a bot"
        raise Refusal("too-few-players", message, least=least)
    state.started, state.ended, state.began, state.rest = True, False, now, 0
    state.result, state.first_hand = None, state.hands + 1
    if state.contest.begin(state.players, table.announce):
        table.hand = state.deal = None
        for player in state.players:
            player.sitting_out, player.away, player.bank_used = False, player.covered, 0
    state.draw = state.draw.close(now)
    if can_deal(table, {player.id for player in state.players if not player.bot}):
        _deal(table, seed, now)


def decide(table: Table, player: Player, turn: int, action: str, now: float) -> None:
    """Play a seat's answer to a turn. A repeat of its last one changes nothing."""
    state = table.state
    if player.last and player.last[0] == turn and _words(player.last[1]) == _words(action):
        return
    if turn != state.turn:
        message = f"that answers turn {turn}, but the table is at turn {state.turn}"
        raise Refusal("stale-turn", message, turn=state.turn)
    if player is not table.to_act:
        raise Refusal("not-your-turn", "it is not your turn")
    if state.paused:
        raise Refusal("paused", "the host has paused the game")
    if table.is_blindfolded(player):
        raise Refusal("not-now", "the table plays this hand for you: you play from the next deal")
    was_away = player.away
    try:
        _move(table, Move(player.seat, " ".join(action.split()), now), alone=not was_away)
    except IllegalAction as error:
        raise Refusal("illegal-action", str(error), rule=error.rule, **error.details) from None
    if was_away:
        player.away = player.sitting_out = player.covered = False
        table.announce("sat-in", player)


def is_attended(table: Table, present: Set[int]) -> bool:
    """Whether any person is there. Nothing happens by itself at a table without one."""
    return CONDUCTOR in present or any(player.id in present for player in table.people)


def can_deal(table: Table, present: Set[int]) -> bool:
    """Whether enough can play, and a person who cares is there."""
    players, contest = table.state.players, table.state.contest
    watched = CONDUCTOR in present or any(p.id in present for p in contest.audience(players))
    return watched and bool(contest.ready(players))


def deadline(table: Table) -> float | None:
    """When the turn clock runs out, if it is running."""
    state, player, seconds = table.state, table.to_act, table.turn_seconds
    if not player or not seconds or state.paused or player.bot or table.moves_for(player):
        return None
    return state.since + seconds + state.extra


def due(table: Table, present: Set[int]) -> float | None:
    """When a bot moves, a clock runs out or the next hand is dealt; `None` to wait for people."""
    state, player, pace = table.state, table.to_act, table.settings.pace
    if not state.started or state.ended or state.paused or not is_attended(table, present):
        return None
    if player is None and _unseated(table):
        return state.since
    if player is None and state.contest.has_moves(state.players):
        return max(state.since + state.rest * pace, state.shown_until)
    if player is None:
        if not can_deal(table, present):
            return None
        rested = state.since + state.rest * pace + state.contest.hold(_ready(table))
        return max(rested, state.shown_until, _seed_ready_at(table))
    if table.hand and state.deal and (player.bot or table.moves_for(player)):
        # The pause varies with the turn alone, so that it says nothing of the cards.
        at_once = state.contest.plays_unwatched and not player.bot
        thinking = 0.3 if at_once else 0.8 + state.turn * 0.618 % 1
        watching = state.contest.pause(table.hand.view(None), first=not state.deal.actions)
        return state.since + (thinking + watching) * pace
    if state.contest.plays_unwatched and not table.turn_seconds and player.id not in present:
        return state.since + ABSENT_SECONDS
    return deadline(table)


def bot_to_act(table: Table) -> Player | None:
    """The bot that must be asked for the next move, if it is a bot's."""
    player = table.to_act
    return player if player and player.bot and not (player.leaving or table.state.paused) else None


def tick(table: Table, present: Set[int], seed: str, now: float) -> None:
    """Do what is due, unless that is a bot's move. `seed` is as for `start`."""
    when = due(table, present)
    if when is None or when > now or bot_to_act(table):
        return
    player = table.to_act
    if player is None or table.hand is None:
        if _unseated(table):
            seating.change_seats(table)
        elif table.state.contest.has_moves(table.state.players):
            transfers.make_moves(table)
        else:
            _deal(table, seed, now)
        return
    action = table.state.contest.absent_action(table.hand.view(player.seat), leaving=player.leaving)
    if not table.moves_for(player):
        player.away = player.sitting_out = True
        table.announce("timed-out", player)
    _move(table, Move(player.seat, action, now, by_player=False), alone=False)


def resume(table: Table, now: float) -> None:
    """Restart the turn clock after a time in which nobody could have played."""
    if deadline(table) is not None or (table.to_act and table.state.contest.counts_time):
        table.state.since = now


def _words(action: str) -> list[str]:
    return sorted(action.lower().split())


def _unseated(table: Table) -> bool:
    """Whether people still wait to come or go, as they do when their hand was void."""
    return bool(table.state.queue) or any(player.leaving for player in table.state.players)


def _ready(table: Table) -> list[Player]:
    return table.state.contest.ready(table.state.players)


def _seed_ready_at(table: Table) -> float:
    return table.state.draw.ready_at if table.gives_proofs else 0


def _deal(table: Table, next_secret: str, now: float) -> None:
    """Deal a hand, unless nonces may still come."""
    state, ready, first = table.state, _ready(table), table.state.deals
    # It is still open if the last hand was void.
    state.draw = state.draw.close(now)
    if now < _seed_ready_at(table):
        return
    if state.deal:
        state.contest.spend(
            min(now - state.since, state.rest * table.settings.pace + _DEALING_SECONDS)
        )
    mix, state.draw = state.draw.spend(next_secret)
    seed = mix.seed(state.code, state.hands + 1)
    if opening := state.contest.opening(seed, state.deals):
        cards, seat = opening
        name = next(player.name for player in ready if player.seat == seat)
        table.add_news(News("opening", seat, name, cards=tuple(map(str, cards))))
        state.deals += 1
    plan = state.contest.plan(ready, table.announce)
    dealt = {player.seat: player for player in ready if player.seat in plan.seats}
    names = [dealt[s].name if s in dealt else None for s in range(table.settings.seats)]
    ids = {seat: player.id for seat, player in dealt.items()}
    state.deal = Deal(plan.game, seed, state.deals, plan.options, ids, names, now)
    if table.gives_proofs:
        state.deal.draw, state.deal.first = mix, first
        for commitment in mix.withheld:
            table.add_news(News("withheld", commitment.seat, commitment.name))
    table.hand = None
    while table.hand is None:
        try:
            table.hand = hand_of(state.deal)
        except Misdeal:
            table.announce("misdeal")
            state.deal.number = state.deals = state.deals + 1
    for player in dealt.values():
        player.bank_used = max(player.bank_used - BANK_REFILL_SECONDS, 0)
    state.deals += 1
    state.hands += 1
    # A new number, so that nothing sent between hands can answer for cards not yet seen.
    state.turn += 1
    state.since, state.extra = now, 0
    _settle_if_over(table)


def _move(table: Table, move: Move, *, alone: bool) -> None:
    table.play(move, alone=alone)
    _settle_if_over(table)


def _settle_if_over(table: Table) -> None:
    state, hand = table.state, table.hand
    if hand is None or state.deal is None or hand.payoffs is None:
        return
    state.deal.over = True
    state.draw = state.draw.close(state.since)
    state.rest = state.contest.settle(hand.view(None), state.players, table.announce, state.hands)
    table.keep_record()
    seating.change_seats(table)
    if state.ending:
        table.end()
