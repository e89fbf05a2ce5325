"""How bots play poker: reading the betting, judging the cards, and deciding."""
