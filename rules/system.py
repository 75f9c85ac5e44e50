"""What shared code asks of a rule system. It never asks which system it is.

A hook that is not abstract does nothing, or the usual thing, until a system overrides it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from rules.creatures import Arrival, Conversion, Creature
from rules.models import Character, Player
from rules.modifiers import D20, Total, Vocabulary
from rules.options import Options
from rules.sheet import Sheet
from rules.table import Table

if TYPE_CHECKING:
    from rules.actions.base import Action
    from rules.actions.rehearsal import Rehearsal
    from rules.commands.words import Phrase
    from rules.common.rests import Sleeper
    from rules.odds.stakes import Stakes
    from rules.play import Play
    from rules.sample import Script
    from rules.visibility import Sight


@dataclass(frozen=True)
class Condition:
    """A standard condition of the base game (T17)."""

    text: str
    modifiers: Mapping[str, int] = field(default_factory=dict)
    # Of conditions in one family, such as fear, only the gravest counts.
    family: str = ""
    gravity: int = 0
    # Whatever else the system reads off it, such as "no_dex".
    traits: frozenset[str] = frozenset()


@dataclass(frozen=True)
class RestKind:
    name: str
    seconds: int
    # The kinds of rest whose counters it refills, its own included.
    refills: tuple[str, ...]


@dataclass(frozen=True)
class ChipKind:
    name: str
    # Otherwise characters hold it.
    held_by_players: bool = False


@dataclass(frozen=True)
class Due:
    """Something that the clock will bring."""

    at: int
    happen: Callable[["Play"], None]


class System(ABC):
    key: ClassVar[str]
    name: ClassVar[str]
    blurb: ClassVar[str]
    sheet_type: ClassVar[type[Sheet]]
    # Whether `describe` ever tells the GM more of a sheet than it tells its player.
    sheet_has_secrets: ClassVar[bool] = False
    options_type: ClassVar[type[Options]]
    actions: ClassVar[Sequence[type["Action"]]]
    # What the House rules page plays to show a change.
    rehearsal: ClassVar[type["Rehearsal"]]
    conditions: ClassVar[Mapping[str, Condition]]
    # What each of the states that `states` gives means, unless it is also a condition.
    state_texts: ClassVar[Mapping[str, str]]
    rests: ClassVar[Mapping[str, RestKind]]
    chips: ClassVar[Mapping[str, ChipKind]] = {}
    # What an effect's modifiers can reach.
    stats: ClassVar[Vocabulary] = D20
    initiative_die: ClassVar[int] = 20
    round_seconds: ClassVar[int] = 6
    # If set, effects timed by the clock stand still in a fight, which then costs them this long.
    fight_seconds: ClassVar[int | None] = None
    uses_decks: ClassVar[bool] = False
    has_wounds: ClassVar[bool] = True
    # Statements about imported characters, by key, that hold unless the GM says otherwise.
    import_questions: ClassVar[Mapping[str, str]] = {}
    # For the journal: what `Sheet.track` is called, the marks that only an action's verb shows,
    # and the verbs that leave a wound or a scar for an earlier hit.
    track_name: ClassVar[str] = "hit points"
    journal_marks: ClassVar[Mapping[str, str]] = {}
    after_a_hit: ClassVar[Sequence[str]] = ()
    # How to work out an encounter's odds, or else a sentence or two on why it has none.
    stakes: ClassVar["Stakes | str"] = "These rules have no attack that Woundtrack works out."

    @cached_property
    def own_actions(self) -> dict[str, type["Action"]]:
        return {action.verb: action for action in self.actions}

    # Reading a character

    @abstractmethod
    def states(self, character: Character) -> list[str]:
        """The states that follow from the sheet, such as "dying"."""

    def usual_rest(self, table: Table, character: Character) -> str:
        """The kind of rest that a character takes unless the GM says otherwise."""
        return next(iter(self.rests))

    def all_states(self, table: Table, character: Character) -> list[str]:
        """Those, and the states that effects have a say in."""
        return self.states(character)

    @abstractmethod
    def is_down(self, character: Character) -> bool: ...

    def takes_turns(self, character: Character) -> bool:
        return not (character.is_foe and self.is_down(character))

    @abstractmethod
    def describe(self, table: Table, character: Character, sight: "Sight") -> Any:
        """A dataclass for the system's panels and the API, holding only what `sight` allows."""

    def describe_player(self, table: Table, player: Player) -> dict[str, Any]:
        return {}

    @abstractmethod
    def template_of(self, sheet: Any) -> Sheet:
        """A sheet as a bestiary keeps it: unhurt, with nothing of one fight on it."""

    def convert(self, creature: Creature, arrival: Arrival) -> Conversion:
        """The sheet's fields for an imported creature, and what does not carry over."""
        return Conversion({}, ["Only the name and the notes carry over."])

    # Arrivals and corrections

    @abstractmethod
    def welcome(self, play: "Play", character: Character, replaces: Character | None) -> None: ...

    def welcome_player(self, play: "Play", player: Player) -> None: ...

    @abstractmethod
    def corrected(self, play: "Play", character: Character, before: Any) -> None:
        """Bring a sheet that was edited by hand back into line with the rules."""

    # Time

    def due(self, table: Table) -> Iterable[Due]:
        return ()

    def shift_timers(self, table: Table, seconds: int) -> None:
        """The clock was corrected by this much: move the times that sheets hold along with it."""

    @abstractmethod
    def finish_rest(self, play: "Play", sleeper: "Sleeper", *, disturbed: bool) -> None: ...

    def start_session(self, play: "Play") -> None: ...

    def join_session_late(self, play: "Play", player: Player) -> None:
        """One who was absent when this session began is back."""

    def end_session(self, play: "Play", winners: list[Player] | None) -> None: ...

    # Combat

    @abstractmethod
    def initiative_bonus(self, table: Table, character: Character) -> Total: ...

    def roll_initiative(
        self, play: "Play", character: Character, face: int | None
    ) -> tuple[int, str]:
        """The result, and how it came about."""
        bonus, die = self.initiative_bonus(play.table, character), f"d{self.initiative_die}"
        roll = play.dice.roll("initiative", f"1{die}", character.id, face, "roll")
        return roll.total + bonus.value, f"{die} {roll.total}, {roll.source}; {bonus.parts}"

    def enter_combat(self, play: "Play", character: Character) -> None: ...

    def start_turn(self, play: "Play", character: Character) -> None: ...

    def end_turn(self, play: "Play", character: Character) -> None: ...

    def end_combat(self, play: "Play") -> None: ...

    # Beyond the table

    @abstractmethod
    def read_command(self, phrase: "Phrase") -> dict[str, Any] | None:
        """The action that the words after the names ask for, if this system knows them."""

    @abstractmethod
    def play_sample(self, script: "Script") -> None:
        """Play the sample campaign up to the middle of its adventure."""
