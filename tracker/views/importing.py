"""The steps of any import page: choose a file, preview it, match its columns, confirm."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from pydantic import ConfigDict, Field

from rules.fields import Quantity, Typed, validate
from tracker import forms
from tracker.importers import limits
from tracker.importers.importer import Importer, Plan
from tracker.importers.reading import Reading
from tracker.importers.source import Source

T = TypeVar("T")


class _Step(Typed):
    model_config = ConfigDict(extra="allow")
    column: Annotated[dict[str, str], Field(default_factory=dict)]
    header_row: Quantity | None = None
    confirm: bool = False


def respond(
    request: HttpRequest,
    importer: Importer[T],
    plan: Callable[[list[T], Reading, dict[str, Any]], Plan],
    *,
    page: str,
    preview: str,
    context: dict[str, Any],
) -> HttpResponse:
    """Check access first. `plan` is given what was read, and the page's own fields.

    `context` needs `back`: the address and the name of where the import's result is seen.
    """
    if request.method != "POST":
        get_token(request)
        return render(request, page, {"limit": limits.BYTES, **context})
    upload = request.FILES.get("file")
    if upload is None:
        return HttpResponse()
    step = validate(_Step, forms.request_of(request))
    reading, planned = Reading(step.column, step.header_row), None
    items: list[T] = []
    with reading.at(""):
        items = importer.load(Source(upload.read(), upload.name or ""), reading)
        planned = plan(items, reading, step.model_extra or {}) if items else None
    if step.confirm and planned and not reading.problems:
        return render(request, "imports/done.html", {"summary": planned.save(), **context})
    found = {"reading": reading, "items": items, "plan": planned}
    return render(request, preview, found | context)
