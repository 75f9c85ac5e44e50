"""The experience ledger (K8). Its rows add up to what is unspent, and to the sheet's price."""

from rules import visibility
from rules.models import Character
from rules.play import Play
from rules.story import Span, working
from rules.systems.careers import prices
from rules.systems.careers.buying import Buyer
from rules.systems.careers.sheet import Row, Sheet, sheet_of


def enter(play: Play, sheet: Sheet, *rows: Row) -> None:
    for row in rows:
        row.session = play.table.campaign.session
        sheet.xp += row.xp
        sheet.ledger.append(row)


def pay(play: Play, character: Character, buyer: Buyer) -> None:
    sheet, total = sheet_of(character), buyer.total
    if (missing := total - sheet.xp) > 0:
        has = f"{play.name(character)} has {sheet.xp}"
        play.require(False, f"That costs {total} experience and {has}: {missing} missing.")
        # Even an overruling leaves no balance below zero.
        enter(play, sheet, Row(kind="award", what="Made up by the GM", xp=missing))
    enter(play, sheet, *buyer.rows)
    # Of several dots in one trait, the last says where it now stands.
    latest = {row.what.rpartition(" ")[0]: row.what for row in buyer.rows}
    why = buyer.rows[0].why if len(buyer.rows) == 1 else ""
    play.tell(
        character,
        " spends ",
        Span(str(total), style="number"),
        f" experience on {', '.join(latest.values()).lower()}",
        working(why, f"{sheet.xp} left"),
        ".",
        to=visibility.holder(character),
    )
    play.reply |= {"cost": total, "xp": sheet.xp}


def reconcile(play: Play, sheet: Sheet, what: str, kind: str = "correction") -> None:
    """Account for whatever was written on a sheet by hand."""
    xp = sheet.xp - sum(row.xp for row in sheet.ledger)
    worth = prices.of_sheet(sheet) - sum(row.worth for row in sheet.ledger)
    if xp or worth:
        sheet.xp -= xp
        why = f"the sheet’s price moves by {worth:+}, unpaid" if worth else ""
        row = {"kind": kind, "what": what, "xp": xp, "worth": worth, "why": why}
        enter(play, sheet, Row.model_validate(row))


def fees(sheet: Sheet) -> int:
    """What was paid and is not on the sheet: each fee, and the dot that it turned back (K5)."""
    return -sum(row.xp + row.worth for row in sheet.ledger if row.kind == "fee")


def spent(sheet: Sheet) -> int:
    return -sum(row.xp for row in sheet.ledger if row.kind in ("purchase", "fee"))
