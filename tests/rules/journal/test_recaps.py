"""A session's recap and its chart."""

import re

import pytest

from rules.journal import chart, injuries, markdown, recap
from rules.wording import HOUR


def hit(game, target, amount, **fields):
    return game.do("damage", targets=[target], amount=amount, **fields)["entry"]


def test_an_evening_is_told_as_its_fights_and_what_mattered(game, journal, sam, bram):
    game.do("start_session")
    rats = game.do("add_character", kind="foe", name="Rat", count=2)["characters"]
    game.do("start_combat", initiative={bram: 9, rats[0]: 5, rats[1]: 5})
    hit(game, bram, 2)
    hit(game, bram, 11, location="eye")
    game.do("draw_card", deck="critical", attack_type="magic", target=rats[0])
    game.do("remove_characters", targets=rats[:1])
    game.do("end_combat", clear="all")
    game.do("award_hero_point", target=bram)
    game.do("level_party")
    game.do("advance_time", hours=25)
    game.do("end_session")

    fight, road = "Fight 1: Rat ×2", "Along the way"
    told = [(fight, "wound"), (fight, "card"), (road, "chip"), (road, "level"), (road, "fester")]
    assert journal.moments() == journal.moments(sam) == told
    read = journal.recap(sam)
    assert read.tally == ["1 fight", "1 wound", "1 card", "1 advance"]
    assert read.chart.tolls == {1: "Bram 26 → 13"}
    assert (read.stop.clock, read.stop.still_running) == (33 * HOUR, False)
    assert [pin.kind for pin in read.chart.strips[0].pins] == ["wound"]


@pytest.mark.rule("C4", "C30")
def test_a_new_level_does_not_make_the_health_before_it_look_low(game, journal):
    hale = game.do("build_character", scores={"con": 14}, human_bonus="str")["characters"][0]
    game.do("start_session")
    game.do("level_party")
    game.do("choose_level", target=hale)
    hit(game, hale, 12)
    strip = journal.charted("The Fighter")
    # 12 of 12, then 24 of 24, then half.
    assert re.findall(r"[ V]([\d.]+)", strip.line) == ["0.0", "0.0", "50.0"]
    assert (strip.half, strip.pins[0].y, strip.start, strip.stop) == (50, 50, 12, 12)


@pytest.mark.rule("C19", "T10")
def test_each_wound_festers_at_its_own_hour_and_reminders_are_left_out(game, journal, bram):
    game.do("start_session")
    game.do("build_character", human_bonus="str")
    for location, hours in (("head", 2), ("hand", 30)):
        hit(game, bram, 1, critical=True, location=location)
        game.do("advance_time", hours=hours)
    game.do("level_party")
    moments = journal.recap().passages[0].moments
    told = [(one.when, one.lines[0].text[:11]) for one in moments if one.kind == "fester"]
    assert told == [("Day 2, 08:00", "Bram’s head"), ("Day 2, 10:00", "Bram’s hand")]
    assert not re.search("to place|phone", " ".join(s.text for one in moments for s in one.lines))
    assert journal.recap().tally == ["2 wounds", "1 advance"]
    assert "- *Day 2, 10:00:* Bram’s hand festers" in markdown.of(game.id, None)


@pytest.mark.rule("T26")
def test_what_is_undone_is_left_out_until_it_is_redone(game, journal, bram):
    game.do("start_session")
    wounding = hit(game, bram, 13)
    game.do("end_session")
    game.do("undo", entry=wounding)
    assert (journal.moments(), journal.charted("Bram").stop) == ([], 26)
    game.do("redo")
    assert (len(journal.moments()), journal.charted("Bram").stop) == (1, 13)


@pytest.mark.rule("T27")
def test_an_amendment_is_told_in_its_entrys_place_even_a_session_later(game, journal, bram):
    game.do("start_session")
    scratch = hit(game, bram, 1)
    game.do("end_session")
    game.do("start_session")
    worse = game.do("amend", entry=scratch, fields={"amount": 13})["entry"]
    game.do("amend", entry=worse, fields={"location": "eye"})
    [moment] = journal.recap(session=1).passages[0].moments
    assert "Wound, eye" in moment.lines[1].text
    first, second = (journal.charted("Bram", session=number) for number in (1, 2))
    assert (first.start, first.stop, first.wounds) == (26, 13, 1)
    assert (second.start, second.stop, journal.moments(session=2)) == (13, 13, [])


