"""What every game shares: cards, the shuffle, seats, the layout and the shape of a hand."""
