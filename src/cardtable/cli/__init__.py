"""The `cardtable` command. Results go to standard output and messages to standard error.

Exit status 0 is success, 1 a fault in the input and 2 a wrong call.
"""

import io
import re
import sys
from collections.abc import Iterator

import click

from cardtable.cli.arena import arena
from cardtable.cli.backup import backup
from cardtable.cli.convert import convert
from cardtable.cli.deal import deal
from cardtable.cli.equity import equity
from cardtable.cli.migrate import migrate
from cardtable.cli.pass_links import host_link, owner_link
from cardtable.cli.plan import plan
from cardtable.cli.relay import relay
from cardtable.cli.replay import replay
from cardtable.cli.review import review
from cardtable.cli.serve import serve
from cardtable.cli.stats import stats
from cardtable.cli.verify import verify

_DATABASE_URL = re.compile(r"postgres[\w+]*:/", re.IGNORECASE)


def _quotable(command: click.Command | None, args: list[str]) -> Iterator[str]:
    """Yield the arguments that an error might quote: all but those taken as a database's URL."""
    options = [p for p in command.params if isinstance(p, click.Option)] if command else []
    valued = {name for option in options if not option.is_flag for name in option.opts}
    words = iter(args[:-1] if command is migrate and len(args) > 2 else args)
    for word in words:
        value = next(words, "") if word in valued else word
        if word == "--":
            yield from words
        elif word.partition("=")[0] not in valued & {"--database"}:
            yield value


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        command = self.get_command(ctx, args[0]) if args else None
        if any(map(_DATABASE_URL.search, _quotable(command, args))):
            raise click.UsageError(
                "a database's URL follows `serve --database`, or `migrate SOURCE`, and an option "
                "before it needs its own value. To back a database up, use pg_dump"
            )
        return super().parse_args(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardtable")
def main() -> None:
    """A card room for friends, and the engine under it."""
    # Windows gives a file or a pipe its old code page, which cannot hold everybody's name.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


main.add_command(relay)
main.add_command(serve)
main.add_command(host_link)
main.add_command(owner_link)
main.add_command(backup)
main.add_command(migrate)
main.add_command(equity)
main.add_command(plan)
main.add_command(deal)
main.add_command(replay)
main.add_command(convert)
main.add_command(stats)
main.add_command(review)
main.add_command(verify)
main.add_command(arena)
