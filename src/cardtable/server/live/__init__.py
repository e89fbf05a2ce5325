"""Tables in play: their commands, their timers, their people and the other nodes."""
