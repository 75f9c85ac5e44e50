"""A 3.5 or Pathfinder line of attacks: "+1 spear +9/+4 (1d8+4/×3) or 2 claws +8 (1d4+3)"."""

import re
from collections.abc import Iterator

from rules import notation
from rules.creatures import MAX_ATTACKS, Attack, Creature, Delivery
from rules.d20.weapons import MAX_SWINGS
from rules.wording import upper_first
from tracker.importers.creatures import numbers, vocabulary
from tracker.importers.text import plain

UNREAD = "An attack without a bonus or dice that can be read is only in the notes."
RIDERS = "What a hit does beyond its damage, such as “plus poison”, is only in the notes."
_BONUSES = re.compile(
    r"(?:^| )([+-] ?\d{1,3}(?: ?/ ?[+-]? ?\d{1,3}){0,12})\*?(?: x(\d))?"
    r"((?: (?:melee|ranged|touch|incorporeal|attack|each|to hit)){0,3})[,:]?$",
    re.ASCII | re.IGNORECASE,
)
_JOINT = re.compile(r"(?:^| )(?:and|or|plus) |[,;] ?", re.IGNORECASE)
_COUNT = re.compile(r"(\d{1,2}) (?=\D)", re.ASCII)
_SECOND_DAMAGE = re.compile(r"(?:[,;/]| or| and) ?\d{0,3}d\d", re.ASCII)
_THREAT = re.compile(r"[/,] ?(1\d) ?- ?20\b", re.ASCII)
_MULTIPLIER = re.compile(r"(?:[/,] ?| )[x×*] ?([2-9])\b", re.ASCII)
_NOT_HIT_POINTS = re.compile(
    r"(?:points? of )?(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b"
    r"|negative level|level|bleed|round|minute"
)
_MATERIALS = re.compile(r"silver|mithral|cold iron|adamantine|\+[1-9]|\b(?:un)?holy")
_MEANS = {"mithral": "silver", "holy": "good", "unholy": "evil"}


def read(line: str, creature: Creature, *, ranged: bool = False, kind: str = "") -> None:
    """Adds each attack to the creature, and a caveat for what is left."""
    line = " ".join(plain(line).split())
    if line.lower() in numbers.NOTHING:
        return
    for head, inside in _clauses(line):
        found = _BONUSES.search(head[-200:])
        if found and inside and len(creature.attacks) < MAX_ATTACKS:
            *others, name = _JOINT.split(head[-200:][: found.start()])
            if any(other.strip() for other in others):
                creature.caveats.append(UNREAD)
            attack = _aimed(name.strip(), found, ranged, creature)
            _hit(attack, inside.lower(), kind, creature)
            creature.attacks.append(attack)
        else:
            creature.caveats.append(UNREAD)


def assembled(name: str, to_hit: str, damage: str, critical: str) -> str:
    """The line for an attack that a spreadsheet gives in several columns."""
    if re.search(r"\dd\d", name) or not (to_hit or _BONUSES.search(name[-200:])):
        return name
    if "," in to_hit or _SECOND_DAMAGE.search(damage):
        # Nothing says which bonus goes with which dice, so this is left unread.
        return f"{name} {to_hit}"
    # Beside a bonus, a bare number is how many attacks there are.
    name += " attacks" * name.isdecimal()
    sign = "+" * to_hit[:1].isdecimal()
    if average := re.fullmatch(r"\d{1,4} ?\(([^()]{1,30})\)(.*)", damage):
        damage = "".join(average.groups())
    return f"{name} {sign}{to_hit.removesuffix('.0')} ({damage}{'/' * bool(critical)}{critical})"


def _clauses(line: str) -> Iterator[tuple[str, str]]:
    """The words before each bracket, and those in it. An aside within a name is dropped."""
    head, start, depth = "", 0, 0
    for bracket in re.finditer(r"[()]", line + ")" * (line.count("(") - line.count(")"))):
        if bracket[0] == "(":
            if not depth:
                head, start = head[-200:] + line[start : bracket.start()].rstrip(), bracket.end()
            depth += 1
        elif depth and not (depth := depth - 1):
            inside, start = line[start : bracket.start()].strip(), bracket.end()
            if _BONUSES.search(head[-200:]) or numbers.dice(inside)[0]:
                yield head, inside
                head = ""
    if rest := (head + line[start:]).strip(" ,;.*"):
        # A spreadsheet's "Longsword +5, 1d8+3" has no brackets.
        split = re.search(r"[ ,]\d{0,3}d\d", rest)
        yield (rest[: split.start()], rest[split.start() + 1 :]) if split else (rest, "")


def _aimed(name: str, found: re.Match[str], ranged: bool, creature: Creature) -> Attack:
    bonuses = [int(part.replace(" ", "")) for part in found[1].split("/")]
    several = _COUNT.match(name)
    if len(bonuses) == 1:
        bonuses *= max(1, int(several[1] if several else found[2] or 1))
    if len(bonuses) > MAX_SWINGS:
        creature.caveats.append(f"An attack keeps its first {MAX_SWINGS} swings.")
    name = name[several.end() if several else 0 :][: vocabulary.MAX_NAME].strip() or "Attack"
    manner = f"{name} {found[3]}".lower().split()
    kind, natural = vocabulary.recognise(name)
    delivery: Delivery = "natural" if natural or (several and not kind) else "melee"
    if "touch" in manner and not kind:
        delivery = "magic"
    elif ranged or "ranged" in manner or name.lower().endswith(("bow", "sling")):
        delivery = "ranged"
    made_of = _MATERIALS.findall(name.lower())
    bypasses = dict.fromkeys("magic" if one[0] == "+" else _MEANS.get(one, one) for one in made_of)
    return Attack(
        upper_first(name),
        bonuses[:MAX_SWINGS],
        "0",
        kind,
        delivery,
        touch="touch" in manner,
        bypasses=", ".join(bypasses),
    )


def _hit(attack: Attack, inside: str, stated_kind: str, creature: Creature) -> None:
    damage, rest = numbers.dice(inside)
    if not damage and (flat := re.match(r"\d{1,4}(?=$|[ /])", inside, re.ASCII)):
        damage, rest = flat[0], inside[flat.end() :]
    if threat := _THREAT.search(rest):
        attack.threat = int(threat[1])
    if multiplier := _MULTIPLIER.search(rest):
        attack.multiplier = int(multiplier[1])
    rest = _MULTIPLIER.sub("", _THREAT.sub("", rest)).strip(" *,/")
    if damage and not _NOT_HIT_POINTS.match(rest):
        # Every hit deals at least 1.
        attack.damage = damage if damage == "0" or notation.parse(damage).highest > 0 else "1"
        word, _, after = rest.partition(" ")
        if word in vocabulary.DAMAGE_KINDS:
            stated_kind, rest = word, after
    if rest not in ("", "damage"):
        creature.caveats.append(RIDERS)
    attack.kind = stated_kind or attack.kind or ("magic" if attack.touch else "")
    if not attack.kind:
        attack.kind = "bludgeoning"
        creature.caveats.append("An attack whose name does not tell its kind is bludgeoning.")
