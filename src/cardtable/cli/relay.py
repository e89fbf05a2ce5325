"""`cardtable relay`: put lockstep peers' intents in one order."""

import os
from contextlib import suppress

import click


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True)
@click.option("--lan", is_flag=True, help="Let peers on other computers in.")
def relay(port: int, lan: bool) -> None:
    """Run a relay for scenes played in lockstep."""
    import asyncio

    from cardtable.scene.lockstep.relay import open_relay
    from cardtable.server.process.network import lan_addresses

    async def run() -> None:
        try:
            server = await open_relay("0.0.0.0" if lan else "127.0.0.1", port)
        except OSError as error:
            # asyncio's own `strerror` is a whole sentence, with the address as a tuple.
            cause = os.strerror(error.errno or 0)
            message = f"port {port} cannot be opened ({cause}): choose another with --port"
            raise click.ClickException(message) from None
        [listener] = server.sockets
        opened = listener.getsockname()[1]
        click.echo(f"The relay is open at ws://127.0.0.1:{opened}")
        if not lan:
            click.echo("Only this computer can join. Add --lan to let others in.", err=True)
        elif nearby := [f"ws://{ip}:{opened}" for ip in lan_addresses()]:
            click.echo(f"Anyone on this network can join at {' or '.join(nearby)}")
        else:
            click.echo("This computer is on no network, so only it can join.", err=True)
        click.echo("Each path is a table. Ctrl-C closes the relay.", err=True)
        await server.serve_forever()

    with suppress(KeyboardInterrupt):
        asyncio.run(run())
