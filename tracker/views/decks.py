"""Decks outside the admin, for every GM."""

from io import BytesIO

from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from rules.decks import editing
from rules.refusals import Forbidden
from tracker import access, card_sheets
from tracker.importers.decks import export
from tracker.views import downloads

_FORMATS = {
    "csv": (export.as_csv, "text/csv; charset=utf-8"),
    "xlsx": (export.as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


@login_required
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    decks = access.decks(request).with_size().order_by("kind", "name")
    return render(request, "decks/page.html", {"decks": decks})


@login_required
@require_safe
def printable(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = access.deck(request, deck_id)
    return render(request, "decks/print.html", {"deck": deck, "pages": card_sheets.pages(deck)})


@login_required
@require_safe
def download(request: HttpRequest, deck_id: int, ending: str) -> FileResponse:
    deck = access.deck(request, deck_id)
    write, content_type = _FORMATS[ending]
    name = f"{downloads.stem(deck.name, 'deck')}.{ending}"
    return downloads.attachment(BytesIO(write(deck)), name, content_type)


@login_required
@require_POST
def delete(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = access.deck(request, deck_id)
    if not (deck.private and deck.owner_id == request.user.pk):
        raise Forbidden("That deck is not yours alone. A deck editor can delete it in the admin.")
    editing.archive([deck])
    return redirect("decks")
