"""The events of one scene.

Every handler sees all events in one order: an event emitted from a handler waits until the current
one has reached everybody. A handler that raises keeps no event from the others.
"""

from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

Payload = Mapping[str, Any]
Handler = Callable[[Payload], object]


class EventBus:
    """Carries named events to their handlers, on the thread that emits them.

    >>> bus = EventBus()
    >>> stop = bus.on("deck.reset", print)
    >>> bus.emit("deck.reset", {"remaining": 52})
    {'remaining': 52}
    """

    def __init__(self) -> None:
        self._handlers: dict[str, dict[object, Handler]] = {}
        self._queue: deque[tuple[str, Payload]] = deque()
        self._taps: list[Callable[[str, Payload], object]] = []
        self._delivering = False

    def on(self, name: str, handler: Handler) -> Callable[[], None]:
        """Call `handler(payload)` for each event called `name`.

        Returns a function that unsubscribes the handler. Raises `ValueError` if `handler` is not
        callable.
        """
        if not callable(handler):
            raise ValueError(f"handler must be a function of the payload, not {handler!r:.40}")
        handlers, key = self._handlers.setdefault(name, {}), object()
        handlers[key] = handler

        def unsubscribe() -> None:
            handlers.pop(key, None)

        return unsubscribe

    def tap(self, listener: Callable[[str, Payload], object]) -> None:
        """Call `listener(name, payload)` for every event, before its handlers get it."""
        self._taps.append(listener)

    def emit(self, name: str, payload: Payload | None = None) -> None:
        """Deliver the event `name` to its handlers, and then any events that they emit.

        If handlers raise, the first error is raised here once everything has been delivered. Raises
        `ValueError` if `payload` is not a mapping.
        """
        if not isinstance(payload, Mapping | None):
            raise ValueError(f"the payload of {name} must be a mapping, not {payload!r:.40}")
        # A copy, because the sender may reuse its mapping while the event waits.
        self._queue.append((name, dict(payload or {})))
        if self._delivering:
            return
        self._delivering = True
        errors: list[Exception] = []
        try:
            while self._queue:
                errors += self._deliver(*self._queue.popleft())
        finally:
            self._delivering = False
        if errors:
            for later in errors[1:]:
                errors[0].add_note(f"A later handler raised {later!r}")
            raise errors[0]

    def _deliver(self, name: str, payload: Payload) -> list[Exception]:
        for listener in self._taps:
            listener(name, payload)
        errors = []
        handlers = self._handlers.get(name, {})
        for key, handler in list(handlers.items()):
            try:
                if key in handlers:
                    handler(payload)
            except Exception as error:
                errors.append(error)
        return errors
