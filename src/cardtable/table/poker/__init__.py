"""Poker tables: cash games, tournaments, mixes of games and the ledger."""
