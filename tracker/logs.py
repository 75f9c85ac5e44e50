import logging
import re

# A token is numbers and a signature, joined by dots; see tracker.tokens.
_SIGNATURE = re.compile(r"(?<=\d\.)[\w-]{43}")


class HideTokens(logging.Formatter):
    """Links are keys, so none goes into a log, whether in a message or in a traceback."""

    def format(self, record: logging.LogRecord) -> str:
        return _SIGNATURE.sub("[hidden]", super().format(record))
