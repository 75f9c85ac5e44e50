"""How often one address may use one invitation. Each server process keeps its own count."""

from contextlib import suppress

from django.core.cache import cache
from django.http import HttpRequest

from rules.refusals import Refusal
from tracker.models import Door

# A convention's tables share an address but not an invitation, and a table seats 50 at the most.
MAX_TRIES = 120
WINDOW_SECONDS = 10 * 60


class Throttled(Refusal):
    """Asked too often."""


def count_try(request: HttpRequest, door: Door) -> None:
    invitation = f"{door.campaign_id}.{door.invitation_version}"
    key = f"join:{invitation}:{request.META['REMOTE_ADDR']}"
    cache.add(key, 0, WINDOW_SECONDS)
    # It may have run out since the line above.
    with suppress(ValueError):
        if cache.incr(key) > MAX_TRIES:
            raise Throttled(
                "Too many tries to join. Wait ten minutes, or ask the GM for a new code."
            )
