"""The rules of a tournament that hold for one hand, one move or one round."""

import pytest

from cardtable.games import GAMES
from cardtable.table import play, seating, transfers
from cardtable.table.poker.prizes import icm
from cardtable.table.refusal import Refusal
from cardtable.tournament import reports
from cardtable.tournament.lobby import own_fields
from cardtable.tournament.standing import places
from tests.tournament.simulation import Simulation

POKER = [name for name, game in GAMES.items() if game.family == "poker"]


def seated(players, **settings):
    night = Simulation(players, **{"seats": 6, "stack": 1000} | settings)
    night.settle_down()
    return night


def deal(night, table):
    """Whether the table dealt."""
    hands = table.state.hands
    night.step(table, None)
    return table.state.hands > hands


def fold_out(night, table):
    night.step(table, lambda _, legal: legal[0])


def bust(night, table, *stacks):
    """Players with these stacks lose all in the table's next hand. Returns their numbers."""
    contest, players = transfers.contest_of(table), table.state.players
    losers = players[: len(stacks)]
    for loser, stack in zip(losers, stacks, strict=True):
        contest.stakes[loser.seat].stack = stack
    wanted = {loser.account for loser in losers}
    for attempt in range(200):
        trial = table.copy()
        trial.state.draw = type(trial.state.draw)(f"attempt {attempt}")
        assert deal(night, trial)
        night.step(trial, lambda player, legal: shove_or_call(player.account in wanted, legal))
        if {gone.entrant for gone in transfers.report(trial).departures} == wanted:
            night.tables[contest.number] = trial
            night.settle_down()
            return [loser.account for loser in losers]
    raise AssertionError("they won every time")


def shove_or_call(shoves, legal):
    return legal[-1] if shoves else next(a for a in legal if a.startswith(("call", "check")))


def remove(night, table, count):
    for player in table.state.players[:count]:
        night.command("host", "remove", player=player.account)
    night.settle_down()


def big_blind(table):
    return transfers.contest_of(table).positions.big


def after(seat, seats):
    return min(seats, key=lambda other: (other - seat - 1) % 6)


@pytest.mark.parametrize("seed", range(6))
def test_the_next_big_blind_moves_to_the_free_seat_that_the_big_blind_reaches_first(seed):
    night = seated(12, seed=seed)
    full, short = night.tables.values()
    for table in (full, short):
        deal(night, table)
    fold_out(night, short)
    remove(night, short, 2)
    assert (len(full.state.players), len(short.state.players)) == (6, 4), "not in mid-hand"
    mover = full.player_at(after(big_blind(full), range(6)))
    free = after(big_blind(short), set(range(6)) - {p.seat for p in short.state.players})
    fold_out(night, full)
    stack = transfers.report(full).stacks[mover.account]
    night.settle_down()
    assert short.player_at(free).name == mover.name
    assert transfers.report(short).stacks[mover.account] == stack
    assert deal(night, short)
    assert transfers.contest_of(short).positions.small != free


def test_the_final_table_is_a_new_one_and_waits_for_everybody():
    night = seated(7)
    one, two = night.tables.values()
    deal(night, two)
    remove(night, one, 1)
    final = night.tables[3]
    assert len(final.state.players) > 1
    assert not deal(night, final)
    fold_out(night, two)
    night.settle_down()
    assert (list(night.open_tables), len(final.state.players)) == ([3], 6)
    assert deal(night, final)


def test_of_those_who_bust_in_one_hand_more_chips_place_higher_and_equals_share():
    night = seated(5, buyIn=21, payouts=[40, 30, 20, 7, 3])
    short, one, other = bust(night, night.tables[1], 50, 80, 80)
    assert night.state.prizes == [43, 31, 21, 7, 3]
    assert places(night.state) == {short: (5, 3), one: (3, 14), other: (3, 14)}


def test_on_the_bubble_tables_deal_together_and_busts_count_as_one_hand():
    night = seated(10, buyIn=10, payouts=[20] + [10] * 8)
    [first] = bust(night, night.tables[1], 90)
    assert not deal(night, night.tables[1])
    assert places(night.state) == {}
    [second] = bust(night, night.tables[2], 40)
    assert places(night.state) == {first: (9, 10), second: (10, 0)}
    for _ in range(2):
        assert deal(night, night.tables[1])
        fold_out(night, night.tables[1])
        night.settle_down()


def test_those_who_leave_their_table_in_one_hand_are_placed_by_chips_and_stay_out():
    night = seated(5, lateLevels=1, reentries=1)
    table = night.tables[1]
    leavers = table.state.players[:2]
    for player, stack in zip(leavers, (1500, 500), strict=True):
        transfers.contest_of(table).stakes[player.seat].stack = stack
    assert deal(night, table)
    for player in leavers:
        seating.leave(table, player, "left")
    night.settle_down()
    entrants = [night.state.entrants[player.account] for player in leavers]
    assert all(own_fields(night.state, each)["leaving"] for each in entrants)
    fold_out(night, table)
    night.settle_down()
    assert night.state.out == [[entrants[1].id], [entrants[0].id]]
    assert not any(own_fields(night.state, each)["canReenter"] for each in entrants)


