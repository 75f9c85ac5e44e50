"""Taking up a career (K7), and keeping a new or hand-edited sheet within the rules."""

from rules.models import Character
from rules.play import Play
from rules.refusals import Forbidden, Malformed
from rules.systems.careers import ledger, magic, prices
from rules.systems.careers.options import Career, Options, check_listed, options_of
from rules.systems.careers.sheet import Sheet, sheet_of
from rules.wording import count, listed, spoken


def welcome(play: Play, character: Character, replaces: Character | None) -> None:
    sheet, options = sheet_of(character), options_of(play.table)
    if not character.is_foe:
        given = sheet.model_fields_set
        if "xp" not in given:
            sheet.xp = options.starting_xp
        if "max_hp" not in given:
            unhurt, sheet.max_hp = sheet.hp == sheet.max_hp, options.starting_health
            sheet.hp = sheet.max_hp if unhurt else sheet.hp
        sheet.career = sheet.career or next((one.name for one in options.careers), "")
    _take_up_career(play, sheet)
    _settle(play, sheet, Sheet.model_validate({}))
    ledger.reconcile(play, sheet, "At the start", "award")


def corrected(play: Play, character: Character, before: Sheet) -> None:
    sheet = sheet_of(character)
    if sheet.hp == before.hp == before.max_hp:
        # One who was unhurt stays so when the maximum is raised.
        sheet.hp = sheet.max_hp
    if sheet.career != before.career and sheet.favored == before.favored:
        career = options_of(play.table).career(sheet.career)
        sheet.favored = sheet.favored if career and career.picks else []
    if (sheet.career, sheet.favored) != (before.career, before.favored):
        _take_up_career(play, sheet, before)
        if not play.actor.is_gm and prices.of_sheet(sheet) != prices.of_sheet(before):
            raise Forbidden("That would change the price of dots already bought. Ask the GM.")
    _settle(play, sheet, before)
    ledger.reconcile(play, sheet, "Corrected by the GM")


def template_of(sheet: Sheet) -> Sheet:
    passing = {"hp", "willpower_spent", "magic_spent", "magic_returns_at", "threats", "ledger"}
    return Sheet.model_validate(sheet.model_dump(exclude=passing))


def _settle(play: Play, sheet: Sheet, before: Sheet) -> None:
    sheet.hp = min(sheet.hp, sheet.max_hp)
    sheet.willpower_spent = min(sheet.willpower_spent, sheet.willpower)
    magic.settle(play.table, sheet)
    # Elements typed in by hand count as learned in the order written.
    known = before.model_copy(deep=True)
    for name, learned in sheet.elements.items():
        learned.against = prices.opposed_by(options_of(play.table), known, name)
        known.elements[name] = learned


def _take_up_career(play: Play, sheet: Sheet, before: Sheet | None = None) -> None:
    """Terms and picks from `before` stand, even if the lists have changed since."""
    options, kept = options_of(play.table), before.favored if before else []
    career = options.career(sheet.career) if sheet.career else Career(name="wanderer")
    if career is None:
        names = listed((spoken(one.name) for one in options.careers), "or")
        sentence = f"There is no career called “{spoken(sheet.career)}”."
        raise Malformed(f"{sentence} Choose {names}." if names else sentence, "sheet.career")
    if before is None or before.career != sheet.career:
        sheet.career_favors, sheet.cheap_magic = list(career.favored), career.cheap_magic
    sheet.favored = [pick for pick in sheet.favored if pick not in sheet.career_favors]
    check_listed(options, [pick for pick in sheet.favored if pick not in kept], "sheet.favored")
    _check_picks(play, options, career, sheet.favored)


def _check_picks(play: Play, options: Options, career: Career, picks: list[str]) -> None:
    field, who = "sheet.favored", f"A {spoken(career.name)}"
    elements = [pick for pick in picks if pick in options.element_names]
    skills = [pick for pick in picks if pick in options.skills]
    allowed = count(career.picks, "pick") if career.picks else "no picks"
    play.require(len(picks) <= career.picks, f"{who} has {allowed}, not {len(picks)}.", field)
    for chosen, most, noun in (
        (skills, career.most_skills, "skill"),
        (elements, career.most_elements, "element"),
    ):
        play.require(len(chosen) <= most, f"{who} picks at most {count(most, noun)}.", field)
    for index, first in enumerate(elements):
        for second in elements[index + 1 :]:
            opposed = f"{spoken(first)} opposes {spoken(second)}, so pick only one of them."
            play.require(second not in options.opposites(first), opposed, field)
