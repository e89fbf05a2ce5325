"""One moment of a table as JSON, for many sockets: what they share is encoded once.

The result is `Outlook.seen_by`, joined from three objects that have no key in common.
"""

from collections.abc import Callable
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from cardtable.core.hand import View
from cardtable.server.wire import encode
from cardtable.table.snapshot import Outlook


class Render:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._shared = b""
        self._over_view: dict[str, Any] = {}

    def table(
        self, view: View | None, own: dict[str, Any], cards: Callable[[object], bytes] = encode
    ) -> Raw:
        """The table from a viewer's `Outlook.parts`. `cards` encodes the view, where cards are."""
        if not self._shared:
            shared = dict(self.outlook.shared)
            if view:
                names = zip(view.__struct_fields__, view.__struct_encode_fields__, strict=True)
                self._over_view = {name: shared.pop(key) for name, key in names if key in shared}
            self._shared = encode(shared)[1:-1]
        start = b"{"
        if view:
            seen = cards(replace(view, events=(), **self._over_view))
            start = seen.replace(b',"events":[]', b"", 1)[:-1] + b","
        return Raw(b"%b%b,%b" % (start, self._shared, encode(own)[1:]))
