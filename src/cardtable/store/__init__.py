"""The journal: the durable truth of every table."""
