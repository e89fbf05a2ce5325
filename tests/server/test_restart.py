import time


def test_a_killed_room_resumes_in_mid_hand_and_still_knows_a_repeat(start_server):
    server = start_server()
    table = server.table(turnSeconds=0)
    tokens = [table.join(name) for name in "abc"]
    table.start()
    turn = table.view()["turn"]
    table.act("raise 9")
    before = [table.view(token) for token in tokens]
    server.kill()
    server.start()
    assert table.post("/actions", {"turn": turn, "action": "raise 9"}, tokens[2]).status_code == 200
    for token in tokens:
        table.view(token)
    assert [table.view(token) for token in tokens] == before


def test_downtime_folds_nobody(start_server):
    server = start_server()
    table = server.table(turnSeconds=3)
    tokens = [table.join(name) for name in "ab"]
    table.start()
    turn = table.view()["turn"]
    server.kill()
    time.sleep(3)
    server.start()
    view = table.view(tokens[0])
    assert view["turn"] == turn
    assert view["clock"]["left"] > 1
