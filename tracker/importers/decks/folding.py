"""Criticals that a file tells apart as melee and ranged. A critical card goes by kind of damage."""

from rules.decks.faces import CardFace
from rules.models import CardEffect
from rules.models.decks import ANY_ATTACK, EFFECT_TYPES
from rules.wording import upper_first
from tracker.importers.decks.effects import MECHANICS

NOTICE = "Criticals go by kind of damage, so each card shows its melee and ranged effects together."
_APART = {ANY_ATTACK, *EFFECT_TYPES["fumble"]} - {*EFFECT_TYPES["critical"]}


def folded(card: list[CardFace]) -> list[CardFace]:
    """With those effects as one for any attack, unless that would lose words or mechanics."""
    apart = [face for face in card if face.attack_type in _APART]
    if not any(face.attack_type for face in apart):
        return card
    words = "\n".join(map(_labelled, apart))
    mechanics = {tuple(getattr(face, name) for name in MECHANICS) for face in apart}
    if len(mechanics) > 1 or len(words) > CardEffect.TEXT_LENGTH:
        return card
    title = " / ".join(dict.fromkeys(face.title for face in apart))[: CardEffect.TITLE_LENGTH]
    whole = apart[0]._replace(attack_type=ANY_ATTACK, title=title, text=words)
    return [whole, *(face for face in card if face not in apart)]


def _labelled(face: CardFace) -> str:
    # A title that ends so is only the first words of its text.
    title = "" if face.text and face.title.endswith("…") else face.title
    words = " – ".join(filter(None, (title, face.text)))
    return f"{upper_first(face.attack_type or 'any')}: {words}"
