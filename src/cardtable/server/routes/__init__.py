"""The HTTP routes and the WebSocket, and the checks that each request passes first."""
