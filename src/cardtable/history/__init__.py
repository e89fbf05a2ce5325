"""Hand histories: replay files by the engine's rules, and write hands to them.

Poker is PHH; every other game is a line of JSON, which `matches` writes and reads.

Reading PHH goes from `files` to `tables` (TOML) to a `record` (checked fields and `moves`). A
`recorded` hand is the poker engine fed by that record's `script`, through `dealt` and `shown`.
"""

from cardtable.history.fault import Fault
from cardtable.history.match_lines import match_text
from cardtable.history.narration import story
from cardtable.history.phh.writer import hand_text
from cardtable.history.replaying import Replay, replay, replay_text

__all__ = [
    "Fault",
    "Replay",
    "hand_text",
    "match_text",
    "replay",
    "replay_text",
    "story",
]
