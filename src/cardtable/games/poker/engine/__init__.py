"""The poker engine."""
