"""Hand histories."""

from cardtable.history.writing import phh_text

__all__ = ["phh_text"]
