"""The chip ledger (C8). What the chips are for is each system's business."""

from rules.models import Character, ChipMovement, ChipStack, Player
from rules.play import Play
from rules.table import Table
from rules.wording import count

Owner = Player | Character


def held(table: Table, owner: Owner, chip: str) -> int:
    stack = table.stack(owner, chip)
    return stack.count if stack else 0


def move(
    play: Play, chip: str, amount: int, giver: Owner | None, receiver: Owner | None, reason: str
) -> None:
    """Pass chips along. None stands for the GM's bank, which never runs out."""
    table = play.table
    if amount == 0:
        return
    if giver and (has := held(table, giver, chip)) < amount:
        name = play.name(giver) if isinstance(giver, Character) else giver.name
        noun = play.system.chips[chip].name
        holding = count(has, noun) if has else f"no {noun}s"
        play.require(False, f"{name} has {holding}, and this takes {amount}.")
        # Even an overruling leaves no balance below zero: the bank makes up the rest.
        move(play, chip, amount - has, None, giver, "made up by the GM")
    ends = [_stack(table, owner, chip) if owner else None for owner in (giver, receiver)]
    for stack, change in zip(ends, (-amount, amount), strict=True):
        if stack:
            stack.count += change
            # The ledger points at the stack, even if the entry leaves its count as it was.
            play.subjects |= {stack.subject("count"), *stack.dependencies(["count"])}
    table.add(
        ChipMovement(
            giver_id=ends[0].id if ends[0] else None,
            receiver_id=ends[1].id if ends[1] else None,
            amount=amount,
            reason=reason,
            clock=table.clock,
            session=table.campaign.session,
        )
    )


def settle_at(play: Play, chip: str, owner: Owner, amount: int, reason: str) -> None:
    """Pay in from the bank, or back to it, until the owner holds `amount`."""
    surplus = held(play.table, owner, chip) - amount
    if surplus > 0:
        move(play, chip, surplus, owner, None, reason)
    else:
        move(play, chip, -surplus, None, owner, reason)


def _stack(table: Table, owner: Owner, chip: str) -> ChipStack:
    column = "player_id" if isinstance(owner, Player) else "character_id"
    return table.stack(owner, chip) or table.add(ChipStack(chip=chip, **{column: owner.id}))
