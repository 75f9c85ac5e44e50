"""Saved attacks, and 5e's kinds of damage."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field, model_validator

from rules.d20.abilities import Ability
from rules.d20.weapons import Armament
from rules.fields import CLEARABLE, KEY, WHOLE, Amount, Bonus
from rules.systems.freehold import armory
from rules.wording import signed

_DamageType = Literal[
    "slashing",
    "piercing",
    "bludgeoning",
    "acid",
    "cold",
    "fire",
    "force",
    "lightning",
    "necrotic",
    "poison",
    "psychic",
    "radiant",
    "thunder",
    "magic",
]
DAMAGE_TYPES: tuple[str, ...] = get_args(_DamageType)

DamageType = Annotated[_DamageType, KEY]
Delivery = Annotated[Literal["melee", "ranged", "natural", "magic"], KEY]
Threat = Annotated[int, Field(ge=2, le=20), WHOLE]
AnyAbility = Annotated[Ability, KEY]


class Weapon(Armament):
    """A weapon or a spell. Its numbers are from before wounds and effects."""

    # Left empty, it is proficiency plus the ability's modifier.
    bonus: Annotated[Bonus | None, CLEARABLE] = None
    damage: Amount
    attack_type: DamageType = "slashing"
    delivery: Delivery = "melee"
    ability: Annotated[AnyAbility | None, CLEARABLE] = None
    two_handed: bool = False
    threat: Threat = 20
    # The target's save, against 8 + the bonus, in place of an attack roll.
    save: Annotated[AnyAbility | None, CLEARABLE] = None
    half_on_save: bool = False

    @model_validator(mode="before")
    @classmethod
    def _as_its_name_says(cls, typed: Any) -> Any:
        return armory.usual(str(typed.get("name"))) | typed if isinstance(typed, dict) else typed

    @property
    def bonus_text(self) -> str:
        return "with proficiency" if self.bonus is None else signed(self.bonus)

    @property
    def is_close(self) -> bool:
        return self.delivery in ("melee", "natural")
