"""Whether a long rest succeeds (F1, F2)."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rules import visibility
from rules.models import Character
from rules.play import Part, Play
from rules.story import GM_ONLY, Span, working
from rules.systems.freehold import checks
from rules.systems.freehold.options import options_of
from rules.systems.freehold.sheet import sheet_of
from rules.systems.freehold.totals import Test, Totals
from rules.table import Table
from rules.wording import signed

USUAL_DC = 15
FLAT_BONUS = 2

Circumstance = Literal[
    "building", "magical_food", "favored_terrain", "no_supplies", "hostile", "severe_weather"
]
HELPS = {
    "building": "a maintained building",
    "magical_food": "magical food or water",
    "favored_terrain": "a ranger’s favored terrain",
}
HINDERS = {
    "no_supplies": "no food, water or shelter",
    "hostile": "hostile territory",
    "severe_weather": "severe weather",
}


@dataclass(frozen=True)
class Camp:
    table: Table
    # Everyone who rests, and of those, the ones who try for a long rest.
    party: list[Character]
    sleepers: list[Character]
    circumstances: Collection[str]
    # Who sleeps in armor, where the sheet's word is not taken.
    armored: Mapping[int, bool]
    dc: int
    roller: Character | None = None

    def armor(self, character: Character) -> str:
        worn = sheet_of(character).armor
        if not self.armored.get(character.id, worn in ("medium", "heavy")):
            return ""
        return "heavy" if worn == "heavy" else "medium"

    def is_kept_awake(self, character: Character) -> bool:
        return options_of(self.table).no_rest_in_heavy_armor and self.armor(character) == "heavy"

    @cached_property
    def tests(self) -> list[tuple[Character, Test]]:
        """Each sleeper's Con save, or the one check of the roller, by default the likeliest.

        Worked out once, so that a real die counts for the very check whose chance was told.
        """
        if options_of(self.table).con_saves:
            return [(one, self._test(one, "con_save", self.party)) for one in self.sleepers]
        awake = [one for one in self.party if sheet_of(one).hp] or self.party
        tests = [
            (one, self._test(one, "survival", [one]))
            for one in ([self.roller] if self.roller else awake)
        ]
        return [max(tests, key=lambda pair: checks.chance(pair[1], self.dc))]

    def tell_chances(self, play: Play) -> None:
        for roller, test in self.tests:
            chance = Span(f"{float(checks.chance(test, self.dc) * 100):g}%", style="number")
            passing = (f"{source} {signed(amount)}" for source, amount in test.passing)
            told = f"’s {test.label} {test.text} against DC {self.dc} has a ", chance, " chance"
            play.tell(roller, *told, working(", ".join(passing), test.reasons), ".", to=GM_ONLY)

    def try_to_sleep(
        self, play: Play, face: int | None, total: int | None, totals: Mapping[int, int]
    ) -> set[int]:
        """Make the night's rolls, and return the ids of those who sleep."""
        each, sleeping = options_of(self.table).con_saves, set()
        for roller, test in self.tests:
            typed = (None, totals[roller.id]) if roller.id in totals else (face, total)
            result = checks.d20(play, roller, f"the night’s {test.label}", test, *typed)
            verdict: Part = Span("only a short rest", style="wound")
            if result.total >= self.dc:
                verdict = Span("a long rest", style="good")
                sleeping |= {one.id for one in ([roller] if each else self.sleepers)}
            told = f"’s {test.label}:", *result.told, f" against DC {self.dc}, ", verdict
            play.tell(roller, *told, ".", to=visibility.onlookers(roller))
        return sleeping - {one.id for one in self.sleepers if self.is_kept_awake(one)}

    def _test(self, roller: Character, name: str, guides: list[Character]) -> Test:
        options, test = options_of(self.table), Totals(self.table, roller).roll(name)
        given = set(self.circumstances)
        if not any(sheet_of(guide).is_ranger for guide in guides):
            given.discard("favored_terrain")
        helps = [words for key, words in HELPS.items() if key in given]
        hinders = [words for key, words in HINDERS.items() if key in given]
        in_armor = sum(bool(self.armor(one)) for one in self.party)
        counted = not (options.no_armor_rule or options.no_rest_in_heavy_armor)
        if counted and in_armor * 2 > len(self.party):
            hinders.append("most sleep in armor")
        if not options.flat_circumstances:
            return test.edged(helps, hinders)
        for sign, causes in ((1, helps), (-1, hinders)):
            for cause in causes:
                test = test.plus(cause, sign * FLAT_BONUS)
        return test
