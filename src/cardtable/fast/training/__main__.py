"""The command that rebuilds the blueprint."""

from pathlib import Path

import click

from cardtable.bots.poker.expert import blueprint
from cardtable.fast.training.push_or_fold import equities
from cardtable.fast.training.trainer import Trainer

_SHIPPED_ROUNDS, _SHIPPED_SEED = 200, 1
_ROUNDS_A_SAVE = 5
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option(
    "--rounds", type=click.IntRange(1), default=_SHIPPED_ROUNDS, help="Train up to these."
)
@click.option("--seed", type=click.IntRange(0, 2**32), default=_SHIPPED_SEED)
@click.option("--progress", type=_FILE, default="build/training.npz", help="Resume from here.")
@click.option("--output", type=_FILE, default=blueprint.PATH, help="Write the blueprint here.")
def main(rounds: int, seed: int, progress: Path, output: Path) -> None:
    """Train the expert's blueprint. Stop it at any time, and run it again to go on."""
    try:
        progress.parent.mkdir(parents=True, exist_ok=True)
        trainer = Trainer.resume(progress) if progress.exists() else Trainer(seed, equities())
        if trainer.seed != seed or trainer.rounds > rounds:
            had = f"{trainer.rounds} rounds of seed {trainer.seed}"
            raise ValueError(f"{progress} holds {had}: name another file with --progress")
        while trainer.rounds < rounds:
            trainer.play_round()
            if trainer.rounds % _ROUNDS_A_SAVE == 0 or trainer.rounds == rounds:
                trainer.save(progress)
                click.echo(f"round {trainer.rounds} of {rounds}", err=True)
        trainer.blueprint().save(output)
    except (OSError, ValueError) as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Wrote {output}: {output.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
