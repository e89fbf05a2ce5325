"""The `cardtable` command. Results go to standard output and messages to standard error.

Exit status 0 is success, 1 a fault in the input and 2 a wrong call.
"""

import re

import click

from cardtable.cli.arena import arena
from cardtable.cli.backup import backup
from cardtable.cli.deal import deal
from cardtable.cli.equity import equity
from cardtable.cli.migrate import migrate
from cardtable.cli.plan import plan
from cardtable.cli.relay import relay
from cardtable.cli.replay import replay
from cardtable.cli.serve import serve
from cardtable.cli.verify import verify


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Anywhere else a message would quote it, password and all.
        for place, word in enumerate(args):
            expected = word.startswith("--database=") or args[place - 1] == "--database"
            is_target = args[0] == "migrate" and 1 < place == len(args) - 1
            if re.search("postgres(ql)?://", word) and not (expected or is_target):
                raise click.UsageError(
                    "a database's URL follows `serve --database`, or `migrate SOURCE`. "
                    "To back it up, use pg_dump"
                )
        return super().parse_args(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardtable")
def main() -> None:
    """A card room for friends, and the engine under it."""


main.add_command(relay)
main.add_command(serve)
main.add_command(backup)
main.add_command(migrate)
main.add_command(equity)
main.add_command(plan)
main.add_command(deal)
main.add_command(replay)
main.add_command(verify)
main.add_command(arena)