@pytest.mark.parametrize(
    ("stacks", "prizes", "shares"),
    [
        # Heads up, each has the second prize and a share of the difference.
        ([3000, 1000], [700, 300], [600, 400]),
        # The leader is first 1/2 of the time, second 2 * 1/4 * 2/3 = 1/3, and third 1/6.
        ([200, 100, 100], [600, 360, 240], [460, 370, 370]),
        ([200, 100, 100], [720, 480], [520, 340, 340]),
        ([100, 100, 100], [100], [34, 33, 33]),
        # Each is worth 2.8, and nobody gets all that the rounding leaves.
        ([100] * 5, [14], [3, 3, 3, 3, 2]),
    ],
)
def test_icm_gives_the_values_worked_by_hand(stacks, prizes, shares):
    assert icm(stacks, prizes) == shares


def test_a_deal_waits_for_the_open_hand_and_takes_everybodys_word():
    night = seated(2, stack=20, buyIn=500, payouts=[70, 30])
    state, table = night.state, night.tables[1]
    deal(night, table)
    folder = table.to_act.account
    night.command("host", "offer-deal")
    night.settle_down()
    assert state.offer.prizes is None
    fold_out(night, table)
    night.settle_down()
    night.pass_time(3)
    assert (state.offer.prizes, state.clock.spent) == ({folder: 450, 3 - folder: 550}, 0)
    assert not deal(night, table)
    night.command("P1", "answer-deal", offer=1)
    night.command("P2", "answer-deal", offer=1, ok=False)
    night.command("host", "offer-deal")
    night.settle_down()
    with pytest.raises(Refusal, match="not on offer"):
        night.command("P1", "answer-deal", offer=1)
    night.command("P2", "answer-deal", offer=2)
    assert state.status == "playing"
    night.command("P1", "answer-deal", offer=2)
    assert places(state) == {folder: (2, 450), 3 - folder: (1, 550)}


def test_a_break_lets_the_hand_end_and_the_next_level_counts_from_the_next_deal():
    levels = [{"blinds": [5, 10], "seconds": 3, "breakSeconds": 3}]
    night = seated(3, levels=[*levels, {"blinds": [10, 20], "ante": 2, "seconds": 60}])
    table = night.tables[1]
    deal(night, table)
    night.pass_time(4)
    night.settle_down()
    fold_out(night, table)
    assert sorted(transfers.report(table).stacks.values()) == [995, 1000, 1005]
    night.command("host", "add-time", seconds=2)
    for _ in range(5):
        assert not deal(night, table)
        night.pass_time(1)
        night.settle_down()
    assert deal(night, table)
    assert (table.settings.blinds, table.settings.ante) == ((10, 20), 2)


def test_the_clock_counts_no_time_across_a_change_of_node_or_a_gap():
    night = seated(2)
    for node, seconds in [("one", 1), ("one", 1), ("two", 2), ("two", 60), ("two", 1)]:
        night.now += seconds
        reports.keep_time(night.state, node, night.now)
    assert night.state.clock.spent == 2


@pytest.mark.parametrize("turn_seconds", [0, 30])
def test_a_table_of_absent_players_finishes_its_hands_by_itself(turn_seconds):
    night = seated(3, turnSeconds=turn_seconds, pace=1)
    table, nobody, began = night.tables[1], {play.CONDUCTOR}, {}
    while table.state.hands < 6:
        now = play.due(table, nobody)
        play.tick(table, nobody, f"secret {now}", now)
        began.setdefault(table.state.hands, now)
    assert all(player.sitting_out for player in table.state.players)
    assert began[6] - began[5] < play.ABSENT_SECONDS


def test_a_mix_changes_games_under_one_structure():
    night = seated(4, mix="rotation", games=["holdem", "stud", "omaha"], handsPerGame=1)
    table, games = night.tables[1], []
    for _ in range(4):
        assert deal(night, table)
        games.append(table.state.deal.game)
        fold_out(night, table)
    assert games == ["holdem", "stud", "omaha", "holdem"]
    assert sum(transfers.report(table).stacks.values()) == 4000


def test_a_reentry_buys_a_full_stack_and_a_new_place_until_entry_closes():
    night = seated(4, buyIn=10, lateLevels=1, reentries=1, payouts=[100])
    [again] = bust(night, night.tables[1], 50)
    night.command(f"P{again}", "reenter")
    with pytest.raises(Refusal, match="only when you are out"):
        night.command(f"P{again}", "reenter")
    night.command("host", "skip-level")
    night.settle_down()
    assert transfers.report(night.tables[1]).stacks[again] == 1000
    assert (night.state.prizes, places(night.state)) == ([50], {})
    with pytest.raises(Refusal, match="has closed"):
        night.enter()


@pytest.mark.parametrize("game", POKER)
@pytest.mark.parametrize("skipped", [0, 120])
def test_every_game_is_played_to_the_prizes_at_the_least_and_the_most_blinds(game, skipped):
    levels = [{"blinds": [0, 1], "seconds": 60, "ante": 3}]
    night = seated(5, game=game, seats=3, stack=10**9 if skipped else 9, buyIn=1, levels=levels)
    for _ in range(skipped):
        night.command("host", "skip-level")
    for _ in range(500):
        night.settle_down()
        for table in night.open_tables.values():
            night.step(table, lambda _, legal: legal[-1])
    assert sum(player.prize for player in night.state.result.players) == 5
