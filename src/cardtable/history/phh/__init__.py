"""PHH, the open format for poker hands: reading it, replaying it and writing it."""
