"""One moment of a table as JSON, for many sockets: what they share is encoded once.

The result is `TableSnapshot.seen_by`, joined from three objects that have no key in common.
"""

from collections.abc import Callable
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from cardtable.core.hand import View
from cardtable.server.wire import encode
from cardtable.table.snapshot import TableSnapshot


class Render:
    def __init__(self, snapshot: TableSnapshot) -> None:
        self.snapshot = snapshot
        self._shared = b""
        self._over_view: dict[str, Any] = {}

    def table(
        self, view: View | None, own: dict[str, Any], cards: Callable[[object], bytes] = encode
    ) -> Raw:
        """The table from a viewer's `TableSnapshot.parts`. `cards` encodes the view."""
        if not self._shared:
            shared = dict(self.snapshot.shared)
            if view:
                names = zip(view.__struct_fields__, view.__struct_encode_fields__, strict=True)
                self._over_view = {name: shared.pop(key) for name, key in names if key in shared}
            self._shared = encode(shared)[1:-1]
        start = b"{"
        if view:
            seen = cards(replace(view, events=(), **self._over_view))
            start = seen.replace(b',"events":[]', b"", 1)[:-1] + b","
        return Raw(b"%b%b,%b" % (start, self._shared, encode(own)[1:]))
