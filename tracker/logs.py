import logging
import re

# A token is numbers and a signature, joined by dots; see tracker.tokens.
_TOKEN = re.compile(r"(?:\d+\.)+[\w-]{43}")


class HideTokens(logging.Filter):
    """Links are keys, so none goes into a log."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = _TOKEN.sub("[token]", record.getMessage()), None
        return True
