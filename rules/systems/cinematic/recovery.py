"""What a night does (C24)."""

from rules.common.rests import Sleeper
from rules.play import Play
from rules.story import working
from rules.system import RestKind
from rules.systems.cinematic import falling, wounds
from rules.systems.cinematic.sheet import sheet_of
from rules.wording import HOUR, change

RESTS = {
    "night": RestKind("Night’s rest", 8 * HOUR, ("night",)),
    "bed": RestKind("Bed rest", 8 * HOUR, ("night", "bed")),
}


def wake(play: Play, sleeper: Sleeper) -> None:
    character, in_bed = sleeper.character, sleeper.kind == "bed"
    sheet = sheet_of(character)
    if character.is_foe or sheet.dead:
        return
    if sheet.mortal:
        if in_bed:
            falling.night_in_bed(play, character, sheet.mortal)
        return
    if sheet.hp < sheet.max_hp:
        play.tell_of(
            character, character, " wakes rested", working(change(sheet.hp, sheet.max_hp)), "."
        )
    sheet.hp, sheet.nonlethal, sheet.temp_hp, sheet.stable = sheet.max_hp, 0, 0, False
    if in_bed and (carried := play.table.wounds_of(character)):
        chosen = min(carried, key=lambda wound: (not wound.mend_first, wound.taken_at))
        wounds.cure(play, chosen, "bed rest")
