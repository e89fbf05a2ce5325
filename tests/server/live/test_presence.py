from cardtable.server.live.presence import Attendance, Presence
from cardtable.store.interface import NodePresence, People


def test_a_token_keeps_a_seat_present_for_a_minute():
    presence = Presence()
    presence.use(1, now=100)
    assert (presence.attendance(159).present, presence.attendance(160).present) == ({1}, set())
    assert presence.next_lapse(100) == 160


def test_people_who_have_left_the_table_are_forgotten():
    presence = Presence()
    for player in (1, 2):
        presence.use(player, now=100)
        presence.connect(player)
        presence.disconnect(player, now=101)
    presence.forget_all_but({2})
    assert presence.own(watching=False) == People(used={2: 100}, dropped={2: 101})


def test_a_seat_is_present_until_its_last_socket_closes():
    presence = Presence()
    presence.connect(1)
    presence.connect(1)
    presence.disconnect(1, now=5)
    assert presence.attendance(0) == Attendance(present={1}, here={1})
    presence.disconnect(1, now=9)
    assert presence.attendance(0) == Attendance(dropped={1})
    assert presence.last_seen({1}) == {1: 9}


def test_a_socket_at_another_node_keeps_a_seat_present_until_that_nodes_lease_lapses():
    presence, people = Presence(), People(sockets=frozenset({1}))
    presence.connect(1)
    presence.disconnect(1, now=5)
    presence.other_nodes = [NodePresence(7, people)]
    assert presence.attendance(100) == Attendance(present={1}, elsewhere={1})
    assert presence.last_seen({1}) == {}
    presence.other_nodes = [NodePresence(7, people, lapsed=104)]
    assert presence.attendance(105) == Attendance(dropped={1})
    assert presence.last_seen({1}) == {1: 104}


def test_a_token_used_at_a_dead_node_counts_as_presence_but_runs_no_clock():
    presence = Presence()
    presence.connect(1)
    presence.disconnect(1, now=90)
    presence.other_nodes = [NodePresence(7, People(used={1: 100}), lapsed=104)]
    assert presence.attendance(159) == Attendance(present={1})
    assert presence.next_lapse(105) == 160


def test_the_node_with_the_longest_seated_persons_socket_leads():
    presence = Presence()
    presence.connect(2)
    first = People(sockets=frozenset({1}))
    for other, seated, leads in [
        (NodePresence(7, first), {1, 2}, False),
        (NodePresence(7, first), {2}, True),
        (NodePresence(7, first, lapsed=1), {1, 2}, True),
        (NodePresence(7, People(used={1: 0})), {1, 2}, True),
        (NodePresence(7, People(sockets=frozenset({2}))), {2}, False),
    ]:
        presence.other_nodes = [other]
        assert presence.leads(9, seated, now=1) is leads
