"""The arena: bots play each deck from every seat, so that the luck of the cards cancels out.

`lineup` checks who plays what. A `dealer` plays one deck in every seating, with each user's bot a
`guest` in a process of its own. `run` shares the decks among `processes`, and `results` adds up.
"""
