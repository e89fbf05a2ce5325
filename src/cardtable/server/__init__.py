"""The card room: routes, sockets, the live tables and the page."""
