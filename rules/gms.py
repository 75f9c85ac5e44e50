"""Who runs a campaign (T1). Its GMs are equals: each keeps a bestiary, and all share encounters."""

from django.contrib.auth.models import User

from rules import gate, store
from rules.models import Beast, Campaign, EncounterGroup
from rules.refusals import Impossible, Unseen

MAX_GMS = 20


def appoint(campaign_id: int, gm_id: int) -> None:
    with gate.writing():
        campaign = store.find(campaign_id, lock=True)
        if campaign.gms.count() >= MAX_GMS:
            raise Impossible(f"This campaign has {MAX_GMS} GMs. Ask them to remove one.")
        campaign.gms.add(gm_id)


def dismiss(campaign_id: int, gm_id: int, by: int) -> None:
    with gate.writing():
        campaign = store.find(campaign_id, lock=True)
        if not campaign.gms.filter(id=gm_id).exists():
            raise Unseen("There is no such GM in this campaign.")
        staying = list(campaign.gms.filter(is_active=True).exclude(id=gm_id).order_by("id"))
        if not staying:
            raise Impossible("A campaign needs a GM. Invite another first, or delete the campaign.")
        campaign.gms.remove(gm_id)
        _copy_foes(campaign, gm_id, next((one for one in staying if one.id == by), staying[0]))


def _copy_foes(campaign: Campaign, leaver_id: int, heir: User) -> None:
    """The saved encounters stay whole, whatever the one who left does to their own bestiary."""
    groups = EncounterGroup.objects.filter(encounter__campaign=campaign)
    heirs = Beast.objects.filter(owner=heir, system=campaign.system)
    taken = {name.casefold() for name in heirs.values_list("name", flat=True)}
    for beast in Beast.objects.filter(owner_id=leaver_id, id__in=groups.values("beast")):
        using, name, number = groups.filter(beast_id=beast.id), beast.name, 1
        while beast.name.casefold() in taken:
            number += 1
            beast.name = f"{name[:54]} ({number})"
        taken.add(beast.name.casefold())
        beast.pk, beast.owner = None, heir
        beast.save(force_insert=True)
        using.update(beast=beast)
