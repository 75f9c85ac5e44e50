"""What importing some tables would do: each one's name, kind and die, and the deck it updates."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import Q
from pydantic import Field

from rules.decks import editing, faces, merging, report
from rules.decks.faces import CardFace
from rules.fields import Remark, Typed
from rules.models import Deck
from rules.models.decks import ANY_ATTACK, ATTACK_TYPES, EFFECT_TYPES
from rules.refusals import Malformed
from rules.wording import count, listed
from tracker.importers.decks import folding, found, ranges
from tracker.importers.decks.found import FoundCard, Table
from tracker.importers.reading import Reading
from tracker.importers.text import quoted

# The die of a table whose rows are to be dealt as cards.
NO_DIE = "none"
_RIGHTS = [f"rules.{verb}_{noun}" for verb in ("add", "change") for noun in ("deck", "card")]


class Choice(Typed):
    """What the user said of one table. Anything left out is taken from the file."""

    name: Annotated[Remark, Field(max_length=Deck.NAME_LENGTH)] = ""
    kind: Literal["", "critical", "fumble"] = ""
    die: Remark = ""
    wanted: bool = True
    # Whether the cards that the file lacks stay in the deck.
    keep: bool = False


@dataclass
class Target:
    table: Table
    choice: Choice
    cards: list[list[CardFace]]
    # As it would be saved. It has an id if it is updated.
    deck: Deck
    merger: merging.Merger

    @property
    def removed(self) -> list[merging.Faces]:
        return [] if self.choice.keep else self.merger.missing

    @property
    def findings(self) -> list[report.Finding]:
        numbered = [
            face._replace(card_id=number) for number, card in enumerate(self.cards) for face in card
        ]
        return report.findings(self.deck.kind, self.deck.die, numbered)

    @property
    def changes(self) -> str:
        merger, noun = self.merger, "row" if self.deck.die else "card"
        if not (merger.changed or merger.unchanged or merger.missing):
            return count(len(merger.added), noun)
        parts = {"added": merger.added, "changed": merger.changed, "removed": self.removed}
        parts["unchanged"] = merger.unchanged
        return listed(f"{count(len(cards), noun)} {verb}" for verb, cards in parts.items() if cards)


def shares(user: User | None) -> bool:
    """A deck editor imports for every GM, as the command line does. Another GM, for themselves."""
    return user is None or user.has_perms(_RIGHTS)


class Plan:
    def __init__(
        self,
        cards: list[FoundCard],
        reading: Reading,
        choices: Mapping[int, Choice],
        user: User | None,
    ) -> None:
        self._reading, self._user = reading, user
        by_table: dict[Table, list[list[CardFace]]] = {}
        for card in cards:
            by_table.setdefault(card.table, []).append(card.faces)
        self._taken: set[tuple[str, str]] = set()
        self.targets = [
            self._target(table, its_cards, choices.get(index) or Choice())
            for index, (table, its_cards) in enumerate(by_table.items())
        ]
        self.wanted = [target for target in self.targets if target.choice.wanted]
        if not self.wanted:
            reading.problem("", "Tick a table to import.")

    def save(self) -> str:
        with editing.importing():
            for target in self.wanted:
                # Worked out again under the lock, so that a double click doubles nothing.
                target.deck, target.merger = self._merged(target.deck, target.table, target.cards)
                editing.save(target.deck)
                editing.merge_into(target.deck, target.merger, target.removed)
        return " ".join(f"{quoted(one.deck.name)}: {one.changes}." for one in self.wanted)

    def _target(self, table: Table, cards: list[list[CardFace]], choice: Choice) -> Target:
        # Nothing is said of a table that is left out.
        reading = self._reading if choice.wanted else Reading()
        kind = choice.kind or table.kind or _kind(table, reading)
        if kind == "critical" and (whole := list(map(folding.folded, cards))) != cards:
            cards = whole
            reading.notice(table.name, folding.NOTICE)
        name = choice.name or self._free_name(table.name, kind)
        deck = Deck(name=name, kind=kind, owner=self._user, private=not shares(self._user))
        with reading.at(name):
            deck.die = _die(table, choice.die, reading)
        deck, merger = self._merged(deck, table, cards)
        if choice.wanted and (name.casefold(), kind) in self._taken:
            reading.problem(name, "Two of the tables have that name. Give one another.")
        self._taken.add((name.casefold(), kind if choice.wanted else ""))
        if merger.missing and not (merger.related or choice.name or choice.keep):
            advice = "Give this one another name, or type that name to replace its cards."
            reading.problem(name, f"A deck of that name has none of these cards. {advice}")
        left = {face.attack_type for card in cards for face in card}
        left -= {ANY_ATTACK, *EFFECT_TYPES[kind]}
        misfits = {
            line.face.attack_type: line.place
            for line in reversed(table.lines)
            if line.face.attack_type in left
        }
        for attack_type, place in misfits.items():
            fitting = listed(ATTACK_TYPES[kind], "or")
            reading.problem(place, f"A {kind} card reads {fitting}, not {attack_type}.")
        return Target(table, choice, cards, deck, merger)

    def _free_name(self, name: str, kind: str) -> str:
        """Tables under one heading are numbered."""
        stem = name = " ".join(name.split())[: Deck.NAME_LENGTH].strip()
        for number in range(2, found.TABLES.most + 2):
            if (name.casefold(), kind) not in self._taken:
                break
            name = f"{stem[: Deck.NAME_LENGTH - 4]} {number}"
        return name

    def _merged(
        self, wanted: Deck, table: Table, cards: list[list[CardFace]]
    ) -> tuple[Deck, merging.Merger]:
        theirs = Q(private=True, owner=self._user) if self._user else Q(pk__in=[])
        changeable = theirs | Q(private=False) if shares(self._user) else theirs
        decks = Deck.objects.filter(changeable, kind=wanted.kind, archived=False).order_by("id")
        deck = next((one for one in decks if one.name.casefold() == wanted.name.casefold()), wanted)
        deck.die = wanted.die
        old = faces.by_card(faces.of(deck)).values() if deck.pk else []
        return deck, merging.merge(old, cards, mechanics=table.mechanics)


def _kind(table: Table, reading: Reading) -> str:
    types = {line.face.attack_type for line in table.lines} - {ANY_ATTACK}
    fitting = [kind for kind in EFFECT_TYPES if types <= {*EFFECT_TYPES[kind]}]
    named = found.kind_named(table.name) or found.kind_named(table.file)
    # Criticals too may be told apart as melee and ranged.
    if len(fitting) == 1 and (named != "critical" or "natural" in types):
        return fitting[0]
    if named:
        return named
    reading.notice(table.name, "Nothing says that these are fumbles, so they are criticals.")
    return "critical"


def _die(table: Table, typed: str, reading: Reading) -> str:
    rolls = [line.face.rolls for line in table.lines if line.face.rolls]
    if typed.lower() == NO_DIE or (not typed and (table.dealt or not (rolls or table.die))):
        return ""
    if typed and not rolls:
        raise Malformed("It has no ranges, so it cannot be rolled. Match its column of rolls.")
    if not (die := typed or table.die):
        die = ranges.die_for(rolls)
        taken = (
            f"by its ranges, it is rolled on {die}" if die else "none is that large, so it is dealt"
        )
        reading.notice(table.name, f"It names no die that fits; {taken}.")
    try:
        Deck._meta.get_field("die").clean(die, None)
    except ValidationError as error:
        raise Malformed(f"The die {quoted(die)}: {error.messages[0]}") from None
    return die
