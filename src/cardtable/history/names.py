"""The players' names, as a caller gives them to a writer."""

from collections.abc import Sequence


def check_names(names: object) -> None:
    """Raise `ValueError` unless `names` is `None`, or a sequence of texts and `None`s."""
    if names is None:
        return
    if isinstance(names, str | bytes) or not isinstance(names, Sequence):
        raise ValueError(f"names must be a sequence, one a seat, not {names!r:.40}")
    for name in names:
        if not isinstance(name, str | None):
            raise ValueError(f"names must each be a text or None, not {name!r:.40}")
