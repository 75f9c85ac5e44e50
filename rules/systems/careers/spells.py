"""What a spell does once it is cast (K10, K11, K15)."""

from rules import durations
from rules.common import effects
from rules.models import Character
from rules.play import Play
from rules.systems.careers import health
from rules.systems.careers.options import Spell
from rules.systems.careers.sheet import Casting, Sheet, sheet_of
from rules.wording import upper_first


def rating(sheet: Sheet, arts: list[str]) -> int:
    """A blend is as strong as its weakest art. 0 means that one of them is not known."""
    known = sheet.arts
    return min(known.get(art, 0) for art in arts)


def land(play: Play, target: Character, casting: Casting) -> None:
    spell, sheet = casting.spell, sheet_of(target)
    amount = casting.rating * casting.times
    if spell.does.startswith("heal"):
        health.heal(play, target, amount if spell.repeats else sheet.max_hp)
    elif spell.does:
        health.hurt(play, target, amount if spell.repeats else sheet.hp)
    if spell.ends:
        effects.end_all(play, target, lambda effect: effect.key == spell.ends.lower())
    if spell.gives:
        effect = effects.begin(play, target, spell.gives, durations.parse(spell.lasts))
        effects.announce(play, target, effect)


def gist(spell: Spell, strength: int | str = "its rating") -> str:
    """What the spell does, in a sentence or two."""
    lasting = durations.OPEN_ENDED.get(durations.parse(spell.lasts).until, f"for {spell.lasts}")
    each = "for each point" if spell.cost == 1 else f"for {spell.cost} points"
    sentences = (
        {
            "heal": f"Heals {strength} {each}.",
            "harm": f"Deals {strength} {each}.",
            "heal_all": "Restores all health.",
            "harm_all": "Takes all health.",
        }.get(spell.does),
        spell.gives and f"{upper_first(spell.gives)} {lasting}.",
        spell.ends and f"Ends “{spell.ends}”.",
        spell.text,
        spell.resisted and "Can be resisted.",
    )
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str) and sentence)
