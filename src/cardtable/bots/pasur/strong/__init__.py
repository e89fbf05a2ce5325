"""The `strong` Pasur player, which plays each move out on guessed deals."""
