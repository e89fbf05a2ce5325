"""The log's word on a failing journal. Every table and request meets it, and one line is enough."""

import logging
import time
from functools import lru_cache

from cardtable.store.interface import StoreError

AGAIN_SECONDS = 30

log = logging.getLogger(__name__)


def log_outage(error: StoreError) -> None:
    _once(str(error), period=time.monotonic() // AGAIN_SECONDS)


@lru_cache(maxsize=16)
def _once(cause: str, period: float) -> None:
    log.warning("the journal failed: %s", cause)
