"""What a good hit can do besides damage (E8)."""

from typing import Annotated, Literal

from rules import durations
from rules.d20.damage import PHYSICAL
from rules.fields import KEY, Line, Name, Quantity, Remark, Typed
from rules.systems.esaene.sheet import Sheet
from rules.systems.esaene.weapons import Weapon
from rules.wording import count

WeaponType = Annotated[Literal["", "melee", "ranged", "slashing", "piercing", "bludgeoning"], KEY]


class Maneuver(Typed):
    name: Name
    text: Remark = ""
    margin: Quantity = 0
    critical: bool = False
    weapon_type: WeaponType = ""
    wound_points: Quantity = 0
    style: Line = ""
    # The effect that it puts on the target, if any.
    condition: Line = ""
    duration: durations.Written = "combat"

    def opened_by(
        self, attacker: Sheet, weapon: Weapon, margin: int, critical: bool, wounds: int
    ) -> bool:
        reach = "ranged" if weapon.delivery == "ranged" else "melee"
        return (
            margin >= self.margin
            and critical >= self.critical
            and self.weapon_type in ("", reach, weapon.attack_type)
            and wounds >= self.wound_points
            and (not self.style or attacker.knows_style(self.style))
        )

    @property
    def needs(self) -> str:
        kind = "weapon" if self.weapon_type in PHYSICAL else "attack"
        needs = (
            self.margin and f"a margin of {self.margin}",
            self.critical and "a critical",
            self.weapon_type and f"a {self.weapon_type} {kind}",
            self.wound_points and f"{count(self.wound_points, 'wound point')} dealt",
            self.style and f"the {self.style} style",
        )
        return ", ".join(str(need) for need in needs if need) or "any hit"


def starter_set() -> list[Maneuver]:
    return [
        Maneuver(name="Push", text="Drive the target back 5 feet.", margin=3, weapon_type="melee"),
        Maneuver(
            name="Trip",
            text="The target falls prone.",
            margin=5,
            weapon_type="melee",
            condition="prone",
        ),
        Maneuver(
            name="Pin down",
            text="The target is entangled for a round.",
            margin=5,
            weapon_type="ranged",
            condition="entangled",
            duration="1 round",
        ),
        Maneuver(
            name="Feint",
            text="The target is flat-footed for a round.",
            margin=4,
            style="duelist",
            condition="flat-footed",
            duration="1 round",
        ),
        Maneuver(
            name="Disarm",
            text="The target drops its weapon.",
            margin=7,
            weapon_type="melee",
            condition="disarmed",
        ),
        Maneuver(
            name="Stun",
            text="The target is stunned for a round.",
            critical=True,
            weapon_type="bludgeoning",
            condition="stunned",
            duration="1 round",
        ),
        Maneuver(
            name="Hamstring",
            text="The target moves at half speed until it rests.",
            weapon_type="slashing",
            wound_points=1,
            condition="hamstrung",
            duration="rest",
        ),
    ]
