"""The players' names, as a caller gives them to a writer, and as a file gives them to us."""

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


def printable(text: str) -> str:
    """`text` without the control codes by which a file could steer a terminal."""
    return "".join(
        "\ufffd" if c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff" else c
        for c in text
    )
