"""`cardtable review`, and the routes that review a hand."""

import json

from click.testing import CliRunner

from cardtable.cli import main
from tests.fuzz.surface import playing
from tests.history.hands import WALK, phh

FOLDS_ACES = phh("d dh p1 KsKh, d dh p2 QsQh, d dh p3 AsAh, p3 f, p1 f", players=["A", "B", "C"])


def review(tmp_path, text, *words):
    (tmp_path / "a.phhs").write_text(text)
    return CliRunner().invoke(
        main, ["review", str(tmp_path / "a.phhs"), *words], catch_exceptions=False
    )


def test_the_largest_difference_is_listed_as_a_bots_opinion(tmp_path):
    trash = FOLDS_ACES.replace("AsAh", "7s2h")
    result = review(tmp_path, f"[1]\n{trash}[2]\n{FOLDS_ACES}", "--player", "C")
    assert "a bot's opinion" in result.stdout
    assert (
        "hand 2: As Ah before the flop, pot 3, 2 to call\n  played  fold\n  expert  raise"
        in result.stdout
    )
    assert "hand 1" not in result.stdout


def test_other_players_cards_change_nothing(tmp_path):
    texts = FOLDS_ACES, FOLDS_ACES.replace("KsKh", "AdAc").replace("QsQh", "????")
    first, second = (review(tmp_path, text, "--player", "C", "--json").stdout for text in texts)
    assert json.loads(first)["potOdds"] == 0.4
    assert first == second


def test_an_unknown_player_or_unknown_cards_are_told(tmp_path):
    assert "there are A, B, C" in review(tmp_path, FOLDS_ACES, "--player", "D").stderr
    hidden = review(tmp_path, FOLDS_ACES.replace("AsAh", "????"), "--player", "C")
    assert (hidden.exit_code, "gives that player's cards" in hidden.stderr) == (1, True)


def test_the_room_reviews_a_files_hand_and_only_the_viewers_own_at_a_table(server):
    (first,) = server.http.post("/api/replay/review?seat=2", content=phh(WALK)).json()["decisions"]
    assert (first["taken"], first["agreement"], first["after"]) == ("fold", 0, 0)
    table = playing(server, "holdem")
    folder = table.tokens[table.view()["toAct"]]
    table.act("fold")
    counts = [
        len(table.request("GET", "/hands/1/review", token).json()["decisions"])
        for token in (folder, None)
    ]
    assert counts == [1, 0]
