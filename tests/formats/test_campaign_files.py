"""A campaign leaves in one file, and arrives as a new one that touches nothing else."""

import gzip
from io import BytesIO

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command

from rules import bestiary, gms, store
from rules.models import Beast, Campaign, Deck, Encounter, Entry
from rules.models.campaign import ID_BLOCK
from rules.systems import SYSTEMS
from rules.transfer import contents, entries, shapes
from rules.viewer import Viewer
from tests.factories import UserFactory, deck_of
from tests.formats.campaign_files import Imported, exported, packed, unpacked
from tests.game import Game
from tests.web.marks import HOSTILE, injected_in
from tests.web.people import as_gm, as_player, at, everything_stored
from tracker import access


def ambush(game, name="Ghoul", **sheet):
    campaign = store.find(game.id)
    beast = bestiary.save_beast(game.user.id, campaign, {"name": name, "sheet": sheet}, None)
    form = {"name": "Ambush", "groups": [{"beast": beast.id, "count": 2}]}
    return bestiary.save_encounter(game.user.id, campaign, form, None)


def own_deck(game, title="Gash"):
    deck = deck_of("critical", *({"title": f"{title} {number}"} for number in range(20)))
    game.do("choose_deck", deck="critical", source=deck.id)
    return deck


def draw(game):
    return game.do("draw_card", deck="critical", attack_type="slashing")["card"]["title"]


def test_every_model_and_column_is_carried_or_left_out_for_a_reason():
    """Add it to rules/transfer/contents.py. Say what JSON holds in shapes.py or entries.py."""
    models = list(apps.get_app_config("rules").get_models(include_auto_created=True))
    left_out = {model.__name__ for model in models if model not in contents.CARRIED}
    for index, model in enumerate(contents.CARRIED):
        carried = contents.columns(model)
        left_out |= {f"{model.__name__}.{f.name}" for f in model._meta.fields if f not in carried}
        earlier = contents.CARRIED[: index + 1]
        assert [f for f in carried if f.is_relation and f.related_model not in earlier] == []
        for system in SYSTEMS.values():
            shapes.columns(model, shapes.of_the_table(system) | entries.of_the_log(system))
    assert left_out == contents.LEFT_OUT.keys()


def test_text_and_numbers_that_look_like_ids_stay_as_they_are(game):
    bram = game.add("pc", "Bram")
    foe = game.add("foe", str(bram))
    game.do("edit_character", target=bram, notes=f"character:{bram} {bram}", name=f"gm:{bram}")
    game.do("roll", dice="1d6", reason=f"{bram}:{bram}:1", target=bram)
    heading, rows = unpacked(exported(game.id))
    rows["Campaign"][0]["clock"] = rows["Pile"][0]["seed"] = rows["Entry"][0]["clock"] = bram

    copy = Imported(packed(heading, rows))
    hero, other = copy.table.characters
    assert (hero.id, other.id) == tuple(one % ID_BLOCK + copy.id * ID_BLOCK for one in (bram, foe))
    assert (hero.name, hero.notes) == (f"gm:{bram}", f"character:{bram} {bram}")
    assert other.name == str(bram)
    log = list(Entry.objects.filter(campaign_id=copy.id).order_by("id"))
    assert copy.table.clock == copy.table.pile("critical").seed == log[0].clock == bram
    assert f"label:foe:{bram}" in log[1].subjects
    assert log[-1].request["reason"] == f"{bram}:{bram}:1"
    assert copy.story() == game.story()


def test_a_file_holds_no_password_token_or_other_campaign(game):
    sam, other = game.seat(), Game(user=game.user)
    other.add("pc", "Zanzibar")
    ambush(other, "Zanzibar")
    own_deck(other, "Zanzibar")
    game.do("roll", dice="1d6", key="Zanzibar")
    text = gzip.decompress(exported(game.id)).decode()
    assert "Sam" in text
    tokens = access.seat_token(sam.id), access.account_token("api", game.user)
    assert [one for one in ("Zanzibar", game.user.password, *tokens) if one in text] == []


@pytest.mark.rule("T1")
def test_a_file_holds_nothing_from_the_bestiary_of_a_gm_who_has_left(game):
    guest, campaign = UserFactory(), store.find(game.id)
    gms.appoint(game.id, guest.id)
    ghoul = bestiary.save_beast(guest.id, campaign, {"name": "Ghoul"}, None)
    game.do("add_beast", by=Viewer("gm", guest.id, guest.username), beast=ghoul.id)
    gms.dismiss(game.id, guest.id, game.user.id)
    bestiary.save_beast(guest.id, campaign, {"name": "Ghoul", "notes": "Zanzibar"}, ghoul.id)

    content = exported(game.id)
    assert b"Zanzibar" not in gzip.decompress(content)
    copy = Imported(content)
    assert [one.name for one in copy.table.characters] == ["Ghoul"]
    copy.do("undo")
    assert copy.table.characters == []


