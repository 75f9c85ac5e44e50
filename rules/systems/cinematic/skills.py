"""Pathfinder's skills."""

from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from rules.d20.abilities import Ability
from rules.fields import Key
from rules.wording import spoken

# What a class skill gains with its first rank.
CLASS_BONUS = 3
FIELDS_OF_KNOWLEDGE = (
    "arcana dungeoneering engineering geography history local nature nobility planes religion"
)
_BY_ABILITY: dict[Ability, str] = {
    "str": "climb swim",
    "dex": "acrobatics disable_device escape_artist fly ride sleight_of_hand stealth",
    "int": "appraise craft linguistics spellcraft",
    "wis": "heal perception profession sense_motive survival",
    "cha": "bluff diplomacy disguise handle_animal intimidate perform use_magic_device",
}
_TRAINED_ONLY = {
    *("disable_device", "handle_animal", "linguistics", "profession"),
    *("sleight_of_hand", "spellcraft", "use_magic_device"),
}


class Skill(NamedTuple):
    name: str
    ability: Ability
    trained_only: bool

    @property
    def hindered_by_armor(self) -> bool:
        return self.ability in ("str", "dex")


def _all() -> dict[str, Skill]:
    skills = {
        key: Skill(spoken(key).title().replace(" Of ", " of "), ability, key in _TRAINED_ONLY)
        for ability, keys in _BY_ABILITY.items()
        for key in keys.split()
    }
    for field in FIELDS_OF_KNOWLEDGE.split():
        skills[f"knowledge_{field}"] = Skill(f"Knowledge ({field})", "int", trained_only=True)
    return dict(sorted(skills.items()))


SKILLS = _all()


def _known(key: str) -> str:
    if key not in SKILLS:
        raise ValueError(f"There is no skill called “{spoken(key)}”.")
    return key


SkillKey = Annotated[Key, AfterValidator(_known)]
