"""A database's URL in the wrong place is refused before any message can quote its password."""

import pytest
from click.testing import CliRunner

from cardtable.cli import main

CALLS = [
    "serve {}",
    "serve --data {}",
    "serve --workers --database={}",
    "serve --port --database {}",
    "serve --password --database {}",
    "serve -- --database={}",
    "migrate {} folder",
    "migrate {0} {0}",
    "backup copy --data {}",
    "backup --database={}",
    "{} --database",
]


@pytest.mark.parametrize("scheme", ["postgresql://", "postgres:/", "PostgreSQL+psycopg://"])
@pytest.mark.parametrize("call", CALLS)
def test_a_misplaced_url_is_not_quoted(call, scheme):
    ran = CliRunner().invoke(main, call.format(f"{scheme}cards:sesame@127.0.0.1/cards").split())
    assert (ran.exit_code, "follows `serve --database`" in ran.stderr) == (2, True)
    assert "sesame" not in ran.output


@pytest.mark.parametrize("call", ["serve --lan --database={} -h", "serve --database {} -h"])
def test_a_url_in_its_place_is_let_through(call):
    assert CliRunner().invoke(main, call.format("postgresql:///cards").split()).exit_code == 0