@pytest.mark.rule("T21", "T24")
def test_on_another_server_the_same_cards_come_up_and_the_deck_is_its_gms_own(game):
    deck = own_deck(game)
    first, content = draw(game), exported(game.id)
    heading, rows = unpacked(content)
    for effect in rows["CardEffect"]:
        effect["text"] = "As it reads on the other server."

    copy = Imported(packed(heading, rows))
    brought = copy.table.pile("critical").deck
    assert (brought.owner, brought.private, brought.starter) == (copy.user, True, False)
    assert brought.name == f"{deck.name} (copy)"
    copy.do("undo")
    assert [draw(copy) for _ in range(6)] == [first, *(draw(game) for _ in range(5))]

    decks = Deck.objects.count()
    assert Imported(packed(heading, rows), copy.user).table.pile("critical").deck == brought
    assert Deck.objects.count() == decks


def test_a_copy_for_the_same_gm_shares_their_decks_and_foes_and_changes_nothing(game):
    own_deck(game)
    ambush(game)
    game.add("pc", "Bram", game.seat())
    before = everything_stored()
    copy = Imported(exported(game.id), game.user)
    after = everything_stored()
    assert {name: rows[: len(before[name])] for name, rows in after.items()} == before
    assert (after["Deck"], after["Beast"]) == (before["Deck"], before["Beast"])
    assert copy.table.campaign.name == "Test (copy)"
    assert Imported(exported(copy.id), game.user).table.campaign.name == "Test (copy 2)"


def test_an_encounters_foe_does_not_replace_the_new_gms_own_of_that_name(game):
    ambush(game, max_hp=13)
    other = Game()
    ambush(other, "ghoul", max_hp=99)
    content = exported(game.id)
    copy = Imported(content, other.user)
    Imported(content, other.user)
    copy.do("start_encounter", encounter=Encounter.objects.get(campaign_id=copy.id).id)
    assert [one.sheet.max_hp for one in copy.table.characters] == [13, 13]
    kept = {one.name: one.sheet["max_hp"] for one in Beast.objects.filter(owner=other.user)}
    assert kept == {"ghoul": 99, "Ghoul (copy)": 13}


@pytest.mark.rule("T3", "T24")
def test_players_keep_their_secrets_and_their_own_entries(game):
    sam, _ = game.seat("Sam"), game.seat("Kit")
    game.do("roll", sam, dice="1d6", reason="pickpocket", secret=True)
    game.do("rename_player", sam, player=sam.id, name="Samuel")
    copy = Imported(exported(game.id))
    sam, kit = (type(sam)("player", one.id, one.name) for one in copy.table.players)
    assert "pickpocket" in str(copy.scene(sam).log)
    assert "pickpocket" not in str(copy.scene(kit).log)
    copy.do("undo", sam)
    assert [one.name for one in copy.table.players] == ["Sam", "Kit"]
    assert game.table.players[0].name == "Samuel"


@pytest.mark.rule("T3")
def test_the_journal_reads_the_same_in_a_copy(game):
    sam = game.seat("Sam")
    bram = game.add("pc", "Bram", sam, max_hp=26)
    game.do("start_session")
    game.do("damage", targets=[bram], amount=13, location="left_leg")
    as_player(sam).post(at(game, "journal/note"), {"session": 1, "text": "We rest"})
    secret = {"session": 1, "text": "The duke did it", "secret": "true"}
    as_gm(game.user).post(at(game, "journal/note"), secret)

    copy = Imported(exported(game.id))
    recaps = [as_gm(one.user).get(at(one, "journal/recap.md")).text for one in (game, copy)]
    assert recaps[0] == recaps[1]
    assert "left leg" in recaps[1].lower()
    assert "The duke did it" in as_gm(copy.user).get(at(copy, "journal")).text
    journal = as_player(copy.table.players[0]).get(at(copy, "journal")).text
    assert "We rest" in journal
    assert "The duke did it" not in journal


def test_a_gm_exports_and_another_previews_and_imports(game):
    game.do("rename_campaign", name=HOSTILE)
    game.add("pc", HOSTILE, game.seat(HOSTILE))
    ambush(game, HOSTILE)
    download = as_gm(game.user).get(at(game, "export"))
    assert download["Content-Disposition"].endswith('.woundtrack"')
    content, user = download.getvalue(), UserFactory()
    browser, before = as_gm(user), everything_stored()

    preview = browser.post("/campaigns/import", {"file": BytesIO(content)}).text
    assert "3 log entries · 1 saved encounter" in preview
    assert everything_stored() == before
    done = browser.post("/campaigns/import", {"file": BytesIO(content), "confirm": "true"}).text
    address = f"/campaigns/{user.campaigns.get().id}/"
    assert address in done
    assert injected_in(preview + done + browser.get(address).text) == []


def test_from_the_command_line(game, tmp_path):
    (path := tmp_path / "road.woundtrack").write_text("The duke did it")
    with pytest.raises(CommandError, match=f"no campaign 0.\n +{game.id}  Test"):
        call_command("export_campaign", 0, path)
    with pytest.raises(CommandError, match="is not a campaign"):
        call_command("export_campaign", game.id, path)
    path.unlink()
    for _ in range(2):
        call_command("export_campaign", game.id, path)

    assert "Nothing is saved" in call_command("import_campaign", path, "--dry-run")
    assert Campaign.objects.count() == 1
    other = UserFactory()
    with pytest.raises(CommandError, match=f"--gm: .*{other.username}"):
        call_command("import_campaign", path)
    said = call_command("import_campaign", path, "--gm", other.username)
    assert f"/campaigns/{other.campaigns.get().id}/" in said
