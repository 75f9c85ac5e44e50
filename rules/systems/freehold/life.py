"""5e's hit points and death saves, as events that can be worked out again (F5)."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from rules import notation
from rules.fields import WHOLE, Quantity, Typed
from rules.ids import RecordId

SAVES_NEEDED = 3
DEATH_SAVE_DC = 10

Tally = Annotated[int, Field(ge=0, le=SAVES_NEEDED), WHOLE]
Kind = Literal[
    "hit", "heal", "temporary", "death_save", "first_aid", "lethal", "death", "correction"
]


class Life(Typed):
    hp: Quantity = 10
    temp_hp: Quantity = 0
    successes: Tally = 0
    failures: Tally = 0
    stable: bool = False
    dead: bool = False

    @property
    def dying(self) -> bool:
        return self.hp == 0 and not (self.stable or self.dead)

    def life(self) -> "Life":
        return Life(**{name: getattr(self, name) for name in Life.model_fields})

    def take_up(self, other: "Life") -> None:
        for name in Life.model_fields:
            setattr(self, name, getattr(other, name))


class Offer(Typed):
    """The wound that a hit offers."""

    id: RecordId
    round: int
    # The round whose turn, once over, closes it.
    closes: int
    lapsed: bool = False
    taken: bool = False


class Event(Typed):
    kind: Kind
    amount: int = 0
    # The maximum hit points at that moment.
    maximum: int = 1
    critical: bool = False
    knockout: bool = False
    damage_type: str = ""
    # A death save's d20, and a correction's change to temporary hit points.
    face: int | None = None
    temporary: int = 0
    offer: Offer | None = None


def replay(start: Life, events: Iterable[Event]) -> Life:
    life = start.life()
    for event in events:
        apply(life, event)
    return life


def apply(life: Life, event: Event) -> None:
    if event.kind == "lethal":
        life.hp, life.dead = event.maximum, False
    elif life.dead:
        return
    life.hp = min(life.hp, event.maximum)
    match event.kind:
        case "hit":
            _hit(life, event)
        case "heal" | "correction":
            life.hp = max(0, min(event.maximum, life.hp + event.amount))
            life.temp_hp = max(0, min(notation.MAX_NUMBER, life.temp_hp + event.temporary))
        case "temporary":
            life.temp_hp = max(life.temp_hp, min(event.amount, notation.MAX_NUMBER))
        case "death_save" if life.dying:
            _death_save(life, event)
        case "first_aid":
            life.stable = True
        case "death":
            life.dead = True
    tidy(life)


def tidy(life: Life) -> None:
    life.dead |= life.hp == 0 and life.failures >= SAVES_NEEDED
    life.stable |= life.successes >= SAVES_NEEDED
    if life.dead:
        life.hp = life.temp_hp = 0
    life.stable &= life.hp == 0 and not life.dead
    if not life.dying:
        life.successes = life.failures = 0


def _hit(life: Life, event: Event) -> None:
    absorbed = min(life.temp_hp, event.amount)
    life.temp_hp -= absorbed
    damage, was_up = event.amount - absorbed, life.hp > 0
    if damage == 0:
        return
    left_over, life.hp = damage - life.hp, max(0, life.hp - damage)
    if event.knockout and was_up:
        life.stable = True
    elif left_over >= event.maximum:
        life.dead = True
    elif not was_up:
        life.stable = False
        life.failures += 2 if event.critical else 1


def _death_save(life: Life, event: Event) -> None:
    if event.face == 20:
        life.hp = 1
    elif event.face == 1:
        life.failures += 2
    elif event.amount >= DEATH_SAVE_DC:
        life.successes += 1
    else:
        life.failures += 1
