"""One campaign in memory, as the rules see it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from rules.decks.faces import CardFace
from rules.models import (
    Campaign,
    Character,
    ChipStack,
    Combat,
    Effect,
    Pile,
    Player,
    Record,
    Wound,
)
from rules.models.base import Tracked
from rules.models.character import Attachment
from rules.refusals import Unseen

if TYPE_CHECKING:
    from rules.system import System

R = TypeVar("R", bound=Record)

NO_SUCH_CHARACTER = "There is no such character at this table."
NO_SUCH_WOUND = "There is no such wound. It may have been cured."
NO_SUCH_EFFECT = "There is no such effect. It may have ended."


class Table:
    def __init__(self, campaign: Campaign, system: "System") -> None:
        campaign.hydrate(system)
        self.campaign = campaign
        self.system = system
        # The faces of each pile's live cards. Loaded only for the actions that deal.
        self.cards: dict[str, list[CardFace]] = {}
        # Characters off the table, kept only so that the log can go on masking their names.
        self.departed: dict[int, Character] = {}
        self._records: defaultdict[type, dict[int, Any]] = defaultdict(dict)
        self._carried: defaultdict[tuple[type, int], dict[int, Any]] = defaultdict(dict)

    def adopt(self, records: Iterable[Record]) -> None:
        """Take in rows that already have their ids."""
        for record in records:
            record.hydrate(self.system)
            self.shelve([record])

    def shelve(self, records: Iterable[Record]) -> None:
        """The same for rows that already hold their typed values."""
        for record in records:
            for shelf in self._shelves(record):
                shelf[record.id] = record

    def add(self, record: R) -> R:
        record.id = self.campaign.next_id()
        record.campaign_id = self.campaign.id
        self.adopt([record])
        return record

    def remove(self, record: Record) -> None:
        for shelf in self._shelves(record):
            del shelf[record.id]

    def drop_history(self) -> None:
        """Let go of what a fresh load would not hold: the rows out of play, but for players."""
        present = {character.id for character in self.characters}
        for shelf in list(self._records.values()):
            for record in list(shelf.values()):
                orphaned = isinstance(record, Attachment) and record.character_id not in present
                if orphaned or not (record.in_play or isinstance(record, Player)):
                    self.remove(record)
                    if isinstance(record, Character):
                        self.departed[record.id] = record

    def named(self, character_id: int | None) -> Character | None:
        """A character of whom the log speaks, if it is at the table or still masked."""
        return self.find(Character, character_id) or self.departed.get(character_id or 0)

    def find(self, model: type[R], record_id: int | None) -> R | None:
        """A loaded row, even one that is out of play."""
        return self._records[model].get(record_id or 0)

    def everything(self) -> Iterator[Tracked]:
        yield self.campaign
        for shelf in list(self._records.values()):
            yield from shelf.values()

    def all(self, model: type[R]) -> list[R]:
        """The rows in play, oldest first."""
        return _in_play(self._records[model])

    @property
    def clock(self) -> int:
        return self.campaign.clock

    @property
    def players(self) -> list[Player]:
        return self.all(Player)

    @property
    def characters(self) -> list[Character]:
        return self.all(Character)

    @property
    def party(self) -> list[Character]:
        return [character for character in self.characters if character.is_pc]

    def is_absent(self, character: Character) -> bool:
        holder = self.find(Player, character.player_id)
        return bool(holder and holder.absent)

    @property
    def ready_to_fight(self) -> list[Character]:
        """Who joins a new combat unless the GM says otherwise."""
        able = filter(self.system.takes_turns, self.characters)
        return [character for character in able if not self.is_absent(character)]

    @property
    def combat(self) -> Combat | None:
        return next(iter(self._records[Combat].values()), None)

    @property
    def fight(self) -> Combat | None:
        """The combat, once its first round has begun."""
        combat = self.combat
        return combat if combat and combat.round else None

    def character(self, character_id: int | None) -> Character:
        return self._one(Character, character_id, NO_SUCH_CHARACTER)

    def each(self, character_ids: Iterable[int]) -> list[Character]:
        return [self.character(character_id) for character_id in character_ids]

    def player(self, player_id: int | None) -> Player:
        return self._one(Player, player_id, "There is no such player at this table.")

    def wound(self, wound_id: int | None) -> Wound:
        return self._one(Wound, wound_id, NO_SUCH_WOUND)

    def effect(self, effect_id: int) -> Effect:
        return self._one(Effect, effect_id, NO_SUCH_EFFECT)

    def wounds_of(self, character: Character) -> list[Wound]:
        return _in_play(self._carried.get((Wound, character.id), {}))

    def effects_of(self, character: Character) -> list[Effect]:
        return _in_play(self._carried.get((Effect, character.id), {}))

    def stack(self, owner: Player | Character, chip: str) -> ChipStack | None:
        stacks = self._carried.get((ChipStack, owner.id), {}).values()
        return next((stack for stack in stacks if stack.chip == chip), None)

    def pile(self, kind: str) -> Pile:
        return next(pile for pile in self.all(Pile) if pile.kind == kind)

    def _one(self, model: type[R], record_id: int | None, missing: str) -> R:
        record = self.find(model, record_id)
        if record is None or not record.in_play:
            raise Unseen(missing)
        return record

    def _shelves(self, record: Record) -> Iterator[dict[int, Any]]:
        yield self._records[type(record)]
        if isinstance(record, Attachment):
            yield self._carried[type(record), record.character_id]
        elif isinstance(record, ChipStack):
            yield self._carried[ChipStack, record.owner_id or 0]


def _in_play(shelf: dict[int, R]) -> list[R]:
    return [record for _, record in sorted(shelf.items()) if record.in_play]
