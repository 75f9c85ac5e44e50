"""Django's sessions in the database, with a prepared query for the read that every action makes."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from rules.prepared import Prepared

_sessions = Prepared(lambda key: Session.objects.filter(session_key=key))


# The class's name salts the signature of every stored session.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        for session in _sessions(self.session_key or ""):
            if session.expire_date > timezone.now():
                return self.decode(session.session_data)
        return super().load()
