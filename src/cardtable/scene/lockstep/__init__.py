"""Lockstep: peers that share a room code run the same game, and exchange only intents."""

from cardtable.scene.lockstep.peer import Refused
from cardtable.scene.lockstep.polling import Lockstep
from cardtable.scene.lockstep.transport import Transport, WebSocketTransport

__all__ = ["Lockstep", "Refused", "Transport", "WebSocketTransport"]
