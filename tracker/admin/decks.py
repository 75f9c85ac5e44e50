"""Decks in the admin: the list, each deck's report, and copying one."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.decorators import method_decorator
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.views.decorators.http import require_POST

from rules.decks import editing, faces, report
from rules.models import Deck
from rules.wording import count
from tracker.admin.archiving import Archiving


@admin.register(Deck)
class DeckAdmin(Archiving):
    list_display = ("name", "kind", "played", "its_cards", "its_report", "open_to")
    list_filter = ("kind", "private")
    list_select_related = ("owner",)
    search_fields = ("name",)
    actions = ("copy_selected",)

    class Media:
        css = {"all": ["css/admin.css"]}  # noqa: RUF012

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return Deck.objects.with_size().filter(archived=False).order_by("kind", "name")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        if obj is None:
            return "name", "kind", "die"
        sharing = ("open_to", "private") if obj.owner or obj.private else ()
        return "name", "kind", "die", "its_cards", "its_report", *sharing

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        return ("kind", "its_cards", "its_report", "open_to") if obj else ()

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("<int:deck_id>/report/", guarded(self.report_view), name="rules_deck_report"),
            path("<int:deck_id>/copy/", guarded(self.copy_view), name="rules_deck_copy"),
            *super().get_urls(),
        ]

    def response_add(self, request: HttpRequest, obj: Any, *args: Any) -> HttpResponse:
        """A new deck goes straight on to its first card."""
        usual = super().response_add(request, obj, *args)
        first_card = f"{reverse('admin:rules_card_add')}?deck={obj.id}"
        return redirect(first_card) if "_save" in request.POST else usual

    @admin.display(description="Played")
    def played(self, deck: Deck) -> str:
        return f"Rolled on {deck.die}" if deck.die else "Dealt"

    @admin.display(description="Open to")
    def open_to(self, deck: Deck) -> str:
        return str(deck.owner or "Nobody") if deck.private else "Every GM"

    @admin.display(description="Cards")
    def its_cards(self, deck: Any) -> SafeString:
        cards = f"{reverse('admin:rules_card_changelist')}?deck={deck.id}"
        size = count(deck.size, "row" if deck.die else "card")
        return format_html('<a href="{}">Edit its {}</a>', cards, size)

    @admin.display(description="Report")
    def its_report(self, deck: Deck) -> SafeString:
        found = len(_findings(deck))
        words = f"{count(found, 'thing')} to look at" if found else "Nothing missing"
        address = reverse("admin:rules_deck_report", args=[deck.id])
        return format_html('<a href="{}">{}</a>', address, words)

    def report_view(self, request: HttpRequest, deck_id: int) -> HttpResponse:
        deck = self.viewable(request, deck_id)
        context = {
            **self.admin_site.each_context(request),
            "title": f"Report on {deck}",
            "deck": deck,
            "findings": _findings(deck),
        }
        return TemplateResponse(request, "admin/rules/deck/report.html", context)

    @method_decorator(require_POST)
    def copy_view(self, request: HttpRequest, deck_id: int) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        made = self._copy(request, self.viewable(request, deck_id))
        return redirect("admin:rules_deck_change", made.id)

    @admin.action(description="Copy selected decks", permissions=["add"])
    def copy_selected(self, request: HttpRequest, decks: QuerySet[Deck]) -> None:
        for deck in decks:
            self._copy(request, deck)

    def _copy(self, request: HttpRequest, deck: Deck) -> Deck:
        made = editing.copy(deck)
        self.log_addition(request, made, f"Copied from {deck}.")
        self.message_user(request, f"“{made}” has the same cards as “{deck}”.")
        return made


def _findings(deck: Deck) -> list[report.Finding]:
    return report.findings(deck.kind, deck.die, faces.of(deck))
