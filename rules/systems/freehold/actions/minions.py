"""Running like foes as one minion group."""

from rules.actions.base import Move
from rules.common import roster
from rules.fields import Bonus, Ids, Positive
from rules.play import Play, names
from rules.refusals import Impossible
from rules.story import GM_ONLY
from rules.systems.freehold.sheet import Headcount, sheet_of
from rules.wording import signed


class GroupMinions(Move):
    """The first of `targets` becomes the group, and the others leave the table.

    By default it has the hit points of all, and +1 to attack and damage for each after the first.
    """

    verb = "group_minions"
    amendable = ("size", "attack", "damage", "max_hp")
    targets: Ids
    size: Headcount | None = None
    attack: Bonus | None = None
    damage: Bonus | None = None
    max_hp: Positive | None = None

    def run(self, play: Play) -> None:
        members = play.table.each(self.targets)
        leader, *others = members
        if not all(one.is_foe and one.hidden == leader.hidden for one in members):
            raise Impossible(
                "A minion group is made of foes, all hidden or all in view.", "targets"
            )
        alike = all(one.plain_name == leader.plain_name for one in members)
        play.require(alike, "A minion group is made of foes of one kind.", "targets")
        sheets, sheet = [sheet_of(one) for one in members], sheet_of(leader)
        present = sum(one.minions for one in sheets)
        size = self.size or present
        if size == present == 1:
            raise Impossible("Pick more than one foe, or say how many there are.", "targets")
        lost = sum(one.maximum - one.hp for one in sheets)
        sheet.max_hp = self.max_hp or max(1, sum(one.max_hp for one in sheets) * size // present)
        sheet.minions, sheet.hp, sheet.dead = size, max(0, sheet.maximum - lost), False
        sheet.minion_attack = size - 1 if self.attack is None else self.attack
        sheet.minion_damage = size - 1 if self.damage is None else self.damage
        if others:
            play.tell(*names(members), " now fight as one.")
        raised = f"{signed(sheet.minion_attack)} attack, {signed(sheet.minion_damage)} damage"
        told = f" is a group of {size}: {sheet.hp} of {sheet.maximum} hit points, {raised}."
        play.tell(leader, told, to=GM_ONLY)
        roster.depart(play, others)


ACTIONS = (GroupMinions,)
