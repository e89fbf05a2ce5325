"""`cardtable relay`: put lockstep peers' intents in one order."""

from contextlib import suppress

import click


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True)
@click.option("--lan", is_flag=True, help="Let peers on other computers in.")
def relay(port: int, lan: bool) -> None:
    """Run a relay for scenes played in lockstep."""
    import asyncio

    from cardtable.scene.lockstep.relay import open_relay

    async def run() -> None:
        try:
            server = await open_relay("0.0.0.0" if lan else "127.0.0.1", port)
        except OSError as error:
            message = f"port {port} cannot be opened ({error.strerror}): choose another with --port"
            raise click.ClickException(message) from None
        [listener] = server.sockets
        click.echo(f"The relay is open at ws://127.0.0.1:{listener.getsockname()[1]}")
        who = "Anyone on this network" if lan else "Only this computer"
        click.echo(f"{who} can join. Each path is a table. Ctrl-C closes the relay.", err=True)
        await server.serve_forever()

    with suppress(KeyboardInterrupt):
        asyncio.run(run())
