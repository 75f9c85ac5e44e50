"""The deck editor. Every write goes through rules.decks.editing."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import Count, Q, QuerySet
from django.forms import BaseInlineFormSet, Textarea
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from rules.decks import editing
from rules.decks.faces import CardFace
from rules.models import Card, CardEffect, Deck
from rules.models.decks import ATTACK_TYPES
from rules.wording import listed
from tracker.templating import macros

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
    StackedInline = admin.StackedInline[Any, Any]
    InlineFormSet = BaseInlineFormSet[Any, Any, Any]
else:
    ModelAdmin, StackedInline, InlineFormSet = (
        admin.ModelAdmin,
        admin.StackedInline,
        BaseInlineFormSet,
    )


class _Archiving(ModelAdmin):
    """Deleting archives, so no campaign's pile or log can break (T22)."""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(archived=False)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        editing.save(obj)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        editing.archive([obj])

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        editing.archive(queryset)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [str(row) for row in objs], {self.opts.verbose_name_plural: len(objs)}, set(), []


@admin.register(Deck)
class DeckAdmin(_Archiving):
    list_display = ("name", "kind", "its_cards")
    search_fields = ("name",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        live = Count("cards", filter=Q(cards__archived=False))
        decks: QuerySet[Any] = super().get_queryset(request).annotate(size=live)
        return decks.order_by("kind", "name")

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        return ("kind", "its_cards") if obj else ()

    @admin.display(description="Cards")
    def its_cards(self, deck: Any) -> SafeString:
        cards = f"{reverse('admin:rules_card_changelist')}?deck__id__exact={deck.id}"
        return format_html('<a href="{}">Edit its {} cards</a>', cards, deck.size)


class _EffectsOfOneDeck(InlineFormSet):
    def clean(self) -> None:
        super().clean()
        if any(self.errors) or self.instance.deck_id is None:
            return
        fitting = ATTACK_TYPES[self.instance.deck.kind]
        kept = [
            form for form in self.forms if form.cleaned_data and not form.cleaned_data["DELETE"]
        ]
        for form in kept:
            if form.cleaned_data["attack_type"] not in fitting:
                form.add_error("attack_type", f"A card of this deck reads {listed(fitting, 'or')}.")
        if not kept:
            raise ValidationError("Give the card at least one effect.")


class EffectInline(StackedInline):
    model = CardEffect
    formset = _EffectsOfOneDeck
    extra = max_num = 4
    verbose_name = "effect"
    fields = (
        ("attack_type", "title"),
        "text",
        ("damage_factor", "bleed"),
        ("condition", "duration"),
        "modifiers",
    )

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "text":
            kwargs["widget"] = Textarea({"rows": 2, "cols": 60})
        return super().formfield_for_dbfield(db_field, request, **kwargs)


@admin.register(Card)
class CardAdmin(_Archiving):
    inlines = (EffectInline,)
    list_display = ("__str__", "deck")
    list_filter = (("deck", admin.RelatedOnlyFieldListFilter),)
    search_fields = ("effects__title", "effects__text", "effects__condition")

    class Media:
        css = {"all": ["css/card.css", "css/admin.css"]}  # noqa: RUF012

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        cards = super().get_queryset(request).filter(deck__archived=False)
        return cards.select_related("deck").prefetch_related("effects")

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        return ("deck", "preview") if obj else ()

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        live = Deck.objects.filter(archived=False)
        return super().formfield_for_foreignkey(db_field, request, queryset=live, **kwargs)

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        edited = formset.save(commit=False)
        # One that changes its attack type is written anew, so that two can trade theirs.
        moved = [effect for effect, fields in formset.changed_objects if "attack_type" in fields]
        for effect in [*formset.deleted_objects, *moved]:
            editing.remove_effect(effect)
        for effect in edited:
            editing.save(effect)

    @admin.display(description="As dealt")
    def preview(self, card: Card) -> SafeString:
        faces = (CardFace(*row) for row in card.effects.values_list(*CardFace._fields))
        show = macros("parts/card.html").card
        return mark_safe("".join(show(face.dealt(card.deck.kind)) for face in faces))
