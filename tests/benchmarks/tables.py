"""The campaigns that are timed."""

import socket
from contextlib import contextmanager, suppress
from threading import Thread

from tests.server import RemoteGame

PLAYERS = ("Sam", "Priya", "Jonas", "Mei", "Tom", "Ada")
SHEET = {
    "level": 4,
    "max_hp": 26,
    "ac": 19,
    "abilities": {"str": 17, "dex": 14, "con": 16},
    "saves": {"fortitude": 7, "reflex": 4, "will": 2},
    "weapons": [{"name": "Longsword", "bonus": "+9", "damage": "1d8+5", "threat": 19}],
}
# A sheet, a light hit and a heavy one: in Cinematic, enough for two wounds.
SYSTEMS = {
    "cinematic": (SHEET, 5, 17),
    "esaene": ({"max_vitality": 30, "abilities": {"con": 14}}, 5, 18),
    "freehold": ({"level": 4, "max_hp": 26}, 5, 17),
}
USUAL = ({}, 1, 4)


class Fight(RemoteGame):
    """Six players' characters and enough foes to make up `creatures`, in a combat's first round."""

    def __init__(self, server, token, creatures, system="cinematic", prepare=None, sheet=None):
        super().__init__(server, token, system)
        usual, self.light, self.heavy = SYSTEMS.get(system, USUAL)
        self.sheet = sheet = sheet or usual
        self.name = f"{system}, {creatures}"
        self.seats = [self.seat(name) for name in PLAYERS]
        self.pcs = [
            self.add("pc", f"Hero of {name}", seat, **sheet)
            for name, seat in zip(PLAYERS, self.seats, strict=True)
        ]
        self.do("start_session")
        if prepare:
            prepare(self)
        if foes := creatures - len(self.pcs):
            self.do("add_character", kind="foe", name="Hobgoblin", count=foes, sheet=sheet)
        self.do("start_combat", share_rolls=False)
        # A full log, and the others hurt.
        for pc in self.pcs[1:]:
            self.do("damage", targets=[pc], amount=self.heavy)
        for _ in range(25):
            self.do("next_turn")

    def cookies_of(self, seat):
        return {f"woundtrack_seat_{self.id}": seat["token"]}

    @contextmanager
    def watched(self, server, cookies):
        """With a stream open, so that the server renders for it, as in play."""
        jar = "; ".join(f"{name}={value}" for name, value in cookies.items())
        with socket.create_connection(("127.0.0.1", server.port)) as link:
            head = f"GET {self.path}stream HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {jar}\r\n\r\n"
            link.sendall(head.encode())
            assert link.recv(12).endswith(b"200")
            reader = Thread(target=_drain, args=[link])
            reader.start()
            try:
                yield
            finally:
                link.shutdown(socket.SHUT_RDWR)
                reader.join()


def _drain(link):
    with suppress(OSError):
        while link.recv(65_536):
            pass
