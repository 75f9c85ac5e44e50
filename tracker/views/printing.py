from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rules.fields import Id, Typed, validate
from rules.refusals import Unseen
from rules.scene import Scene, Snapshot
from tracker import access
from tracker.templating import system_macros


class _Asked(Typed):
    c: Id | None = None


@require_safe
def page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """A page for one pc or npc. Otherwise, for the GM's whole party or a player's own."""
    viewer = access.viewer(request, campaign_id)
    snapshot = Snapshot.at_hand(campaign_id)
    scene, asked = Scene(snapshot, viewer), validate(_Asked, request.GET.dict()).c
    held = [one for one in scene.own if one.kind != "foe"]
    if asked is None:
        chosen = [one for one in held if one.kind == "pc" or not viewer.is_gm]
    elif not (chosen := [one for one in held if one.id == asked]):
        raise Unseen("There is no such sheet to print.")
    context = {
        "scene": scene,
        "sheets": [(one, snapshot.table.character(one.id).sheet) for one in chosen],
        "system": system_macros(scene.system.key, "paper"),
    }
    return render(request, "pages/print.html", context)
