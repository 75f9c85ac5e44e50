"""The lethal wound, Glory and heirs (F11, F12)."""

from rules import notation
from rules.common import chips
from rules.models import Character
from rules.play import Play
from rules.refusals import Impossible
from rules.story import Span, working
from rules.system import ChipKind
from rules.systems.freehold import harm, offers
from rules.systems.freehold.life import Event
from rules.systems.freehold.sheet import FightNotes, sheet_of

GLORY = "glory"
KINDS = {GLORY: ChipKind("Glory point")}


def blaze(play: Play, character: Character) -> None:
    table, sheet, name = play.table, sheet_of(character), play.name(character)
    if table.combat is None:
        raise Impossible("A lethal wound is taken in combat, and there is none.")
    if character.is_foe:
        raise Impossible("Foes take no wounds. Run it as an npc first.")
    play.require(not sheet.lethal, f"{name} has already taken a lethal wound.")
    play.require(not sheet.retired, f"{name} has retired.")
    # The hit that killed can still be answered, as it could with any other wound.
    play.require(not sheet.dead or offers.open_hits(table, character), f"{name} is dead.")
    before, sheet.lethal = sheet.life(), True
    offers.record(table, character, Event(kind="lethal"))
    offers.close_all(character)
    wound = Span("a lethal wound", style="wound")
    told = ", and will die when this combat ends."
    play.tell_of(
        character, character, " takes ", wound, working(*harm.changes(before, sheet)), told
    )
    harm.settle(play, character, before)


def spend(play: Play, character: Character, amount: int, reason: str) -> None:
    chips.move(play, GLORY, amount, character, None, reason)
    offers.notes_to_write(play.table, character).glory_spent += amount


def end_combat(play: Play) -> None:
    for character in play.table.characters:
        sheet = sheet_of(character)
        if sheet.lethal:
            if not sheet.heir:
                sheet.legacy = min(notation.MAX_NUMBER, sheet.fight.glory_spent)
            sheet.lethal = False
            harm.happen(play, character, Event(kind="death"), "a blaze of glory")
        sheet.fight = FightNotes()


def bequeath(play: Play, forebear: Character, heir: Character) -> None:
    table, sheet, name = play.table, sheet_of(forebear), play.name(forebear)
    if heir is forebear or heir.is_foe or sheet_of(heir).gone:
        raise Impossible("An heir is another character, living and not retired.", "heir")
    play.require(sheet.gone, f"{name} is neither dead nor retired, so names no heir yet.")
    play.require(not sheet.heir, f"{name} has already named an heir.")
    left = chips.held(table, forebear, GLORY)
    spent = sheet.fight.glory_spent if sheet.lethal and not sheet.heir else sheet.legacy
    chips.move(play, GLORY, left, forebear, heir, "inherited")
    chips.move(play, GLORY, spent, None, heir, "spent in a blaze of glory")
    sheet.heir, sheet.legacy = True, 0
    offers.close_all(forebear)
    parts = f"{left} left and {spent} spent in the last combat" * bool(spent)
    inherits = Span(f", and inherits {left + spent} Glory", style="good")
    guarded = heir if forebear.is_pc and not forebear.hidden else forebear
    play.tell_of(guarded, heir, " is the heir of ", forebear, inherits, working(parts), ".")
