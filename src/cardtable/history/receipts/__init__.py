"""Checking a deal from its receipt, with nothing but the receipt.

`form` reads the receipt, and `order` works out where each card must have come from. `cards` checks
the openings, `seed` checks the secret and the nonces, and `verdict` runs all the checks and says
what is proved.
"""

from cardtable.history.receipts.form import MOST_BYTES, Receipt, ReceiptError, parse
from cardtable.history.receipts.verdict import Verdict, verify

__all__ = ["MOST_BYTES", "Receipt", "ReceiptError", "Verdict", "parse", "verify"]
