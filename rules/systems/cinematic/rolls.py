"""A pc's or an npc's rolls, with the skills worked out only when one is looked at.

Every hit describes its target anew, and the skills are a third of that work.
"""

from collections.abc import Iterator, Mapping

from rules.modifiers import Total
from rules.systems.cinematic.skills import SKILLS
from rules.systems.cinematic.totals import Totals


class WithSkills(Mapping[str, Total]):
    def __init__(self, now: Totals, others: dict[str, Total]) -> None:
        self._now, self._others = now, others

    def __getitem__(self, name: str) -> Total:
        if name in self._others or name not in SKILLS:
            return self._others[name]
        return self._now.skill(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._others | SKILLS)

    def __len__(self) -> int:
        return len(self._others | SKILLS)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WithSkills) and self._basis == other._basis

    @property
    def _basis(self) -> object:
        return self._others, self._now.sources, self._now.sheet
