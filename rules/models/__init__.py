from rules.models.base import Record
from rules.models.bestiary import Beast, Encounter, EncounterGroup
from rules.models.campaign import Campaign, Player
from rules.models.character import Character
from rules.models.chips import ChipMovement, ChipStack
from rules.models.combat import Combat, Slot
from rules.models.decks import Card, CardEffect, Deck, Pile
from rules.models.effect import Effect
from rules.models.log import Entry, Receipt
from rules.models.note import Note
from rules.models.numbering import FormerNumbering
from rules.models.wound import Wound

__all__ = [
    "Beast",
    "Campaign",
    "Card",
    "CardEffect",
    "Character",
    "ChipMovement",
    "ChipStack",
    "Combat",
    "Deck",
    "Effect",
    "Encounter",
    "EncounterGroup",
    "Entry",
    "FormerNumbering",
    "Note",
    "Pile",
    "Player",
    "Receipt",
    "Record",
    "Slot",
    "Wound",
]
