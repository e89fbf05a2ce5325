"""Other rooms' hand histories.

A reader only translates: it turns its room's words into a `LoggedHand`. `translation` makes that a
hand for the engine to replay, and `payment` compares the engine's result with what the room paid.
`formats` tells the files apart.
"""
