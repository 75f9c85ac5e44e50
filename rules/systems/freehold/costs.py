"""What the next step on each track would cost a character, for choosing one (F7)."""

from dataclasses import dataclass

from rules.d20.abilities import ABILITIES, modifier
from rules.models import Character
from rules.systems.freehold import tracks, wounds
from rules.systems.freehold.sheet import sheet_of
from rules.table import Table
from rules.wording import change, signed

_LIMB_COSTS = ("nothing two-handed", "it can use nothing", "items are strapped on")


@dataclass(frozen=True)
class Cost:
    track: str
    name: str
    steps: int
    # The step, such as "16 → 15", and what follows from it. Empty once the track has run out.
    step: str = ""
    follows: str = ""
    retires: bool = False


def of_each_track(table: Table, character: Character) -> tuple[Cost, ...]:
    return tuple(_cost(table, character, track) for track in tracks.TRACKS)


def _cost(table: Table, character: Character, track: str) -> Cost:
    sheet, carried = sheet_of(character), table.wounds_of(character)
    steps, name = len(tracks.steps_on(carried, track)), tracks.NAMES[track]
    if tracks.is_spent(carried, track):
        return Cost(track, name, steps)
    wound = wounds.next_wound(table, character, track)
    lost, losing = tracks.losses(carried), tracks.losses([*carried, wound])
    maximum = sheet.maximum_less(tracks.lost_hp(sheet, [*carried, wound]))
    follows = [f"max hp {change(sheet.maximum, maximum)}"] * (maximum != sheet.maximum)
    if wound.note == tracks.RETIREMENT:
        return Cost(track, name, steps, "Retirement", ", ".join(["unless cured", *follows]), True)
    if track in ABILITIES:
        was, now = (tracks.scores(sheet, one)[track] for one in (lost, losing))
        before, after = signed(modifier(was)), signed(modifier(now))
        follows.insert(0, f"stays {before}" if before == after else f"{before} → {after}")
        step = wound.note if was is None or now is None else change(was, now)
    elif track == "movement":
        step = change(*(max(0, sheet.speed + one["speed"]) for one in (lost, losing)))
        follows.insert(0, "ft of speed")
    elif track == "limbs":
        step = wound.note.capitalize()
        follows.insert(0, _LIMB_COSTS[steps])
    else:
        step, follows = change(sheet.maximum, maximum), ["hit points"]
    return Cost(track, name, steps, step, ", ".join(follows))
