"""Trains the blueprint of the `expert` bot: `python -m cardtable.fast.training`."""
