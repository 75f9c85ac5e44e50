"""What a campaign's file brings, as its new GM is told."""

from dataclasses import dataclass, field

from django.db.models import Model

from rules.bulk import Row
from rules.models import Beast, Campaign, Character, Deck, Encounter, Entry, Player
from rules.system import System
from rules.wording import count, moment


@dataclass
class Preview:
    campaign: Campaign
    system: System
    entries: int = 0
    encounters: int = 0
    players: list[str] = field(default_factory=list)
    party: list[str] = field(default_factory=list)
    # Only those that are new here.
    decks: list[str] = field(default_factory=list)
    beasts: list[str] = field(default_factory=list)

    def note(self, model: type[Model], row: Row) -> None:
        self.entries += model is Entry
        self.encounters += model is Encounter
        if row.get("archived"):
            return
        if model is Character and (character := Character(**row)).is_pc:
            character.hydrate(self.system)
            self.party.append(character.label)
        elif model in (Player, Deck, Beast):
            {Player: self.players, Deck: self.decks, Beast: self.beasts}[model].append(row["name"])

    @property
    def summary(self) -> str:
        campaign = self.campaign
        played = f"session {campaign.session}" if campaign.session else "not yet played"
        log = count(self.entries, "log entry", "log entries")
        encounters = count(self.encounters, "saved encounter")
        return f"{self.system.name} · {played} · {moment(campaign.clock)} · {log} · {encounters}."
