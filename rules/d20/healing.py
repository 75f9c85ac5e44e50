"""Who is past help, and temporary hit points. What those do is each system's business."""

from rules import visibility
from rules.actions.health import AnyHeal
from rules.models import Character
from rules.play import Play
from rules.story import Span, working
from rules.wording import count


class GrantTempHp(AnyHeal):
    """Temporary hit points do not add up: the larger amount stays."""

    verb = "grant_temp_hp"

    @property
    def purpose(self) -> str:
        return "temporary hit points"


def refuse(play: Play, character: Character, fate: str = "dead") -> None:
    """A player knows an npc as down, and not whether it lives (T3)."""
    known = fate if character.is_pc or play.actor.is_gm else "past that kind of help"
    play.require(False, f"{play.name(character)} is {known}.")


def tell_temporary(play: Play, target: Character, before: int, how: str) -> None:
    near = visibility.onlookers(target)
    told = f" has {count(target.sheet.temp_hp, 'temporary hit point')}"
    seen = Span(told, near, " is granted temporary hit points")
    play.tell(target, seen, working(how, "the larger amount stays" * bool(before), to=near), ".")
