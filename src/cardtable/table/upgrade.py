"""Bringing a checkpoint of an older format up to date, in memory. The next command stores it."""

from cardtable.table.facts import FORMAT, Checkpoint
from cardtable.table.match import Match
from cardtable.table.players import Player
from cardtable.table.poker.cash_game import CashGame
from cardtable.table.poker.ledger import Balance, Tally
from cardtable.table.poker.sit_and_go import SitAndGo
from cardtable.table.results import Outcome, Result


def upgrade(state: Checkpoint) -> list[Result]:
    """Change `state` in place, and return the results that format 1 had no place for."""
    state.format = FORMAT
    state.bot_level = next((p.bot for p in state.players if p.bot), state.bot_level)
    contest, results = state.contest, []
    if any(account.net for account in state.ledger):
        # Format 1 did not keep which poker game this was.
        players = [
            Outcome(account=-place, name=account.name, net=account.net)
            for place, account in enumerate(state.ledger, 1)
        ]
        results.append(Result(kind="cash", game="poker", players=players))
    if isinstance(contest, Match):
        contest.target = contest.settings.house["target"] if state.started else None
        if contest.finished and max(contest.scores) < (contest.target or 0):
            # The host has set the next match's target, and this one's is lost.
            contest.target = None
        contest.note_players(_last_dealt_in(state))
        state.first_hand = contest.sheet[0].hand if contest.sheet else max(state.hands, 1)
    else:
        _by_account(state, contest)
    return results


def _last_dealt_in(state: Checkpoint) -> list[Player]:
    """A match's seats may have changed hands since its last deal."""
    if (deal := state.deal) is None:
        return state.players
    seated = {player.id: player for player in state.players}
    return [
        seated.get(who) or Player(who, deal.names[seat] or "", seat)
        for seat, who in deal.players.items()
    ]


def _by_account(state: Checkpoint, cash: CashGame) -> None:
    """Format 1 went by name, and its ledger must read as it did."""
    seated = {player.name: player for player in state.players}
    for place, (name, (bought, stack)) in enumerate(cash.gone.items(), 1):
        cash.left[seated[name].account if name in seated else -place] = Balance(name, bought, stack)
    cash.gone = {}
    if isinstance(cash, SitAndGo):
        cash.stopped = state.ended
        if cash.entrants and not cash.finished:
            cash.field = {
                p.id: Outcome(account=p.id, name=p.name, bot=p.bot) for p in state.players
            }
    if state.hands and state.started:
        for account, line in cash.accounts(state.players).items():
            bot = seated[line.name].bot if line.name in seated else None
            cash.tallies[account] = Tally(line.name, bot, line.net)
