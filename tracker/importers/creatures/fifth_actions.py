"""A 5e action's attack, from its text. Sources disagree with their own structured fields."""

import re

from rules.creatures import MAX_ATTACKS, Attack, Creature, Delivery
from tracker.importers.creatures import attacks, numbers, vocabulary
from tracker.importers.text import plain, tidy

_TO_HIT = re.compile(r"attack(?: roll)?: ?([+-]) ?(\d{1,2})", re.ASCII)
_ABILITY = "(str|dex|con|int|wis|cha)[a-z]{3,9}"
_SAVE = re.compile(
    rf"dc (\d{{1,2}}) {_ABILITY} sav|{_ABILITY} saving throw: dc (\d{{1,2}})", re.ASCII
)
# "7 (1d8 + 3) piercing damage", with or without its average. After a bracket, its kind too.
_DAMAGE = re.compile(
    r"\b(\d{1,4}|\d{0,3}d\d[\d +-]{0,12}?)(?: ?\(([^()]{1,30})\)|\))? (?:magical )?"
    rf"(?:({'|'.join(vocabulary.DAMAGE_KINDS)}) |(?<=\) ))damage",
    re.ASCII,
)
# A few words and a full stop, or any name at all before an attack.
FEATURE = re.compile(
    r"([A-Z][\w'’/-]{0,20}(?: [\w'’/-]{1,20}){0,3}(?: \([^()]{1,50}\))?(?=\.)"
    r"|[^.:]{1,80}(?=[.:] [*_]?(?:Melee|Ranged) [\w ]{0,20}Attack))[.:] "
)


def read_all(prose: str, creature: Creature) -> None:
    """From a cell or a field that has a paragraph for each action."""
    for paragraph in prose.split("\n"):
        if named := FEATURE.match(paragraph := " ".join(paragraph.replace("*", "").split())):
            read(named[1], paragraph[named.end() :], creature)


def read(name: str, description: str, creature: Creature) -> None:
    """Adds its attack to the creature, if it has one."""
    text = " ".join(plain(description).lower().replace("*", "").replace("_", "").split())
    name = " ".join(tidy(name).partition("(")[0].split())[: vocabulary.MAX_NAME].strip(". ")
    to_hit, save = _TO_HIT.search(text), _SAVE.search(text)
    start = to_hit or save
    if not start or not name:
        return
    # What follows a saving throw is no part of the hit itself.
    end = save.start() if to_hit and save and save.start() > to_hit.end() else len(text)
    damage = _DAMAGE.search(text, start.end(), end) or (None if to_hit else _DAMAGE.search(text))
    if not to_hit and not damage:
        return
    if len(creature.attacks) >= MAX_ATTACKS:
        creature.caveats.append(attacks.UNREAD)
        return
    kind = (damage[3] or vocabulary.recognise(name)[0]) if damage else ""
    attack = Attack(name, [0], "0", kind or "magic", "magic")
    if damage:
        attack.damage = _dice(damage, creature)
    if to_hit:
        attack.bonuses = [int(to_hit[1] + to_hit[2])]
        attack.delivery = _delivery(name, text[: to_hit.start()])
        if not damage or text[damage.end() :].strip(". "):
            creature.caveats.append(attacks.RIDERS)
    elif save:
        attack.save, attack.dc = save[2] or save[3], int(save[1] or save[4])
        attack.half_on_save = "half" in text
    creature.attacks.append(attack)


def _delivery(name: str, opening: str) -> Delivery:
    if "spell" in opening:
        return "magic"
    if "melee" not in opening:
        return "ranged"
    return "natural" if vocabulary.recognise(name)[1] else "melee"


def _dice(damage: re.Match[str], creature: Creature) -> str:
    first, text = _amount(damage), damage.string
    joint = re.match(r",? plus ", text[damage.end() : damage.end() + 7])
    extra = joint and _DAMAGE.match(text, damage.end() + joint.end())
    # "Plus 1d4 if it had advantage" is the GM's to add.
    if extra and text[extra.end() : extra.end() + 1] in ("", ".", ","):
        both, rest = numbers.dice(f"{first}+{_amount(extra)}")
        if both and not rest:
            creature.caveats.append("Extra dice of another kind of damage count as the first kind.")
            return both
    return first


def _amount(damage: re.Match[str]) -> str:
    average = damage[1] if damage[1].isdecimal() else "0"
    return numbers.dice((damage[2] or damage[1]).strip())[0] or average
