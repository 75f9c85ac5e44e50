"""One action in progress: the table, the dice, who is acting, and the story so far."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from rules import notation, visibility
from rules.dice import Dice
from rules.models import Character, Player
from rules.refusals import AgainstTheRules
from rules.story import EVERYONE, GM_ONLY, Audience, DealtCard, Fact, Span
from rules.table import Table
from rules.viewer import Viewer
from rules.wording import upper_first

if TYPE_CHECKING:
    from rules.system import System

Part = str | Span | Character | Player


@dataclass
class Play:
    table: Table
    actor: Viewer
    dice: Dice
    override: bool = False
    # Who hears a refusal, when that is not the actor: someone is amending the actor's entry.
    listener: Viewer | None = None
    facts: list[Fact] = field(default_factory=list)
    # Fields that the action adds to its reply.
    reply: dict[str, Any] = field(default_factory=dict)
    # Subjects of this entry that no changed row shows; see rules.history.
    subjects: set[str] = field(default_factory=set)

    @property
    def system(self) -> "System":
        return self.table.system

    @property
    def previewing(self) -> bool:
        return self.dice.random is None

    def tell(
        self,
        *parts: Part,
        to: Audience = EVERYONE,
        about: Character | None = None,
        card: DealtCard | None = None,
    ) -> None:
        """Add a sentence to the log entry. By default it is about the first character it names."""
        about = about or next((part for part in parts if isinstance(part, Character)), None)
        if about and about.hidden and to != GM_ONLY:
            to = visibility.holder(about)
        spans = tuple(span for span in map(_span, parts) if span.text or span.cover)
        self.facts.append(Fact(spans, to, about.id if about else None, card))

    def tell_of(self, character: Character, *parts: Part) -> None:
        """A sentence for those who may know how that character fares (T3)."""
        self.tell(*parts, to=visibility.onlookers(character), about=character)

    def require(self, allowed: object, sentence: str, field_name: str = "") -> None:
        """Refuse what a game rule forbids, unless the GM has overruled it (T5)."""
        if allowed:
            return
        if not self.override:
            raise AgainstTheRules(upper_first(sentence), field_name)
        overruled = Span(f"Overruled: {sentence}", GM_ONLY, "The GM overrules a rule.", "quiet")
        self.tell(overruled)

    def name(self, character: Character) -> str:
        """For a refusal: the character's name as its listener knows it."""
        return visibility.name(character, self.listener or self.actor)

    def amount(
        self,
        purpose: str,
        dice: str,
        who: Character | None = None,
        typed: int | None = None,
        field_name: str = "",
    ) -> tuple[int, str]:
        """A number, a sum or dice, never below 0, and how any dice fell."""
        parsed = notation.parse(dice)
        if not parsed.handfuls:
            return max(0, parsed.constant), ""
        roll = self.dice.roll(purpose, parsed.text, who.id if who else None, typed, field_name)
        return max(0, roll.total), f"{parsed.text}, {roll.source}"


def names(characters: list[Character]) -> list[Part]:
    """Several characters in a sentence, with commas between."""
    parts: list[Part] = [part for character in characters for part in (", ", character)]
    return parts[1:]


def _span(part: Part) -> Span:
    if isinstance(part, str):
        return Span(part)
    if isinstance(part, Player):
        return Span(part.name, style="name")
    if not isinstance(part, Character):
        return part
    if part.hidden or part.public_name:
        cover = visibility.UNSEEN_NAME if part.hidden else part.public_label
        return Span(part.label, visibility.holder(part), cover, "name", part.id)
    return Span(part.label, style="name", who=part.id)
