"""Cards in the admin: finding one, and editing its effects beside a preview."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.decorators import method_decorator
from django.views.decorators.http import require_POST

from rules import systems
from rules.decks import editing, faces
from rules.models import Card, CardEffect, Deck
from rules.models.decks import ANY_ATTACK, ATTACK_TYPES
from tracker.admin import effects
from tracker.admin.archiving import Archiving

_IN_ORDER = (F("low").asc(nulls_last=True), "id")


class _ByDeck(admin.SimpleListFilter):
    title = parameter_name = "deck"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(str(deck.id), deck.name) for deck in Deck.objects.filter(archived=False)]

    def queryset(self, request: HttpRequest, cards: QuerySet[Card]) -> QuerySet[Card]:
        asked = self.value()
        return cards if asked is None else cards.filter(deck=effects.live_deck(asked))


def _with_effect(*tests: Q, **values: object) -> Q:
    return Q(id__in=CardEffect.objects.filter(*tests, **values).values("card_id"))


def _incomplete() -> Q:
    usual = {one for types in ATTACK_TYPES.values() for one in types}
    counted = CardEffect.objects.filter(attack_type__in=usual).values("card_id")
    whole = counted.annotate(written=Count("id")).filter(written=4).values("card_id")
    return ~Q(id__in=whole) & ~_with_effect(attack_type=ANY_ATTACK)


class _ByContent(admin.SimpleListFilter):
    title = parameter_name = "content"
    _TESTS = {  # noqa: RUF012
        "missing": ("An effect is missing", _incomplete),
        "condition": ("Gives a condition", lambda: _with_effect(~Q(condition=""))),
        "bleed": ("Causes bleed", lambda: _with_effect(~Q(bleed=""))),
        "heavy": ("Triple damage or more", lambda: _with_effect(damage_factor__gte=3)),
        "light": ("Normal damage", lambda: _with_effect(damage_factor=1)),
    }

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(key, words) for key, (words, _) in self._TESTS.items()]

    def queryset(self, request: HttpRequest, cards: QuerySet[Card]) -> QuerySet[Card]:
        chosen = self._TESTS.get(self.value() or "")
        return cards.filter(chosen[1]()) if chosen else cards


@admin.register(Card)
class CardAdmin(Archiving):
    inlines = (effects.EffectInline,)
    list_display = ("__str__", "roll", "written_for", "deck")
    list_filter = (_ByDeck, _ByContent)
    ordering = ("deck", *_IN_ORDER)
    search_fields = ("effects__title", "effects__text", "effects__condition")
    search_help_text = "By title, text or condition."

    class Media:
        css = {"all": ["css/card.css", "css/admin.css"]}  # noqa: RUF012

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        cards = super().get_queryset(request).filter(deck__archived=False)
        return cards.select_related("deck").prefetch_related("effects")

    def get_urls(self) -> list[URLPattern]:
        preview = self.admin_site.admin_view(self.preview_view)
        return [path("preview/", preview, name="rules_card_preview"), *super().get_urls()]

    @admin.display(description="Roll", ordering="low", empty_value="")
    def roll(self, card: Card) -> str:
        return faces.written(card.low, card.high) if card.deck.die else ""

    @admin.display(description="For")
    def written_for(self, card: Card) -> str:
        written = [one.get_attack_type_display() for one in card.effects.all()]
        return "all four" if {*written} == {*ATTACK_TYPES[card.deck.kind]} else ", ".join(written)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        deck = effects.deck_of(request, obj)
        return [*["deck"] * (obj is None), *[("low", "high")] * bool(deck is None or deck.die)]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"deck": effects.deck_of(request, None)}

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "deck":
            return db_field.formfield(queryset=Deck.objects.filter(archived=False))
        if db_field.name == "low" and (deck := effects.deck_of(request, None)):
            kwargs["required"] = bool(deck.die)
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_formset_kwargs(
        self, request: HttpRequest, obj: Any, inline: Any, prefix: str
    ) -> dict[str, Any]:
        deck = effects.deck_of(request, obj)
        return super().get_formset_kwargs(request, obj, inline, prefix) | {
            "initial": [{"attack_type": one} for one in effects.unwritten(deck, obj)],
            "form_kwargs": {"kind": deck.kind if deck else ""},
        }

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        edited = formset.save(commit=False)
        # One that changes its attack type is written anew, so that two can trade theirs.
        moved = [effect for effect, fields in formset.changed_objects if "attack_type" in fields]
        for effect in [*formset.deleted_objects, *moved]:
            editing.remove_effect(effect)
        for effect in edited:
            editing.save(effect)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        card = context["original"]
        deck = effects.deck_of(request, card)
        known = {name for system in systems.SYSTEMS.values() for name in system.conditions}
        context |= {"deck": deck, "conditions": sorted(known), "subtitle": None}
        if card:
            context |= _place_of(card)
            context["title"] = f"{deck}: {context['place']} of {context['size']}"
        elif deck:
            context["title"] = f"{deck}: a new {'row' if deck.die else 'card'}"
        return super().render_change_form(request, context, *args, **kwargs)

    def response_add(self, request: HttpRequest, obj: Any, *args: Any) -> HttpResponse:
        return _onward(request, obj) or super().response_add(request, obj, *args)

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        return _onward(request, obj) or super().response_change(request, obj)

    @method_decorator(require_POST)
    def preview_view(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_view_permission(request) or self.has_add_permission(request)):
            raise PermissionDenied
        return HttpResponse(effects.preview(request.POST, effects.deck_of(request, None)))


def _place_of(card: Card) -> dict[str, Any]:
    cards = card.deck.cards.filter(archived=False).order_by(*_IN_ORDER)
    ids = [None, *cards.values_list("id", flat=True), None]
    at = ids.index(card.id)
    return {"previous": ids[at - 1], "following": ids[at + 1], "place": at, "size": len(ids) - 2}


def _onward(request: HttpRequest, card: Card) -> HttpResponse | None:
    """“Save and go on” leads through a deck, and past its end to a new card."""
    if not {"_next", "_addanother"} & request.POST.keys():
        return None
    messages.success(request, f"Saved “{card}”.")
    if "_next" in request.POST and (following := _place_of(card)["following"]):
        return redirect("admin:rules_card_change", following)
    return redirect(f"{reverse('admin:rules_card_add')}?deck={card.deck_id}")
