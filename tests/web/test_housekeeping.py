"""A second GM, archiving, and deleting a campaign."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.management.color import no_style
from django.db import connection
from django.test import Client
from django.utils import timezone

from rules import gms, sequences, systems
from rules.models import Beast, Campaign, Encounter
from rules.sample import Script
from tests.factories import PASSWORD, UserFactory
from tests.game import Game
from tests.web.people import Api, as_gm, as_player, at, everything_stored, invitation
from tracker import doors, gm_links

ACCOUNT = {"username": "robin", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def link(game, gm):
    gm.post(at(game, "settings/invite-gm?on=true"))
    path = gm_links.path(game.id)
    assert path in gm.get(at(game, "settings")).text
    return path


@pytest.fixture
def partner(game):
    user = UserFactory()
    gms.appoint(game.id, user.id)
    return user


@pytest.mark.rule("T1")
def test_the_link_makes_one_plain_account_that_runs_the_campaign(game, link):
    robin = Client()
    assert robin.get(link).status_code == 200
    assert robin.post(link, ACCOUNT | {"password2": "other"}).status_code == 200
    assert robin.post(link, ACCOUNT).url == at(game)
    assert robin.get(at(game, "settings")).status_code == 200
    assert not User.objects.get(username="robin").is_staff
    assert Client().post(link, ACCOUNT | {"username": "late"}).status_code == 404
    assert not User.objects.filter(username="late")


def test_a_gm_with_an_account_joins_with_it_and_the_sender_cannot_use_it_up(game, gm, link):
    gm.post(link)
    other = as_gm(UserFactory())
    other.get(link)
    assert other.get(at(game)).status_code == 404
    other.post(link)
    assert other.get(at(game)).status_code == 200


@pytest.mark.parametrize("fate", ["withdrawn", "replaced", "stale", "a gm is removed"])
def test_the_link_stops_working(game, gm, link, partner, fate):
    if fate == "stale":
        doors.change(game.id, gm_invited_at=timezone.now() - timedelta(days=7, minutes=1))
    elif fate == "a gm is removed":
        gm.post(at(game, f"settings/remove-gm?gm={partner.id}"))
    else:
        gm.post(at(game, f"settings/invite-gm?on={fate == 'replaced'}"))
    assert Client().post(link, ACCOUNT).status_code == 404


@pytest.mark.rule("T1")
def test_a_gm_can_leave_unless_they_are_the_last(game, gm, partner):
    assert gm.post(at(game, f"settings/remove-gm?gm={game.user.id}"))["HX-Redirect"] == "/"
    assert gm.get(at(game)).status_code == 404
    refused = as_gm(partner).post(at(game, f"settings/remove-gm?gm={partner.id}"))
    assert (refused.status_code, "needs a GM" in refused.text) == (409, True)


def test_encounters_are_shared_and_outlast_the_gm_whose_foes_are_in_them(game, gm, partner):
    theirs = as_gm(partner)
    for browser, name in ((theirs, "Worg"), (theirs, "Lich"), (gm, "Worg")):
        browser.post(at(game, "bestiary/foe"), {"name": name})
    worg = Beast.objects.get(owner=partner, name="Worg")
    form = {"name": "Pack", "groups[0].beast": worg.id}
    theirs.post(at(game, "bestiary/encounter"), form)
    pack = Encounter.objects.get()
    assert "Lich" not in gm.get(at(game, f"bestiary/encounter?id={pack.id}")).text
    edited = form | {"id": pack.id, "groups[0].count": 3}
    assert gm.post(at(game, "bestiary/encounter"), edited).status_code == 200

    gm.post(at(game, f"settings/remove-gm?gm={partner.id}"))
    assert Beast.objects.filter(owner=partner).count() == 2
    assert [(one.beast.owner, one.beast.name, one.count) for one in pack.groups.all()] == [
        (game.user, "Worg (2)", 3)
    ]


def test_an_archived_campaign_can_be_read_but_not_played_until_it_is_back(game, gm, api):
    sam = as_player(game.seat())
    gm.post(at(game, "settings/archive?on=true"))
    assert "Archived campaigns (1)" in gm.get("/").text
    assert "This campaign is archived" in sam.get(at(game)).text
    assert "Archived: bring it back" in gm.get(at(game)).text
    assert "archived" in api.attempt("start_session", override=True).json()["error"]
    gm.post(at(game, "settings/archive?on=false"))
    assert "is archived" not in sam.get(at(game)).text
    assert api.do("start_session")


def test_archiving_and_bringing_back_are_each_one_revision_for_open_pages(game, gm, api):
    before = api.state["revision"]
    for on, later in (("true", 1), ("true", 1), ("false", 2)):
        gm.post(at(game, f"settings/archive?on={on}"))
        assert api.state["revision"] == before + later


@pytest.mark.parametrize("system", systems.SYSTEMS)
def test_deleting_takes_all_of_one_campaign_and_nothing_of_another(game, gm, system):
    kept, doomed = (Script(game.gm, systems.get(system)) for _ in range(2))
    kept.system.play_sample(kept)
    before = everything_stored()
    doomed.system.play_sample(doomed)
    campaign, sam = doomed.campaign, doomed.seat("Newcomer")
    links = invitation(campaign), doors.seat_path(sam.id)
    api = Api.of_player(campaign, sam)
    doors.knock(doors.player_at(campaign.id, sam.id))

    assert gm.post(at(campaign, "settings/delete"), {"name": "The"}).status_code == 400
    assert api.state
    gm.post(at(campaign, "settings/delete"), {"name": campaign.name.lower()})
    assert everything_stored() == before
    assert [Client().get(link).status_code for link in links] == [404, 404]
    assert api.get(api.path).status_code == 401
    connection.check_constraints()


def test_a_deleted_campaigns_id_is_never_used_again_even_if_a_migration_loses_the_counter(game, gm):
    gm.post(at(game, "settings/delete"), {"name": "Test"})
    counters = [{"table": Campaign._meta.db_table, "column": "id"}]
    with sequences.kept(), connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_by_name_sql(no_style(), counters):
            cursor.execute(statement)
    assert Game().id > game.id
