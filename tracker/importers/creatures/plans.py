"""What importing some creatures would do to a bestiary or a party, and doing it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rules import bestiary, creatures, engine, notation, store, systems
from rules.actions.importing import MAX_AT_ONCE, namesake
from rules.creatures import Arrival, Conversion, Creature
from rules.fields import merged, validate
from rules.models import Beast, Campaign
from rules.refusals import Impossible, Malformed
from rules.sheet import Sheet
from rules.viewer import Viewer
from rules.wording import count, listed
from tracker.importers.reading import Reading
from tracker.importers.text import quoted

Place = Literal["bestiary", "party", "npcs"]
_LONGEST_NAME = 60


@dataclass
class Entry:
    name: str
    sheet: Sheet
    notes: str
    is_new: bool


@dataclass
class CreaturePlan:
    noun: str
    entries: list[Entry] = field(default_factory=list)
    # By each sentence, the names that it holds for.
    caveats: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    write: Callable[[], object] = lambda: None

    @property
    def outcome(self) -> str:
        new = sum(entry.is_new for entry in self.entries)
        amounts = (("new", new), ("updated", len(self.entries) - new))
        parts = listed(f"{amount:,} {word}" for word, amount in amounts if amount)
        return f"{count(len(self.entries), self.noun)}: {parts}"

    def add(self, creature: Creature, entry: Entry, caveats: list[str]) -> None:
        self.entries.append(entry)
        gaps = _gaps(creature) if entry.is_new else ()
        for sentence in dict.fromkeys([*caveats, *creature.caveats, *gaps]):
            self.caveats[sentence].append(entry.name)

    def save(self) -> str:
        self.write()
        return f"Imported {self.outcome}."


def make(
    found: list[Creature],
    reading: Reading,
    campaign: Campaign,
    gm: Viewer,
    into: Place,
    answers: Mapping[str, bool],
) -> CreaturePlan:
    if into == "bestiary":
        return _for_bestiary(found, reading, campaign, gm, roll_hp=answers.get("roll_hp", False))
    kind = "pc" if into == "party" else "npc"
    return _for_table(found, reading, campaign, gm, kind, Arrival(True, None, answers))


def _for_bestiary(
    found: list[Creature], reading: Reading, campaign: Campaign, gm: Viewer, *, roll_hp: bool
) -> CreaturePlan:
    system, plan = systems.get(campaign.system), CreaturePlan("foe")
    kept = {one.name.casefold(): one for one in bestiary.beasts(gm.id, campaign)}
    rows = []
    for creature in _named_apart(found, reading):
        with reading.at(creature.place):
            converted = system.convert(creature, Arrival())
            if roll_hp:
                _roll_hit_dice(creature, converted)
            beast = kept.get(creature.name.casefold()) or Beast(name=creature.name, sheet={})
            sheet = validate(system.sheet_type, merged(beast.sheet, converted.sheet))
            beast.sheet = system.template_of(sheet) if beast.id else sheet
            beast.notes = creatures.laid_over(beast.notes, creature.notes)
            rows.append(beast)
            entry = Entry(beast.name, beast.sheet, beast.notes, not beast.id)
            plan.add(creature, entry, converted.caveats)
    plan.write = lambda: bestiary.stock(gm.id, campaign, rows)
    return plan


def _roll_hit_dice(creature: Creature, converted: Conversion) -> None:
    """Some files leave Con out of their dice, and a first level counts in full."""
    dice = notation.parse(creature.hit_dice or "0")
    if dice.handfuls and abs((dice.lowest + dice.highest) / 2 - creature.max_hp) <= 1:
        converted.sheet["hp_dice"] = dice.text
    else:
        converted.caveats.append("Hit points that are not the average of Hit Dice are not rolled.")


def _for_table(
    found: list[Creature],
    reading: Reading,
    campaign: Campaign,
    gm: Viewer,
    kind: str,
    arrival: Arrival,
) -> CreaturePlan:
    if len(found) > MAX_AT_ONCE:
        raise Malformed(f"At most {MAX_AT_ONCE} characters join at once. Is this a bestiary?")
    table, _ = store.read(campaign.id)
    seats = {player.name.casefold(): player.id for player in table.players}
    plan, newcomers = CreaturePlan("character"), []
    for creature in _named_apart(found, reading):
        with reading.at(creature.place):
            try:
                known = namesake(table, creature.name)
            except Impossible as refusal:
                raise Malformed(refusal.sentence) from None
            converted = table.system.convert(
                creature, replace(arrival, current=known and known.sheet)
            )
            before = known.sheet.model_dump() if known else {}
            fields = _with_own_weapons(converted.sheet, before)
            sheet = validate(table.system.sheet_type, merged(before, fields))
            notes = creatures.laid_over(known.notes if known else "", creature.notes)
            player = seats.get(creature.player.casefold())
            newcomers.append(
                {
                    "name": creature.name,
                    "kind": kind,
                    "player": player,
                    "sheet": fields,
                    "notes": notes,
                }
            )
            plan.add(creature, Entry(creature.name, sheet, notes, not known), converted.caveats)
    request = {"action": "import_characters", "characters": newcomers}
    plan.write = lambda: engine.perform(campaign.id, gm, request)
    return plan


def _with_own_weapons(fields: dict[str, Any], before: dict[str, Any]) -> dict[str, Any]:
    """What was saved at the table, such as a spell, stays beside the file's weapons."""
    if "weapons" not in fields:
        return fields
    names = {weapon["name"].casefold() for weapon in fields["weapons"]}
    own = [one for one in before.get("weapons", ()) if one["name"].casefold() not in names]
    return fields | {"weapons": fields["weapons"] + own}


def _named_apart(found: list[Creature], reading: Reading) -> Iterator[Creature]:
    """Bestiaries list two creatures of one name. The second is numbered, the same each time."""
    latest: dict[str, tuple[Creature, int]] = {}
    taken = set()
    for creature in found:
        name = creature.name[:_LONGEST_NAME].strip()
        twin, number = latest.get(stem := name[: _LONGEST_NAME - 8].casefold(), (None, 1))
        if creature == twin:
            reading.notice(creature.place, "Skipped: it is listed twice.")
            continue
        while name.casefold() in taken:
            number += 1
            name = f"{creature.name[: _LONGEST_NAME - 8].strip()} ({number})"
        latest[stem] = (creature, number)
        taken.add(name.casefold())
        if name != creature.name:
            cause = "too long" if len(creature.name) > _LONGEST_NAME else "used twice in the file"
            reading.notice(creature.place, f"The name is {cause}, so this one is {quoted(name)}.")
        yield creature if name == creature.name else replace(creature, name=name)


def _gaps(creature: Creature) -> Iterator[str]:
    lacking = {
        "AC": creature.ac is None,
        "ability scores": len(creature.abilities) < 6,
        "saves": len(creature.saves) < 3,
        "speed": creature.speed is None,
    }
    if names := [name for name, lacks in lacking.items() if lacks]:
        yield f"Where the file gives no {listed(names, 'or')}, the sheet starts with the usual."
    if sum(map(len, creature.notes)) > creatures.MAX_NOTES:
        yield f"The notes are cut at {creatures.MAX_NOTES:,} characters."
