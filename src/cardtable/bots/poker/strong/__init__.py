"""The strong bot of the flop games: its equity against the ranges that the betting leaves."""

from cardtable.bots.poker.strong.decide import advise

__all__ = ["advise"]
