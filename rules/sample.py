"""Playing a sample campaign through the real write path."""

from random import Random
from typing import Any

from rules import bestiary, campaigns, engine, store
from rules.journal import notes
from rules.journal.reader import Reader
from rules.system import System
from rules.table import Table
from rules.viewer import Viewer


class Script:
    """What a system's `play_sample` writes its evening with."""

    def __init__(self, gm: Viewer, system: System) -> None:
        self.gm = gm
        self.system = system
        # Seeded, so that every copy of the sample tells the same story.
        self.random = Random(system.key)

    def found(self, name: str) -> None:
        founding = {"name": name, "system": self.system.key}
        self.campaign = campaigns.found(self.gm.id, founding, self.random)

    def do(self, action: str, by: Viewer | None = None, **fields: Any) -> engine.Reply:
        request = {"action": action, **fields}
        return engine.perform(self.campaign.id, by or self.gm, request, random=self.random)

    def seat(self, name: str) -> Viewer:
        return Viewer("player", self.do("add_player", name=name)["created"], name)

    def add(self, kind: str, name: str, sheet: dict[str, Any], **fields: Any) -> int:
        return int(self.do("add_character", kind=kind, name=name, sheet=sheet, **fields)["created"])

    def beast(self, name: str, sheet: dict[str, Any], notes: str = "") -> int:
        form = {"name": name, "sheet": sheet, "notes": notes}
        kept = bestiary.beasts(self.gm.id, self.campaign).filter(name=name).first()
        return (kept or bestiary.save_beast(self.gm.id, self.campaign, form, None)).id

    def encounter(self, name: str, *groups: dict[str, Any]) -> int:
        form = {"name": name, "groups": groups}
        return bestiary.save_encounter(self.gm.id, self.campaign, form, None).id

    def note(self, text: str, by: Viewer | None = None, *, secret: bool = False) -> None:
        """On the latest session."""
        reader = Reader(self.campaign.id, by or self.gm)
        notes.write(reader, {"session": reader.campaign.session, "text": text, "secret": secret})

    @property
    def table(self) -> Table:
        return store.read(self.campaign.id)[0]
