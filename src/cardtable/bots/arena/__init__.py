"""The arena: bots play each deck from every seat, so that the luck of the cards cancels out.

`lineup` checks who plays what. `dealer` plays one deck in every seating, and `user_bot` runs each
user's bot in a process of its own. `run` shares the decks among the child processes of `processes`,
and `results` adds up the scores.
"""
