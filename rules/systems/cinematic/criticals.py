"""Who takes a card in place of a wound, and what a card does to its victim (C12, C34)."""

from rules.decks import dealing
from rules.decks.faces import CardFace
from rules.models import Character
from rules.play import Play
from rules.systems.cinematic import wounds
from rules.systems.cinematic.sheet import sheet_of


def takes_card(play: Play, target: Character, asked: bool) -> bool:
    """Whether the target has a card in place of a critical's wound."""
    if asked:
        no_choice = f"These house rules give {play.name(target)} no card in place of a wound."
        play.require(wounds.chooses(play.table, target), no_choice, "takes_card")
    return asked


def afflict(play: Play, card: CardFace, victim: Character) -> None:
    past_bleeding = sheet_of(victim).mortal or sheet_of(victim).dead
    dealing.apply(play, card._replace(bleed="") if past_bleeding else card, victim)