def test_play_before_and_after_a_session_is_kept(game, journal, bram):
    hit(game, bram, 13)
    game.do("start_session")
    game.do("end_session")
    hit(game, bram, 1, critical=True)
    assert journal.moments(session=0) == [("Along the way", "wound")]
    assert journal.moments(session=1) == [("After the session", "wound")]
    assert (journal.charted("Bram").stop, journal.charted("Bram").lowest) == (13, 12)


def test_a_fight_that_spans_two_sessions_is_in_both(game, journal, bram):
    game.add("foe", "Ogre")
    game.do("start_session")
    game.do("start_combat")
    game.do("end_session")
    game.do("start_session")
    hit(game, bram, 13)
    assert journal.recap(session=1).stop.round == 1
    assert journal.moments(session=2) == [("Fight 1: Ogre", "wound")]
    assert journal.recap(session=2).chart.fights == [(1, 0, 100)]


@pytest.mark.rule("T3")
def test_players_get_no_hidden_foe_no_true_name_and_no_npcs_wound(game, journal, sam, bram):
    lurker = game.add("foe", "Lurker", hidden=True)
    vampire = game.add("foe", "Vampire", public_name="Beggar")
    guide, spy = game.add("npc", "Guide", max_hp=20), game.add("pc", "Spy", hidden=True, max_hp=20)
    game.do("start_combat", initiative={bram: 9, lurker: 8, vampire: 7})
    for one in (guide, spy):
        hit(game, one, 10)
    game.do("end_combat", clear="all")
    game.do("set_hidden", targets=[spy], hidden=False)
    assert journal.moments() == [("Fight 1: Lurker and Vampire", "wound")] * 2
    read = journal.recap(sam)
    assert [(one.title, one.moments) for one in read.passages] == [("Fight 1: Beggar", [])]
    assert read.tally == ["1 fight"]
    assert [(one.name, one.start, one.pins) for one in read.chart.strips] == [
        ("Bram", 26, []),
        ("Spy", 10, []),
    ]


def test_a_very_long_session_is_told_in_parts_that_miss_nothing(game, journal, bram, monkeypatch):
    monkeypatch.setattr(recap, "MAX_MOMENTS", 3)
    monkeypatch.setattr(chart, "MAX_STEPS", 2)
    wounds = [hit(game, bram, 1, critical=True) for _ in range(5)]
    late = journal.recap()
    early = journal.recap(until=late.earlier)
    told = [moment.entry for part in (early, late) for moment in part.passages[0].moments]
    assert (told, early.earlier) == (wounds, None)
    assert (late.chart.cut, late.chart.strips[0].start) == (True, 23)


def history(journal, character):
    return injuries.of(journal.reader(), character, None).injuries


@pytest.mark.rule("C16", "C27")
def test_each_wound_and_scar_leads_to_its_hit_and_says_what_became_of_it(game, journal, bram):
    first = hit(game, bram, 13, location="eye")
    game.do("cure_wound", wound=game.details(bram).wounds[0].id, source="spell")
    mortal = hit(game, bram, 40, location="chest")
    game.do("leave_scar", target=bram, location="chest")
    assert [(one.kinds, one.hit, [f[:2] for f in one.fates]) for one in history(journal, bram)] == [
        ({"scar"}, mortal, []),
        ({"wound", "fall"}, mortal, [("Chest", "open")]),
        ({"wound"}, first, [("Eye", "healed")]),
    ]


@pytest.mark.rule("F5")
def test_a_freehold_wound_leads_to_the_hit_that_it_cut(journal_of):
    journal = journal_of("freehold")
    game = journal.game
    hild = game.add("pc", "Hild", max_hp=60)
    game.do("start_combat")
    earlier, latest = hit(game, hild, 20), hit(game, hild, 15)
    game.do("take_wound", target=hild, track="movement", use="soak")
    game.do("take_wound", target=hild, track="str", use="soak", entry=earlier)
    assert [one.hit for one in history(journal, hild)] == [earlier, latest]


