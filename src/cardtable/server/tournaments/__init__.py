"""A room's tournaments: `registry` finds them, and a `conductor` runs each that is being played."""
