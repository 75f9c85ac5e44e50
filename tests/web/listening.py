"""A browser on the real server, and its stream, read as an EventSource reads it."""

import re
import time
from contextlib import contextmanager
from dataclasses import dataclass

import httpx

PATIENCE = 30


@dataclass
class Event:
    name: str
    id: str | None
    data: str


@contextmanager
def browser(server, link=None):
    with httpx.Client(base_url=server.address, trust_env=False, timeout=PATIENCE) as client:
        if link:
            assert client.get(link, follow_redirects=True).status_code == 200
        yield client


def press(client, path, **fields):
    """Send a form or a button of a page that this browser has open."""
    return client.post(
        path, data=fields, headers={"X-CSRFToken": client.cookies["woundtrack_csrf"]}
    )


@contextmanager
def listening(client, game, query="", patience=PATIENCE):
    with client.stream("GET", f"{game.path}stream?{query}") as reply:
        assert reply.status_code == 200
        yield Stream(reply, patience)


class Stream:
    def __init__(self, reply, patience=PATIENCE):
        self.headers = reply.headers
        self.heard = []
        self._events = self._read(reply, patience)

    def until(self, wanted):
        """The next event that is `wanted`: a function of it, or text that its data holds."""
        for event in self._events:
            if wanted(event) if callable(wanted) else wanted in event.data:
                return event
        raise AssertionError(f"The stream ended after: {self.heard[-3:]}")

    def patch(self, revision=None):
        return self.until(lambda one: one.name == "patch" and revision in (None, int(one.id)))

    def ends(self):
        """False if it is still beating long after it should have ended."""
        try:
            list(self._events)
        except TimeoutError:
            return False
        return True

    def _read(self, reply, patience):
        deadline, unread, fields = time.monotonic() + patience, "", []
        for chunk in reply.iter_text():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Still waiting after: {self.heard[-3:]}")
            *lines, unread = re.split(r"\r\n|\r|\n", unread + chunk)
            for line in lines:
                if line:
                    name, _, value = line.partition(":")
                    fields.append((name, value.removeprefix(" ")))
                    continue
                data = "\n".join(value for name, value in fields if name == "data")
                self.heard.append(Event(dict(fields).get("event"), dict(fields).get("id"), data))
                fields = []
                yield self.heard[-1]
