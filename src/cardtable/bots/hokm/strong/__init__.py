"""The `strong` Hokm player, which plays each choice out on guessed deals."""
