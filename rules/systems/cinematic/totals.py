"""What wounds and levels do to a character's numbers (C16, C17, C31)."""

from collections.abc import Iterator

from rules.d20 import totals
from rules.d20.conditions import CONDITIONS
from rules.models import Character
from rules.systems.cinematic import levels, wounds
from rules.systems.cinematic.sheet import Sheet
from rules.table import Table
from rules.wording import count, spoken


class Totals(totals.Totals):
    sheet: Sheet

    def __init__(self, table: Table, character: Character) -> None:
        super().__init__(table, character, _from_wounds(table, character))
        if self.sheet.mortal and "helpless" not in self.traits:
            helpless = CONDITIONS["helpless"]
            self.sources.append(("mortally wounded", helpless.modifiers))
            self.traits |= dict.fromkeys(helpless.traits, "mortally wounded")
        if not character.is_foe:
            self.deflection = levels.bonuses(self.sheet.level).deflection

    @property
    def evades(self) -> bool:
        """C10. The helpless cannot."""
        return self.sheet.evasion and "helpless" not in self.traits


def _from_wounds(table: Table, character: Character) -> Iterator[totals.Source]:
    if penalty := wounds.d20_penalty(table, character):
        yield count(-penalty, "fresh wound"), {"d20": penalty}
    for wound in wounds.felt(table, character):
        if wound.festered(table.clock):
            yield f"festered {spoken(wound.location)}", wound.modifiers
