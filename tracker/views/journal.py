"""The journal's pages, which the GM and the players share: each gets what their reader allows."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from rules.fields import Id, Typed, validate
from rules.journal import injuries, kinds, markdown, notes, search
from rules.journal.reader import Reader
from rules.journal.recap import Recap
from rules.scene.entries import may_act
from tracker import access, forms


class _Part(Typed):
    session: Id | None = None
    until: Id | None = None


class _Whose(Typed):
    c: Id | None = None
    until: Id | None = None


class _Note(Typed):
    id: Id


@require_safe
@ensure_csrf_cookie
def recap(request: HttpRequest, campaign_id: int) -> HttpResponse:
    reader, part = _reader(request, campaign_id), validate(_Part, forms.request_of(request))
    chapter = reader.chapter(part.session)
    context = {
        "recap": Recap(reader, chapter, part.until),
        "until": part.until,
        "notes": notes.on(reader, chapter),
        "may_write": may_act(reader.table, reader.viewer),
    }
    return _render(request, "journal/recap.html", reader, context)


@require_safe
def share(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The Markdown: in a dialog to copy from, or else as a file."""
    access.viewer(request, campaign_id)
    part = validate(_Part, forms.request_of(request))
    text = markdown.of(campaign_id, part.session, part.until)
    if "HX-Request" in request.headers:
        return render(request, "journal/share.html", {"text": text})
    name = "recap.md" if part.session is None else f"session-{part.session}.md"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(text, "text/markdown; charset=utf-8", headers=headers)


def note(request: HttpRequest, campaign_id: int) -> HttpResponse:
    reader, asked = _reader(request, campaign_id), forms.request_of(request)
    if request.method == "POST":
        notes.write(reader, asked)
        return HttpResponse(status=204)
    context = {"note": notes.own(reader, validate(_Note, asked).id)}
    return _render(request, "journal/note.html", reader, context)


@require_POST
def delete_note(request: HttpRequest, campaign_id: int) -> HttpResponse:
    notes.delete(_reader(request, campaign_id), validate(_Note, forms.request_of(request)).id)
    return HttpResponse(status=204)


@require_safe
def search_log(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """htmx asks for the results that follow a page's own."""
    reader, query = _reader(request, campaign_id), validate(search.Query, forms.request_of(request))
    following = "HX-Request" in request.headers
    context: dict[str, Any] = {
        "query": query,
        "results": search.find(reader, query, far=following),
        "page_size": search.PAGE,
        "following": following,
    }
    if following:
        return _render(request, "journal/results.html", reader, context)
    context |= {"kinds": kinds.offered(reader.system), "authors": search.authors(reader)}
    return _render(request, "journal/search.html", reader, context)


@require_safe
def history(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """By default, that of the viewer's own character."""
    reader, whose = _reader(request, campaign_id), validate(_Whose, forms.request_of(request))
    nearest = max(reader.heroes, key=lambda one: one.sight, default=None)
    character = nearest.id if nearest and whose.c is None else whose.c
    found = None if character is None else injuries.of(reader, character, whose.until)
    return _render(request, "journal/history.html", reader, {"history": found})


def _reader(request: HttpRequest, campaign_id: int) -> Reader:
    return Reader(campaign_id, access.viewer(request, campaign_id))


def _render(
    request: HttpRequest, template: str, reader: Reader, context: dict[str, Any]
) -> HttpResponse:
    """Templates get what the reader has filtered, and never the reader's table or log."""
    shown = {name: getattr(reader, name) for name in ("campaign", "viewer", "chapters", "heroes")}
    shown |= {"people": reader.people.values(), "track_name": reader.system.track_name}
    shown["has_wounds"] = reader.system.has_wounds
    return render(request, template, shown | context)
