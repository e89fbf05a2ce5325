from cardtable.server.presence import Presence


def test_a_token_keeps_a_seat_present_for_a_minute():
    presence = Presence()
    presence.use(1, now=100)
    assert (presence.present(159), presence.present(160)) == ({1}, set())
    assert presence.next_lapse(100) == 160


def test_a_seat_is_present_until_its_last_socket_closes():
    presence = Presence()
    presence.connect(1)
    presence.connect(1)
    presence.disconnect(1, now=5)
    assert (presence.present(0), presence.dropped()) == ({1}, set())
    presence.disconnect(1, now=9)
    assert (presence.present(0), presence.dropped()) == (set(), {1})
    assert presence.last_seen(1) == 9
