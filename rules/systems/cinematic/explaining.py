"""A stored total, with the parts that went into it."""

from dataclasses import replace

from rules.d20.totals import SAVES
from rules.modifiers import Total
from rules.systems.cinematic.formulas import Formula
from rules.systems.cinematic.sheet import Sheet
from rules.systems.cinematic.totals import Totals
from rules.wording import signed


def explained(sheet: Sheet, total: Total, formula: Formula) -> Total:
    """`formula` is for the last standing part. Of a typed one, only C31's share is known."""
    if not sheet.built:
        shares = ", ".join(f"{name} {signed(amount)}" for name, amount in formula.from_level)
        return replace(total, note=shares and f"includes the level’s {shares}")
    *lead, (_, stored) = total.standing
    from_level = [(f"level’s {name}", amount) for name, amount in formula.from_level]
    other = [("other", stored - formula.value)] * (stored != formula.value)
    parts = (*lead, *formula.own, *from_level, *other)
    return replace(total, standing=parts or total.standing)


def explained_totals(now: Totals, totals: dict[str, Total]) -> dict[str, Total]:
    """A stat block's defenses and speed, and the further totals of a pc or an npc."""
    sheet, formulas = now.sheet, now.formulas
    known = {name: formulas.armor_class(name) for name in ("ac", "touch", "flat_footed")}
    known |= {name: formulas.save(name) for name in SAVES}
    known |= {"speed": formulas.speed(), "max_hp": formulas.max_hp()}
    totals = totals | {"max_hp": Total("Maximum hit points", (("", sheet.max_hp),))}
    totals = {name: explained(sheet, total, known[name]) for name, total in totals.items()}
    if formulas.knows_every_class:
        classes = tuple((one.name.lower(), one.attack_at(n)) for one, n in formulas.classes)
        totals["base_attack"] = Total("Base attack", classes, (), True)
        totals["cmd"] = now.maneuver_defense()
    return totals
