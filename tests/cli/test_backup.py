import pytest
from click.testing import CliRunner

from cardtable.cli import main
from tests.room import Server


def backup(target, data):
    return CliRunner().invoke(main, ["backup", str(target), "--data", str(data)])


def test_a_backup_of_an_open_room_serves_its_tables_as_they_were(server, tmp_path):
    table = server.table(turnSeconds=0)
    token, _ = table.join("a"), table.join("b")
    table.start()
    table.act("raise 9")
    then = table.view(token)
    restored = Server(tmp_path)
    restored.data.mkdir()
    target = restored.data / "cardtable.sqlite3"
    assert backup(target, server.data).exit_code == 0
    assert list(restored.data.iterdir()) == [target]
    assert target.stat().st_mode & 0o077 == 0
    table.act("call")
    table.server = restored.start()
    try:
        keys = ("turn", "cards", "bets", "stacks")
        assert [table.view(token)[key] for key in keys] == [then[key] for key in keys]
        table.act("fold")
    finally:
        restored.stop()


@pytest.mark.parametrize(
    ("target", "data", "reason"),
    [
        ("cardtable.sqlite3", ".", "never overwrites"),
        ("copy", "nowhere", "there is no journal at"),
        ("nowhere/copy", ".", "No such file or directory"),
        ("copy", ".", "not a database"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_changes_nothing(tmp_path, target, data, reason):
    (tmp_path / "cardtable.sqlite3").write_text("notes " * 50)
    result = backup(tmp_path / target, tmp_path / data)
    assert result.exit_code == 1
    assert reason in result.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["notes " * 50]


def test_a_room_on_postgresql_is_sent_to_pg_dump_without_its_password(tmp_path, monkeypatch):
    url = "postgresql://host:sesame@127.0.0.1/cards"
    by_option = backup(tmp_path / "copy", url)
    monkeypatch.setenv("CARDTABLE_DATABASE", url)
    for status, ran in ((2, by_option), (1, backup(tmp_path / "copy", tmp_path))):
        assert ran.exit_code == status
        assert "pg_dump" in ran.stderr
        assert "sesame" not in ran.output
