"""How bots play Hokm: choosing trump, building a hand in the draw, counting, and playing."""
