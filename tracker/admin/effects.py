"""The forms of a card's effects, and the preview of what they hold."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.http import HttpRequest, QueryDict

from rules.decks.faces import CardFace
from rules.models import Card, CardEffect, Deck
from rules.models.decks import ANY_ATTACK, ATTACK_TYPES, EFFECT_FIELDS, EFFECT_TYPES
from rules.wording import listed
from tracker.templating import macros

# One for each attack type, and one for any.
MOST = len(EFFECT_TYPES["critical"]) + 1


class EffectForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = CardEffect
        fields = EFFECT_FIELDS
        labels = {"attack_type": "For", "damage_factor": "Damage ×"}  # noqa: RUF012
        widgets = {  # noqa: RUF012
            "title": forms.TextInput(),
            "text": forms.Textarea({"rows": 2}),
            "damage_factor": forms.NumberInput(),
            "condition": forms.TextInput({"list": "conditions"}),
            "duration": forms.TextInput({"list": "durations"}),
            "modifiers": forms.TextInput({"placeholder": "attack -2, ac -1"}),
            "bleed": forms.TextInput({"placeholder": "1d4"}),
        }

    def __init__(self, *args: Any, kind: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if kind:
            chooser: Any = self.fields["attack_type"]
            chooser.widget.choices = [
                (one, one or "any attack") for one in (*EFFECT_TYPES[kind], ANY_ATTACK)
            ]
        if kind == "fumble":
            self.fields["damage_factor"].widget = forms.HiddenInput()


class _EffectsOfOneCard(forms.BaseInlineFormSet):  # type: ignore[type-arg]
    def clean(self) -> None:
        if any("id" in errors for errors in self.errors):
            raise ValidationError("This card was changed elsewhere meanwhile. Open it again.")
        super().clean()
        if any(self.errors) or self.instance.deck_id is None:
            return
        kind = self.instance.deck.kind
        kept = [
            form for form in self.forms if form.cleaned_data and not form.cleaned_data["DELETE"]
        ]
        for form in kept:
            if form.cleaned_data["attack_type"] not in (ANY_ATTACK, *EFFECT_TYPES[kind]):
                fitting = listed(ATTACK_TYPES[kind], "or")
                form.add_error("attack_type", f"A card of this deck reads {fitting}.")
        if not kept:
            raise ValidationError("Give the card at least one effect.")

    def get_unique_error_message(self, unique_check: Any) -> str:
        return "Two effects are for the same attack."


class EffectInline(admin.StackedInline):  # type: ignore[type-arg]
    model = CardEffect
    form = EffectForm
    formset = _EffectsOfOneCard
    template = "admin/rules/card/effects.html"
    max_num = MOST
    verbose_name = "effect"

    def get_extra(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> int:
        return len(unwritten(deck_of(request, obj), obj))


def deck_of(request: HttpRequest, card: Card | None) -> Deck | None:
    """The card's deck; for a new card, the one that the page was opened for."""
    if card and card.deck_id:
        return card.deck
    listing = QueryDict(request.GET.get("_changelist_filters", ""))
    asked = request.POST.get("deck") or request.GET.get("deck") or listing.get("deck") or ""
    return live_deck(asked)


def live_deck(typed_id: str) -> Deck | None:
    if not (typed_id.isdecimal() and len(typed_id) <= 18):
        return None
    return Deck.objects.filter(id=int(typed_id), archived=False).first()


def unwritten(deck: Deck | None, card: Card | None) -> list[str]:
    """The attack types that get a blank form."""
    written = {one.attack_type for one in card.effects.all()} if card and card.pk else set()
    if deck is None:
        return [ANY_ATTACK] * 4
    if ANY_ATTACK in written:
        return []
    return [one for one in ATTACK_TYPES[deck.kind] if one not in written]


def preview(fields: QueryDict, deck: Deck | None) -> str:
    """Each effect on the page as it would be dealt, over what stops it from being saved."""
    shown = []
    for index in range(MOST):
        form = EffectForm(fields, prefix=f"effects-{index}")
        typed = [form[name].data for name in EFFECT_FIELDS[1:] if name != "damage_factor"]
        if not any(typed) or fields.get(form.add_prefix("DELETE")):
            continue
        faults = [f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items()]
        read: dict[str, Any] = {"attack_type": ANY_ATTACK, "title": "Untitled", **form.cleaned_data}
        if form.errors.keys() & {"condition", "duration", "modifiers"}:
            read["condition"] = ""
        face = CardFace(0, None, None, **read)
        shown.append((face.dealt(deck.kind if deck else "critical"), faults))
    return str(macros("decks/preview.html").effects(shown))
