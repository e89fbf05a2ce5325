"""The `cardtable` command. Results go to standard output and messages to standard error.

Exit status 0 is success, 1 a fault in the input and 2 a wrong call.
"""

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


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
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
