from collections.abc import Callable
from functools import partial
from typing import Self

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from rules import durations, modifiers, notation
from rules.models.base import Guarded, GuardedQuerySet, Record

WEAPON_DAMAGE = ("slashing", "piercing", "bludgeoning")
ATTACK_TYPES = {
    "critical": (*WEAPON_DAMAGE, "magic"),
    "fumble": ("melee", "ranged", "natural", "magic"),
}
DECK_KINDS = [(kind, kind) for kind in ATTACK_TYPES]
# The attack type of an effect that serves whatever its card has no better one for.
ANY_ATTACK = ""
_TWINS = {
    "electricity": "lightning",
    "sonic": "thunder",
    "negative": "necrotic",
    "positive": "radiant",
}
SAME_ENERGY = _TWINS | {second: first for first, second in _TWINS.items()}
ENERGIES = tuple(sorted(("acid", "cold", "fire", "force", "poison", "psychic", *SAME_ENERGY)))
# All that an effect can be written for. A critical card may tell one magic from another.
EFFECT_TYPES = {
    "critical": (*ATTACK_TYPES["critical"], *ENERGIES),
    "fumble": ATTACK_TYPES["fumble"],
}
PLAIN_FACTOR = 2
EFFECT_FIELDS = (
    "attack_type",
    "title",
    "text",
    "damage_factor",
    "condition",
    "modifiers",
    "duration",
    "bleed",
)
_ON_A_DIE = [MinValueValidator(-notation.MAX_NUMBER), MaxValueValidator(notation.MAX_NUMBER)]


def _readable(parse: Callable[[str], object], text: str) -> None:
    try:
        parse(text)
    except ValueError as error:
        raise ValidationError(str(error)) from None


def _thrown(die: str) -> None:
    if not notation.parse(die).handfuls:
        raise ValueError("Name a die, such as d20, d100 or 2d6.")


class DeckQuerySet(GuardedQuerySet["Deck"]):
    def open_to(self, gm_id: int) -> Self:
        return self.filter(models.Q(private=False) | models.Q(owner_id=gm_id), archived=False)

    def with_size(self) -> Self:
        return self.annotate(size=models.Count("cards", filter=models.Q(cards__archived=False)))


class Deck(Guarded):
    NAME_LENGTH = 100

    name = models.CharField(max_length=NAME_LENGTH)
    kind = models.CharField(max_length=10, choices=DECK_KINDS)
    die = models.CharField(
        max_length=30,
        blank=True,
        validators=[partial(_readable, _thrown)],
        help_text="For a roll table, such as d100 or 2d6. Leave it empty to deal cards.",
    )
    # The GM who imported it.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True, blank=True, editable=False
    )
    private = models.BooleanField(
        default=False, help_text="Only the GM who imported it can choose it for a campaign."
    )
    starter = models.BooleanField(default=False, editable=False)
    archived = models.BooleanField(default=False, editable=False)

    objects = DeckQuerySet.as_manager()  # type: ignore[misc]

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
    # The rolls that bring it up, where its deck is a roll table.
    low = models.IntegerField("from", null=True, blank=True, validators=_ON_A_DIE)
    high = models.IntegerField("to", null=True, blank=True, validators=_ON_A_DIE)
    # A shuffle goes by ids. A card that came with a campaign is shuffled by the id that it had.
    lot = models.BigIntegerField(null=True, editable=False, blank=True)
    archived = models.BooleanField(default=False, editable=False)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return " / ".join(dict.fromkeys(one.title for one in self.effects.all())) or "Blank card"

    def clean(self) -> None:
        if self.high is None:
            self.high = self.low
        elif self.low is None:
            raise ValidationError({"low": "Say where the range begins."})
        elif self.high < self.low:
            raise ValidationError({"high": "A range cannot end below its beginning."})


class CardEffect(Guarded):
    TITLE_LENGTH = 100
    TEXT_LENGTH = 2000

    card = models.ForeignKey(Card, models.CASCADE, related_name="effects")
    attack_type = models.CharField(
        max_length=20,
        blank=True,
        choices=[
            (name, name or "any attack")
            for name in dict.fromkeys((ANY_ATTACK, *sum(ATTACK_TYPES.values(), ()), *ENERGIES))
        ],
    )
    title = models.CharField(max_length=TITLE_LENGTH)
    text = models.TextField(max_length=TEXT_LENGTH, blank=True)
    damage_factor = models.PositiveSmallIntegerField(
        default=PLAIN_FACTOR,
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
        self.text = self.text.replace("\r\n", "\n")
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

    @property
    def in_use(self) -> Deck | None:
        """Its deck, unless that has been deleted."""
        return self.deck if self.deck and not self.deck.archived else None

    @property
    def die(self) -> str:
        """What is rolled, if its deck is a roll table."""
        return self.in_use.die if self.in_use else ""

    def subject(self, column: str) -> str:
        return f"pile:{self.kind}"
