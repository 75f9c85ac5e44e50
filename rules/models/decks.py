from collections.abc import Callable
from functools import partial

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from rules import durations, modifiers, notation
from rules.models.base import Guarded, Record

ATTACK_TYPES = {
    "critical": ("slashing", "piercing", "bludgeoning", "magic"),
    "fumble": ("melee", "ranged", "natural", "magic"),
}
DECK_KINDS = [(kind, kind) for kind in ATTACK_TYPES]


class Deck(Guarded):
    name = models.CharField(max_length=100)
    kind = models.CharField(max_length=10, choices=DECK_KINDS)
    starter = models.BooleanField(default=False, editable=False)
    archived = models.BooleanField(default=False, editable=False)

    class Meta:
        ordering = ("kind", "name")
        constraints = (
            models.UniqueConstraint(
                fields=["kind"], condition=models.Q(starter=True), name="one_starter_deck_a_kind"
            ),
        )

    def __str__(self) -> str:
        return self.name


class Card(Guarded):
    deck = models.ForeignKey(Deck, models.PROTECT, related_name="cards")
    archived = models.BooleanField(default=False, editable=False)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return " / ".join(effect.title for effect in self.effects.all()) or "Blank card"


def _readable(parse: Callable[[str], object], text: str) -> None:
    try:
        parse(text)
    except ValueError as error:
        raise ValidationError(str(error)) from None


class CardEffect(Guarded):
    card = models.ForeignKey(Card, models.CASCADE, related_name="effects")
    attack_type = models.CharField(
        max_length=20,
        choices=[(name, name) for name in dict.fromkeys(sum(ATTACK_TYPES.values(), ()))],
    )
    title = models.CharField(max_length=100)
    text = models.TextField(max_length=2000, blank=True)
    damage_factor = models.PositiveSmallIntegerField(
        default=2,
        validators=[MinValueValidator(1), MaxValueValidator(10)],
        help_text="Critical cards only.",
    )
    condition = models.CharField(
        max_length=60, blank=True, help_text="A standard condition, or a name of your own."
    )
    modifiers = models.CharField(
        max_length=200,
        blank=True,
        validators=[partial(_readable, modifiers.parse)],
        help_text="For a condition of your own, such as: attack -2, ac -1",
    )
    duration = models.CharField(
        max_length=60,
        blank=True,
        validators=[partial(_readable, durations.parse)],
        help_text="Such as: 1d4 rounds, 10 minutes, combat, rest, removed",
    )
    bleed = models.CharField(
        max_length=60,
        blank=True,
        validators=[partial(_readable, notation.parse)],
        help_text="Hit points lost each turn: a number or dice.",
    )

    class Meta:
        ordering = ("id",)
        constraints = (
            models.UniqueConstraint(fields=["card", "attack_type"], name="one_effect_an_attack"),
        )

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        if self.condition and not self.duration:
            raise ValidationError({"duration": "Say how long the condition lasts."})
        if (self.modifiers or self.duration) and not self.condition:
            raise ValidationError({"condition": "Name the condition that this belongs to."})


class Pile(Record):
    """A campaign's use of a deck. Its draw pile is the deck's live cards less the discards."""

    kind = models.CharField(max_length=10, choices=DECK_KINDS)
    deck = models.ForeignKey(Deck, models.PROTECT, null=True, related_name="+")
    # Fixes the order of the cards, so an undone draw finds the same card on top (T24).
    seed = models.BigIntegerField()
    discards = models.JSONField(default=list)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["campaign", "kind"], name="one_pile_a_kind"),
        )

    def subject(self, column: str) -> str:
        return f"pile:{self.kind}"
