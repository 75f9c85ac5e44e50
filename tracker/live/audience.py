"""The open pages of one viewer, which all get the same bytes."""

import asyncio
import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from rules.viewer import Viewer
from tracker.screens import Fragment, Screen

# A stream this far behind is dropped. It reconnects, and gets the whole view instead.
MAX_BACKLOG = 50
_LINE_BREAK = re.compile(r"\r\n|\r|\n")


def event(name: str, data: str, revision: int | None = None) -> bytes:
    """Each line gets its own prefix, so that no text can end the event or start another."""
    lines = "".join(f"data: {line}\n" for line in _LINE_BREAK.split(data))
    number = "" if revision is None else f"id: {revision}\n"
    return f"event: {name}\n{number}{lines}\n".encode()


@dataclass(eq=False)
class Stream:
    # Asks the database afresh who this is; None once they are no longer let in.
    identify: Callable[[], Viewer | None]
    # The revision that its page already shows, and whether it wants every part of that page.
    revision: int = -1
    whole: bool = False
    opened: float = field(default_factory=time.monotonic)
    outbox: asyncio.Queue[bytes | None] = field(default_factory=asyncio.Queue)
    closed: bool = False

    def send(self, message: bytes) -> None:
        if self.outbox.qsize() >= MAX_BACKLOG:
            self.close()
        elif not self.closed:
            self.outbox.put_nowait(message)

    def close(self) -> None:
        self.closed = True
        while not self.outbox.empty():
            self.outbox.get_nowait()
        self.outbox.put_nowait(None)


class Press:
    """Renders a fragment once for all the audiences that are shown it alike."""

    def __init__(self) -> None:
        self._made: defaultdict[str, list[tuple[Fragment, str]]] = defaultdict(list)

    def render(self, screen: Screen, name: str) -> str:
        wanted, made = screen.fragments[name], self._made[name]
        for fragment, html in made:
            if fragment == wanted:
                return html
        made.append((wanted, screen.render(name)))
        return made[-1][1]


class Audience:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.streams: set[Stream] = set()
        # The hash of what was last sent for a fragment, if anything was.
        self._sent: dict[str, int] = {}

    def whole_view(self) -> bytes:
        screen = self.screen
        rendered = {name: screen.render(name) for name in screen.fragments}
        self._sent = {name: hash(html) for name, html in rendered.items()}
        return _patch(screen, rendered.values(), screen.lists)

    def lobby_view(self) -> bytes:
        """For a page that is at the current revision: only what no revision covers."""
        return _patch(self.screen, [self.screen.render(name) for name in self.screen.unrevised], {})

    def show(self, screen: Screen, press: Press) -> None:
        """Send what differs from the screen before."""
        before, self.screen = self.screen, screen
        for name in self._sent.keys() - screen.fragments.keys():
            del self._sent[name]
        changed = []
        for name, fragment in screen.fragments.items():
            if (old := before.fragments.get(name)) and old == fragment:
                # The new one then dies young, before the garbage collector has to look at it.
                screen.fragments[name] = old
                continue
            html = press.render(screen, name)
            shown = old and (self._sent.get(name) or hash(press.render(before, name)))
            self._sent[name] = hash(html)
            if self._sent[name] != shown:
                changed.append(html)
        lists = {
            name: _shortened(ids, before.lists[name])
            for name, ids in screen.lists.items()
            if ids != before.lists[name]
        }
        if changed or lists:
            self.send(_patch(screen, changed, lists))

    def send(self, message: bytes) -> None:
        for stream in self.streams:
            stream.send(message)


def _patch(screen: Screen, fragments: Iterable[str], lists: Mapping[str, list[str]]) -> bytes:
    html = [f"<template>{fragment}</template>" for fragment in fragments]
    html += [
        f'<template data-list="{name}">{" ".join(ids)}</template>' for name, ids in lists.items()
    ]
    return event("patch", "".join(html), screen.scene.campaign.revision)


def _shortened(ids: list[str], before: list[str]) -> list[str]:
    """A list that ends with how it began, as a log does, ends in a count of those: "e9 29"."""
    if before and before[0] in ids:
        start = ids.index(before[0])
        if ids[start:] == before[: len(ids) - start]:
            return [*ids[:start], str(len(ids) - start)]
    return ids
