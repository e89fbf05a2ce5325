"""The operating-system side of a room: its ports, its processes and their memory."""
