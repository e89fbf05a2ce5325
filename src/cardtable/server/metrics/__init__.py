"""What the room counts and logs about itself."""
