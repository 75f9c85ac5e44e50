"""Gaining levels: at once for the party (C28, C30, C31), and then by each one's choices."""

from collections.abc import Iterable

from rules import named
from rules.d20.abilities import MAX_SCORE, Ability
from rules.d20.sheet import MAX_LEVEL
from rules.models import Character
from rules.play import Play
from rules.refusals import Impossible, Unseen
from rules.systems.cinematic import classes
from rules.systems.cinematic.carrying import carried, carry
from rules.systems.cinematic.classes import CharacterClass
from rules.systems.cinematic.sheet import Level, Sheet, sheet_of

# C32.
BOOST = 2
BOOST_LEVELS = (4, 8, 12, 16, 20)


def party_level(party: Iterable[Character]) -> int:
    return min(MAX_LEVEL, max((one.level + one.behind for one in map(sheet_of, party)), default=1))


def start_as_replacement(play: Play, character: Character) -> None:
    """C28."""
    sheet = sheet_of(character)
    level = party_level(other for other in play.table.party if other is not character)
    sheet.behind = level > 1
    if sheet.built:
        raise_to(sheet, max(1, level - 1))
    else:
        sheet.level = max(1, level - 1)


def level_up(play: Play, character: Character) -> None:
    sheet = sheet_of(character)
    raise_to(sheet, min(MAX_LEVEL, sheet.level + 1 + sheet.behind))
    caught_up = ", level with the party" * sheet.behind
    sheet.behind = False
    play.tell_of(character, character, f" reaches level {sheet.level}{caught_up}.")


def raise_to(sheet: Sheet, level: int) -> None:
    with carried(sheet):
        sheet.pending += level - sheet.level
        sheet.level = level


def include_bonuses(character: Character) -> None:
    """C31: add them to totals that were typed without. A foe keeps the numbers that it has."""
    sheet = sheet_of(character)
    if not sheet.includes_level_bonuses and not character.is_foe:
        with carried(sheet):
            sheet.includes_level_bonuses = True


def corrected(before: Sheet, sheet: Sheet) -> None:
    """A built sheet's totals follow what was corrected. A typed sheet's stay as they are typed."""
    gained = sheet.level - before.level
    if sheet.built or gained < 0:
        sheet.pending = max(0, sheet.pending + gained)
    fit(sheet)
    if sheet.built:
        for lost in before.levels[len(sheet.levels) :]:
            if lost.boost and sheet.abilities[lost.boost] == before.abilities[lost.boost]:
                _boost(sheet, lost.boost, -BOOST)
        carry(before, sheet)


def fit(sheet: Sheet) -> None:
    """Drop the choices, made or awaited, that the sheet has no levels for."""
    sheet.pending = min(sheet.pending, sheet.level - 1)
    del sheet.levels[sheet.level - sheet.pending :]


def class_for(sheet: Sheet, name: str, own: CharacterClass | None) -> CharacterClass:
    """The class that is named, or else one's `own`, which the sheet then keeps."""
    if own and classes.find(own.name):
        taken = f"{own.name} is one of Pathfinder’s. Choose it, or give yours another name."
        raise Impossible(taken, "own_class.name")
    if own:
        sheet.own_classes = named.with_one(sheet.own_classes, own, "", "class")
    if found := own or sheet.class_called(name):
        return found
    unknown = f"There is no class called “{name}”. Choose one, or describe it as your own."
    raise Unseen(unknown, "class_name")


def least_roll(sheet: Sheet, taken: CharacterClass) -> int:
    """C4: what the next level's hit die counts as at the least. At its maximum, none is rolled."""
    favored = taken.name.casefold() == sheet.favored.casefold()
    if sheet.next_level <= 1 + favored:
        return taken.hit_die
    return taken.hit_die * 3 // 4 if favored else 1


def boost_cap(level: int) -> int:
    """C32: the most that boosts may have given one score."""
    return BOOST * ((level + 4) // 5)


def may_boost(sheet: Sheet, ability: Ability) -> bool:
    held = BOOST * sum(level.boost == ability for level in sheet.levels)
    return held + BOOST <= boost_cap(sheet.next_level)


def choose(sheet: Sheet, taken: CharacterClass, roll: int, boost: Ability | None) -> None:
    """Settle the earliest level that is pending."""
    level = Level(class_name=taken.name, die=max(roll, least_roll(sheet, taken)), boost=boost)
    before = sheet.max_hp
    with carried(sheet):
        sheet.levels.append(level)
        sheet.pending -= 1
        if boost:
            _boost(sheet, boost, BOOST)
    # A new level raises nobody who has fallen.
    if sheet.hp >= 0 and not sheet.dead:
        sheet.hp += sheet.max_hp - before


def _boost(sheet: Sheet, ability: Ability, amount: int) -> None:
    if (score := sheet.abilities[ability]) is not None:
        sheet.abilities[ability] = max(0, min(MAX_SCORE, score + amount))
