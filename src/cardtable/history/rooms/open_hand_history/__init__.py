"""Open Hand History: JSON objects one after another, each under `ohh`."""

from cardtable.history.rooms.open_hand_history.reader import HAND_START, read

__all__ = ["HAND_START", "read"]
