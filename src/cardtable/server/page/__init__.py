"""Turns the files under `web` into the few bundles that a browser fetches."""
