"""What to tell people when the database fails."""

from django.db import InterfaceError, OperationalError

FAILURES = OperationalError, InterfaceError

_FULL = (
    "The server’s disk is full or failing, so that was not saved. Make room, then send it again."
)
_LOCKED = "The database is busy with something else, so that was not saved. Send it again."
_GONE = (
    "The database is not answering. This will mend itself when it is back; then send that again."
)
# By the start of SQLite's name for the error, or of PostgreSQL's code.
_CAUSES = {
    ("SQLITE_FULL", "SQLITE_IOERR", "53100", "58030"): _FULL,
    ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "40"): _LOCKED,
}


def explain(error: BaseException) -> str:
    cause = error.__cause__
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    return next((sentence for codes, sentence in _CAUSES.items() if code.startswith(codes)), _GONE)
