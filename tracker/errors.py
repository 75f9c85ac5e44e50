"""Every failure ends as a sentence: JSON for the API, a fragment for htmx, or a page."""

import logging
import sys
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.db import DataError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from rules.refusals import (
    AgainstTheRules,
    Depended,
    Forbidden,
    Impossible,
    Malformed,
    Refusal,
    Unseen,
)
from tracker import bodies, outages
from tracker.access import Unidentified
from tracker.throttle import Throttled

logger = logging.getLogger(__name__)

_STATUS = {
    Malformed: 400,
    Unidentified: 401,
    Forbidden: 403,
    Unseen: 404,
    Impossible: 409,
    Throttled: 429,
}
_TITLES = {
    403: "Not yours to open",
    404: "Nothing here",
    429: "Too many tries",
    503: "Not just now",
}


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Django's own limit leaves out uploaded files.
        length = request.headers.get("Content-Length", "")
        excess = int(length) - settings.DATA_UPLOAD_MAX_MEMORY_SIZE if length.isdecimal() else 0
        if excess > 0 and excess > (allowed := bodies.upload_allowance(request)):
            if allowed:
                return fail(request, 400, f"A file can be at most {allowed // 2**20} MB.")
            return bad_request(request, RequestDataTooBig())
        response = self.get_response(request)
        # Pages hold secrets and go stale within seconds: the Back button must fetch them anew.
        response.setdefault("Cache-Control", "no-store")
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refusal):
            return refuse(request, error)
        if isinstance(error, DataError):
            # PostgreSQL is stricter than SQLite: a null character, say, that no field refused.
            logger.error("The database refused a value: %s", error)
            return fail(request, 400, "That holds a value which the database cannot store.")
        if isinstance(error, outages.FAILURES):
            return _outage(request, error)
        return None


def status_of(refusal: Refusal) -> int:
    return next(status for kind, status in _STATUS.items() if isinstance(refusal, kind))


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    more: dict[str, object] = {"field": refusal.field} if refusal.field else {}
    if isinstance(refusal, AgainstTheRules):
        more["overridable"] = True
    if isinstance(refusal, Depended):
        more |= {"entry": refusal.entry, "dependents": refusal.count}
    return fail(request, status_of(refusal), refusal.sentence, **more)


def fail(request: HttpRequest, status: int, sentence: str, **more: object) -> HttpResponse:
    if request.path.startswith("/api/"):
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
        return JsonResponse({"error": sentence, **more}, status=status, headers=headers)
    template = "parts/refusal.html" if "HX-Request" in request.headers else "pages/error.html"
    context = {
        "sentence": sentence,
        "title": _TITLES.get(status, "That did not work"),
        "more": more,
        # Only decides which buttons are offered; the rules check who presses them.
        "is_gm": bool(more) and request.user.is_authenticated,
    }
    return render(request, template, context, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        sentence = "This server does not go by that host name. Add it to WOUNDTRACK_HOSTS."
    elif isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        sentence = "A request can be at most 1 MB and 5,000 fields."
    else:
        sentence = "The server could not read that request."
    return fail(request, 400, sentence)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return fail(request, 403, "Your account may not do that.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return fail(request, 404, "There is nothing at this address.")


def server_error(request: HttpRequest) -> HttpResponse:
    # Middleware uses the database too, out of the reach of process_exception.
    if isinstance(error := sys.exception(), outages.FAILURES):
        return _outage(request, error)
    return fail(request, 500, "Something broke on the server. Its terminal has the details.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return fail(
        request, 403, "This page has gone stale, or cookies are off. Reload it and try again."
    )


def locked_out(request: HttpRequest, *args: object) -> HttpResponse:
    return fail(request, 429, "Too many wrong passwords. Wait ten minutes and try again.")


def _outage(request: HttpRequest, error: BaseException) -> HttpResponse:
    logger.error("The database failed: %s", error)
    return fail(request, 503, outages.explain(error))
