"""A bestiary of thousands is searched and paged on the server."""

import re
from contextlib import closing

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rules import bestiary, store
from rules.models import Beast
from tests.game import Game
from tests.web.markup import form_fields
from tests.web.people import at


def stock(game, *foes):
    found = [Beast(name=name, notes=notes, sheet={}) for name, notes in foes]
    bestiary.stock(game.user.id, store.find(game.id), found)


@pytest.fixture
def crowded(game):
    stock(game, *((f"Rat {number:03}", "CR: 1/3") for number in range(300)))
    stock(game, ("Wolf spider", "CR: 1"), ("Dire wolf", "CR: 13"), ("Worg", "CR: 1\nA big wolf"))
    return game


def shelf(gm, game, query):
    return re.findall(r'<h2 class="grow">(.*?)</h2>', gm.get(at(game, f"bestiary?{query}")).text)


def test_a_search_puts_names_before_notes_and_knows_a_challenge_rating(crowded, gm):
    assert shelf(gm, crowded, "q=wolf") == ["Wolf spider", "Dire wolf", "Worg"]
    assert shelf(gm, crowded, "q=cr 1") == ["Wolf spider", "Worg"]
    assert shelf(gm, crowded, "q=%") == []


def test_every_foe_is_on_one_page(crowded, gm):
    pages = [shelf(gm, crowded, f"page={number}") for number in range(1, 14)]
    assert max(map(len, pages)) == 24
    assert len({name for page in pages for name in page}) == 303


def test_lists_to_choose_from_stay_short_and_keep_what_was_chosen(crowded, gm):
    worg = Beast.objects.get(name="Worg")
    assert gm.get(at(crowded, "dialogs/foes")).text.count(">Rat ") < 50
    assert f'value="{worg.id}"' in gm.get(at(crowded, "bestiary/choices?q=worg")).text
    pack = {"name": "Pack", "groups[0].beast": worg.id, "groups[1].count": 1}
    gm.post(at(crowded, "bestiary/encounter"), pack)
    saved = store.find(crowded.id).encounters.get()
    form = form_fields(gm.get(at(crowded, f"bestiary/encounter?id={saved.id}")).text)
    assert (form["groups[0].beast"], form["groups[1].beast"]) == ([str(worg.id)], [""])


def test_deleting_what_a_search_found_takes_only_that(crowded, gm):
    stock(Game(), ("Rat of another GM", ""))
    assert gm.post(at(crowded, "bestiary/clear?q=rat&count=299")).status_code == 409
    gm.post(at(crowded, "bestiary/clear?q=rat&count=300"))
    assert Beast.objects.count() == 4


def test_a_blanked_field_is_cleared_and_one_that_the_form_lacks_is_kept(game, gm):
    sheet = {"level": 7, "initiative": 4}
    worg = bestiary.save_beast(
        game.user.id, store.find(game.id), {"name": "Worg", "sheet": sheet}, None
    )
    gm.post(at(game, "bestiary/foe"), {"id": worg.id, "name": "Worg", "sheet.initiative": ""})
    saved = Beast.objects.get().sheet
    assert (saved["level"], saved["initiative"]) == (7, None)


def test_only_an_account_may_send_a_large_file_and_only_to_an_import(server, demo, remote):
    big = {
        "file": ("big.csv", b"Name,HP,AC\nMoth,3,10" + b" " * 10**5 + (b"\n" + b" " * 999) * 3000)
    }
    seat = remote.seat("Sam")["url"]
    for link, path, status in (
        (demo["url"], "import", 200),
        (demo["url"], "act", 400),
        (seat, "import", 400),
    ):
        with closing(server.browser(link)) as browser:
            browser.get(remote.path)
            headers = {"X-CSRFToken": browser.cookies["woundtrack_csrf"]}
            reply = browser.post(remote.path + path, files=big, headers=headers)
        assert reply.status_code == status
        assert ("1 foe: 1 new" if status == 200 else "at most 1 MB") in reply.text


def test_a_file_past_the_limit_is_told_the_limit(game, gm):
    reply = gm.post(at(game, "import"), {"file": SimpleUploadedFile("a.csv", bytes(34 * 2**20))})
    assert (reply.status_code, "at most 32 MB" in reply.text) == (400, True)
