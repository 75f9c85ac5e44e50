from dataclasses import dataclass
from typing import Literal, cast

Role = Literal["gm", "player", "screen"]


@dataclass(frozen=True, slots=True)
class Viewer:
    """Someone at the table. `id` is a GM's account or a player's record."""

    role: Role
    id: int = 0
    name: str = ""

    @classmethod
    def from_key(cls, key: str, name: str = "") -> "Viewer":
        role, _, number = key.partition(":")
        return cls(cast(Role, role), int(number), name)

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    @property
    def player_id(self) -> int | None:
        return self.id if self.role == "player" else None

    @property
    def key(self) -> str:
        return f"{self.role}:{self.id}"


SCREEN = Viewer("screen")
# Seats the people who scan the invitation, so that their arrival is nobody's own entry to undo.
DOORKEEPER = Viewer("gm", 0, "Invitation")