@pytest.mark.rule("E9")
def test_in_esaene_lost_wound_points_are_a_wound_and_the_chart_is_of_vitality(journal_of):
    journal = journal_of("esaene")
    garrick = journal.game.add("pc", "Garrick", max_vitality=30, abilities={"con": 14})
    hit(journal.game, garrick, 2)
    heavy = hit(journal.game, garrick, 18)
    assert [one.hit for one in history(journal, garrick)] == [heavy]
    assert (journal.charted("Garrick").stop, journal.charted("Garrick").wounds) == (10, 1)


@pytest.mark.rule("K1", "K8")
def test_in_careers_a_fall_and_experience_are_told(journal_of):
    journal = journal_of("careers")
    hale = journal.game.add("pc", "Hale")
    hit(journal.game, hale, 99)
    journal.game.do("award_xp", amount=5)
    assert [kind for _, kind in journal.moments()] == ["fall", "level"]


def told(journal, viewer=None):
    moments = (moment for one in journal.recap(viewer).passages for moment in one.moments)
    return " ".join(line.text for moment in moments for line in moment.lines)


@pytest.mark.rule("E20", "T27")
def test_conviction_spent_after_a_roll_is_told_with_what_it_won(journal_of):
    journal = journal_of("esaene")
    game = journal.game
    sam = game.seat()
    wren, garrick = game.add("pc", "Wren", sam), game.add("pc", "Garrick")
    game.do("add_effect", targets=[garrick], name="cut", bleed="1")
    failed = game.do("stabilize", healer=wren, target=garrick, roll=2)["entry"]
    assert told(journal) == ""
    spent = game.do("spend_conviction", by=sam, target=wren, use="after", entry=failed, roll=19)
    assert "Wren spends 2 Conviction" in told(journal, sam)
    assert "a success. Cut ends on Garrick." in told(journal, sam)
    assert spent["entry"] in journal.found(kind="chip")
    game.do("undo", entry=spent["entry"])
    assert told(journal) == ""


@pytest.mark.rule("C6", "T27")
def test_a_hero_point_spent_after_a_roll_is_told(game, journal, sam, bram):
    game.do("award_hero_point", target=bram)
    failed = game.do("check", target=bram, what="will", roll=2)["entry"]
    game.do("spend_hero_point", by=sam, target=bram, use="after", entry=failed)
    assert "Bram spends a hero point" in told(journal, sam)


@pytest.mark.rule("C6", "T27")
def test_so_is_one_spent_on_a_roll_that_a_new_turn_made(game, journal, sam, bram):
    ogre = game.add("foe", "Ogre")
    game.do("award_hero_point", target=bram)
    game.do("start_combat", initiative={ogre: 9, bram: 5})
    hit(game, bram, 27)
    game.will_roll(2)
    turn = game.do("next_turn")["entry"]
    game.do("spend_hero_point", by=sam, target=bram, use="reroll", entry=turn, roll=20)
    assert "Bram spends a hero point" in told(journal, sam)
    assert "fights for life" in told(journal, sam)


@pytest.mark.rule("F12")
def test_glory_spent_is_told_with_its_reason(journal_of):
    journal = journal_of("freehold")
    hild = journal.game.add("pc", "Hild")
    journal.game.do("award_glory", targets=[hild])
    journal.game.do("spend_glory", target=hild, reason="a reroll")
    assert "Hild spends 1 Glory (a reroll)." in told(journal)


@pytest.mark.rule("C25", "C27")
def test_a_recap_says_that_the_fallen_lived(game, journal, bram):
    healer = game.add("pc", "Isolde")
    hit(game, bram, 27)
    game.do("stabilize", healer=healer, target=bram, roll=19)
    hit(game, bram, 9)
    game.do("choose_bed_rest", target=bram)
    assert [kind for _, kind in journal.moments()] == ["fall", "mend", "fall", "mend"]
    steadied = journal.recap().passages[0].moments[1]
    assert ("stable", "good") in steadied.lines[-1].pieces
    assert "Bram will live" in told(journal)


@pytest.mark.rule("C19", "C27")
def test_rising_from_bed_is_no_festering_though_one_rest_holds_both(game, journal, bram):
    hit(game, bram, 40)
    game.do("rest", targets=[bram], kind="bed", days=14)
    assert [kind for _, kind in journal.moments()] == ["fall", "fester", "mend"]
