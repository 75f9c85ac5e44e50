"""Dialogs: forms drawn from the table as it stands, each of which sends one action.

A system's own template wins over the shared one. Those under gm/ are found only for a GM, and
only they get the `library`. The rest get nothing but the viewer's scene.
"""

from functools import cached_property, partial
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template import TemplateDoesNotExist
from django.template.loader import select_template
from django.views.decorators.http import require_safe
from pydantic import ConfigDict

from rules import actions, bestiary, log
from rules.decks.shelf import Shelf
from rules.fields import Id, Typed, validate
from rules.models import Character, ChipMovement, Encounter
from rules.permissions import Permissions
from rules.refusals import Unseen
from rules.scene import Scene, Snapshot, characters
from rules.table import NO_SUCH_CHARACTER, Table
from rules.viewer import Viewer
from rules.visibility import Sight
from tracker import access, forms
from tracker.templating import system_macros

LEDGER_ROWS = 200


class _Subject(Typed):
    model_config = ConfigDict(extra="ignore")
    c: Id | None = None
    wound: Id | None = None
    entry: Id | None = None


class Library:
    """What only a GM's dialogs may read, fetched when one asks for it."""

    def __init__(self, table: Table, gm: Viewer) -> None:
        self.table = table
        self._gm = gm

    @cached_property
    def foes(self) -> bestiary.Offer:
        return bestiary.offer(bestiary.beasts(self._gm.id, self.table.campaign))

    @cached_property
    def encounters(self) -> QuerySet[Encounter]:
        return self.table.campaign.encounters.prefetch_related("groups__beast")

    @cached_property
    def decks(self) -> Shelf:
        return Shelf(self.table, self._gm)

    @cached_property
    def ledger(self) -> QuerySet[ChipMovement]:
        ends = [
            f"{end}__{owner}" for end in ("giver", "receiver") for owner in ("player", "character")
        ]
        movements = ChipMovement.objects.filter(campaign_id=self.table.campaign.id)
        return movements.select_related(*ends).order_by("-id")[:LEDGER_ROWS]

    def label(self, character: Character) -> str:
        """Of any character, even one that has left the table."""
        character.hydrate(self.table.system)
        return character.label


@require_safe
def dialog(request: HttpRequest, campaign_id: int, name: str) -> HttpResponse:
    viewer = access.viewer(request, campaign_id)
    snapshot = Snapshot.at_hand(campaign_id)
    scene, table = Scene(snapshot, viewer), snapshot.table
    folders = [f"systems/{scene.system.key}/dialogs", "dialogs"]
    if viewer.is_gm:
        folders = [f"{folder}/gm" for folder in folders] + folders
    try:
        template = select_template([f"{folder}/{name[:40]}.html" for folder in folders], "jinja2")
    except TemplateDoesNotExist:
        raise Unseen("There is no such dialog.") from None
    context = {
        "scene": scene,
        "query": request.GET,
        # For a dialog that is drawn again from its own form: the request that it would send.
        "draft": partial(forms.request_of, request),
        "system": system_macros(scene.system.key, "forms"),
        "conditions": {key: characters.meaning(table, key) for key in scene.system.conditions},
        "library": Library(table, viewer) if viewer.is_gm else None,
        "need": _need,
        **_subjects(validate(_Subject, request.GET.dict()), scene, table),
    }
    return HttpResponse(template.render(context, request))


def _subjects(subject: _Subject, scene: Scene, table: Table) -> dict[str, Any]:
    """`c` and `entry` as the viewer sees them; the `sheet` and `amendable` if theirs to change."""
    found: dict[str, Any] = dict.fromkeys(
        ("c", "sheet", "given_name", "entry", "amendable", "checks")
    )
    if subject.wound is not None:
        subject.c = Permissions(table, scene.viewer).see_wound(subject.wound).id
    if subject.c is not None:
        view = found["c"] = _need(scene.character(subject.c), NO_SUCH_CHARACTER)
        if view.sight >= Sight.SHEET:
            held = table.character(view.id)
            # A builder may try things on it.
            found |= {"sheet": held.sheet.model_copy(deep=True), "given_name": held.name}
    if subject.entry is not None:
        entry = log.find(table, scene.viewer, subject.entry)
        read = found["entry"] = _need(next(iter(scene.read([entry])), None))
        found["checks"] = [
            roll
            for roll in entry.rolled
            if roll.used and roll.is_check and roll.who in read.rollers
        ]
        if read.can_amend:
            found["amendable"] = actions.amendable(table.system, entry.request)
    return found


def _need(value: Any, sentence: str = "That is no longer at the table.") -> Any:
    """For templates: the value, or a refusal in place of the dialog."""
    if not value:
        raise Unseen(sentence)
    return value
