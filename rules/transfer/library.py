"""The decks and foes that come with a campaign. One that the GM already has is not added again."""

from collections import defaultdict
from collections.abc import Container, Iterable
from itertools import count
from typing import Any

from django.db.models import Model, Q
from pydantic_core import to_jsonable_python

from rules import bulk
from rules.bulk import Row
from rules.models import Beast, Card, CardEffect, Deck
from rules.system import System
from rules.transfer import contents
from rules.transfer.renumbering import Numbering

Rows = dict[type[Model], list[Row]]


def sort_out(brought: Rows, numbering: Numbering, system: System) -> Rows:
    """The rows to add. Those that are here already go into `numbering` instead."""
    _find_decks(brought, numbering)
    found = numbering.ids
    cards = [card for card in brought[Card] if card["id"] not in found["Card"]]
    decks = [deck for deck in brought[Deck] if deck["id"] not in found["Deck"]]
    names = {deck.name.lower() for deck in Deck.objects.open_to(numbering.gm)}
    return {
        Deck: [_adopted(Deck, deck, names, numbering) | {"private": True} for deck in decks],
        Card: [card | {"lot": _lot(card)} for card in cards],
        CardEffect: [one for one in brought[CardEffect] if one["card_id"] not in found["Card"]],
        Beast: _new_beasts(brought[Beast], numbering, system),
    }


def free_name(model: type[Model], name: str, taken: Container[str]) -> str:
    """`taken` is in lower case."""
    field: Any = model._meta.get_field("name")
    endings = (f" (copy {number})" if number > 1 else " (copy)" for number in count(1))
    while name.lower() in taken:
        ending = next(endings)
        name = _stem(name)[: field.max_length - len(ending)] + ending
    return name


def _find_decks(brought: Rows, numbering: Numbering) -> None:
    """A deck is the same if its cards are, lots and all, so that it is dealt in the same order."""
    cards_of, effects_of = _by("deck_id", brought[Card]), _by("card_id", brought[CardEffect])
    usable = Deck.objects.filter(Q(private=False) | Q(owner_id=numbering.gm))
    for deck in brought[Deck]:
        if not (cards := cards_of[deck["id"]]):
            continue
        lot = _lot(cards[0])
        alike = usable.filter(Q(cards__lot=lot) | Q(cards__id=lot)).distinct()
        for ours in bulk.read(alike):
            our_cards = list(bulk.read(Card.objects.filter(deck_id=ours["id"])))
            our_effects = _by(
                "card_id", bulk.read(CardEffect.objects.filter(card__deck=ours["id"]))
            )
            if _faces(ours, our_cards, our_effects) == _faces(deck, cards, effects_of):
                numbering.ids["Deck"][deck["id"]] = ours["id"]
                for theirs, one in zip(cards, our_cards, strict=True):
                    numbering.ids["Card"][theirs["id"]] = one["id"]
                break


def _faces(deck: Row, cards: list[Row], effects_of: dict[int, list[Row]]) -> object:
    return _said(Deck, deck), [
        (
            _said(Card, card | {"lot": _lot(card)}),
            {one["attack_type"]: _said(CardEffect, one) for one in effects_of[card["id"]]},
        )
        for card in cards
    ]


def _new_beasts(brought: list[Row], numbering: Numbering, system: System) -> list[Row]:
    def said(beast: Row) -> object:
        sheet = system.sheet_type.model_validate(beast["sheet"])
        return _said(Beast, beast | {"sheet": to_jsonable_python(sheet)})

    ours = list(bulk.read(Beast.objects.filter(owner_id=numbering.gm, system=system.key)))
    names, namesakes, new = {one["name"].lower() for one in ours}, defaultdict(list), []
    for one in ours:
        namesakes[_stem(one["name"])].append(one)
    for beast in ({**one, "system": system.key} for one in brought):
        alike = namesakes[_stem(beast["name"])]
        if same := next((one for one in alike if said(one) == said(beast)), None):
            numbering.ids["Beast"][beast["id"]] = same["id"]
        else:
            new.append(_adopted(Beast, beast, names, numbering))
    return new


def _adopted(model: type[Model], row: Row, names: set[str], numbering: Numbering) -> Row:
    name = free_name(model, row["name"], names)
    names.add(name.lower())
    return row | {"name": name, "owner_id": numbering.gm}


def _stem(name: str) -> str:
    return name.rpartition(" (copy")[0] or name


def _said(model: type[Model], row: Row) -> list[object]:
    """All of a row but its ids and its name."""
    fields = (f for f in contents.columns(model) if not (f.is_relation or f.primary_key))
    return [row[field.name] for field in fields if field.name != "name"]


def _lot(card: Row) -> int:
    lot: int = card["lot"] or card["id"]
    return lot


def _by(column: str, rows: Iterable[Row]) -> dict[int, list[Row]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row[column]].append(row)
    return grouped
