"""Hand histories: replay files by the engine's rules, and write hands to them.

`replay` and `replay_text` yield a `Replay` for each hand, and `story` tells one in English.
`hand_text` writes a poker hand as PHH. `match_text` writes a hand of any other game as a line of
JSON. `convert` writes a replayed poker hand in another format.

Inside the package, `files` reads the text, `match_lines` handles the JSON lines, `phh` handles PHH,
`rooms` handles other rooms' formats, and `receipts` checks the receipt of a deal.
"""

from cardtable.history.converting import convert
from cardtable.history.fault import Fault
from cardtable.history.match_lines import match_text
from cardtable.history.narration import story
from cardtable.history.phh.writer import hand_text
from cardtable.history.replaying import Replay, replay, replay_text

__all__ = [
    "Fault",
    "Replay",
    "convert",
    "hand_text",
    "match_text",
    "replay",
    "replay_text",
    "story",
]
