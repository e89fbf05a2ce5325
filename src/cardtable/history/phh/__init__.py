"""PHH, the open format for poker hands: reading it, replaying it and writing it.

`splitting` cuts a file into hands, and `toml_reader` reads their TOML. `fields` checks one hand,
and `actions` parses its actions. `replayed_hand` feeds those to the poker engine, one at a time
from a `cursor`. `writer` writes a finished hand.
"""
