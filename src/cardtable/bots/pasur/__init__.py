"""How bots play Pasur."""
