import pytest

from rules.refusals import AgainstTheRules, Malformed


@pytest.fixture
def hobs(game, bram, isolde):
    return game.do("add_character", kind="foe", name="Hobgoblin", count=3, sheet={"max_hp": 20})[
        "characters"
    ]


def say(game, text, **fields):
    return game.do("command", text=text, **fields)


def struck_by(game, text, **fields):
    """The hit points that a command takes, by name. It is then undone."""
    before = {one.id: one.details.hp for one in game.scene().characters}
    say(game, text, **fields)
    lost = {one.name: before[one.id] - one.details.hp for one in game.scene().characters}
    game.do("undo")
    return {name: amount for name, amount in lost.items() if amount}


def test_bram_9_crit_then_bram_heal_8(game, bram):
    assert game.preview("command", text="bram 9 crit").startswith("Bram takes 9 critical damage")
    say(game, "bram 9 crit")
    assert (game.hp(bram), len(game.wounds(bram))) == (17, 1)
    say(game, "bram heal 8")
    assert game.hp(bram) == 25


def test_hob_1_to_3_share_one_roll_of_2d6(game, hobs):
    game.will_roll(3, 4)
    say(game, "hob 1-3 2d6")
    assert [game.hp(hob) for hob in hobs] == [13, 13, 13]


def test_bram_is_shaken_for_3_rounds_of_next(game, bram):
    game.fight(bram)
    say(game, "bram shaken 3r")
    shaken = []
    for _ in range(3):
        say(game, "next")
        shaken.append("shaken" in game.conditions(bram))
    assert shaken == [True, True, False]


@pytest.mark.parametrize(("text", "minutes"), [("+8h", 480), ("+1h 30m", 90), ("+ 2 days", 2880)])
def test_time_is_skipped(game, text, minutes):
    say(game, text)
    assert game.table.clock == 8 * 3600 + minutes * 60


def test_names_ranges_groups_and_halves(game, hobs):
    game.add("foe", "Hobgoblin captain", max_hp=40)
    one, two, three, captain = (f"Hobgoblin {end}" for end in (1, 2, 3, "captain"))
    for text, lost in {
        "BR 5 + 3": {"Bram": 8},
        "bram −4": {"Bram": 4},
        "hob 1 5": {one: 5},
        "hob 1,3 5": {one: 5, three: 5},
        "hob 3–2 5": {two: 5, three: 5},
        "hob cap 5": {captain: 5},
        "captain 5": {captain: 5},
        "hobgoblin all 5": {one: 5, two: 5, three: 5},
        "iso, hob 2 5": {"Isolde": 5, two: 5},
        "party 5": {"Bram": 5, "Isolde": 5},
        "foes 1": {one: 1, two: 1, three: 1, captain: 1},
        "bram 9 half": {"Bram": 4},
        "bram 9 half fire": {"Bram": 4},
        "hob 1-2 9 fire half hob 2": {one: 9, two: 4},
        "hob 1 9 half bram half iso": {one: 9, "Bram": 4, "Isolde": 4},
    }.items():
        assert struck_by(game, text) == lost, text


def test_with_a_selection_the_names_are_left_out(game, bram, isolde):
    lost = struck_by(game, "9 fire", targets=[bram, isolde], halved=[isolde])
    assert lost == {"Bram": 9, "Isolde": 4}


def test_the_last_hobgoblin_answers_with_or_without_its_number(game, hobs):
    game.do("remove_characters", targets=[hobs[0], hobs[2]])
    for text, lost in {"hob 5": 5, "hob 2 5": 5, "hob 1-3 5": 5, "hob 2 crit": 2}.items():
        assert struck_by(game, text) == {"Hobgoblin 2": lost}, text
    with pytest.raises(Malformed, match="no “hob 1”"):
        say(game, "hob 1 5")


def test_a_verb_or_a_number_is_not_short_for_more_of_a_name(game):
    game.add("foe", "Orc", max_hp=20, hp=5)
    game.add("foe", "Orc healer")
    game.add("npc", "Agent 47")
    assert struck_by(game, "orc heal 8") == {"Orc": -8}
    assert struck_by(game, "orc hea 8") == {"Orc healer": 8}
    assert struck_by(game, "agent 4") == struck_by(game, "agent 47 4") == {"Agent 47": 4}


def test_each_word_does_what_it_says(game, bram, hobs):
    game.edit(hobs[0], dr=5, dr_bypass="cold iron")
    game.do("set_counter", target=bram, name="Ki", maximum=2)
    for text, told in {
        "bram 2 piercing, crit left leg": "Wound, left leg",
        "bram 3 nl": "3 nonlethal damage",
        "hob 1 7 cold iron": "takes 7 damage",
        "bram +1": "heals 1",
        "bram temp 5": "5 temporary hit points",
        "bram fort dc 15": "against DC 15",
        "bram hero bold, if foolish": "hero point: bold, if foolish.",
        "bram use ki": "1 left",
        "bram flat footed": "Flat-footed until removed",
        "bram no flat": "Flat-footed ends",
        "bram heroism 4m attack +2, saves +2": "(+2 attack, +2 saves) for 4 min",
        "bram bleed 1d4": "Bleed 1d4",
        "bram stabilize 15": "Bleed ends",
        "roll 1d20+2 for luck": "rolls 1d20+2",
        "rest bed": "left leg wound is healed",
        "undo": "Undone",
        "init": "Roll for initiative",
        "bram init 30": "initiative 30",
        "fight": "Bram’s turn",
        "bram bind 20": "Wounds bound",
        "bram delay": "delays",
        "bram act": "stops delaying",
        "bram ready the door opens": "readies an action: the door opens",
        "hob 3 hide": "is hidden",
        "hob 2 leave": "leaves the combat",
        "hob 2 remove": "Off the table",
        "end": "Combat ends",
    }.items():
        assert told in say(game, text)["summary"], text


def test_attacks_find_their_weapon(game, bram, hobs):
    for name in ("Crossbow", "Bow"):
        game.do("set_weapon", target=bram, weapon={"name": name, "bonus": 1, "damage": 1})
    for text, told in {
        "bram attack hob 2 roll 3": "Hobgoblin 2 with Longsword, 11",
        "bram attack hob 2 with bow roll 3": "with Bow",
        "bram attack hob 2 with cross roll 3": "with Crossbow",
    }.items():
        assert told in say(game, text)["summary"], text
    game.will_roll(2, 1, 2)
    assert say(game, "bram full hob 1")["outcomes"] == ["hit", "miss"]
    with pytest.raises(Malformed, match="Crossbow or Bow"):
        say(game, "bram attack hob 2 with bo")


def test_a_mistake_gets_a_sentence_and_changes_nothing(game, hobs):
    for name in ("Bess", "Twin", "Twin"):
        game.add("pc", name)
    revision = game.table.campaign.revision
    for text, sentence in {
        "zed 5": "Nobody here is called “zed”",
        "b 5": "could be Bram or Bess",
        "b 5 crit": "could be Bram or Bess",
        "twin 1 5": "More than one",
        "hob 5": "Which Hobgoblin",
        "hob 7 5": "no “hob 7”",
        "bram": "say what happens",
        "bram,": "Name a creature",
        "bram 1 7": "Type a number",
        "bram stabilize 1 5": "whole number",
        "bram 9 purple": "cannot follow damage",
        "bram heal": "Type a number",
        "bram dances": "not a command",
        "bram daz": "dazed or dazzled",
        "party will": "one creature at a time",
        "iso attack hob 1": "no saved weapon",
        "+8": "Skip time like this",
        "+1 0m": "Skip time like this",
        "\x1f": "command|needed",
    }.items():
        with pytest.raises(Malformed, match=sentence) as refusal:
            say(game, text)
        assert refusal.value.field == "text"
    assert game.table.campaign.revision == revision


@pytest.mark.rule("T5")
def test_a_refused_command_can_be_overruled(game, bram):
    game.fight(bram)
    with pytest.raises(AgainstTheRules):
        say(game, "+1h")
    assert "Overruled" in say(game, "+1h", override=True)["summary"]


@pytest.mark.rule("T17")
def test_a_mistyped_condition_is_questioned_and_an_effect_of_ones_own_is_not(game, bram):
    with pytest.raises(Malformed, match="Did you mean shaken"):
        game.do("command", text="bram shakn 3r")
    game.do("command", text="bram haste 3r")
    assert game.conditions(bram) == {"haste"}


@pytest.mark.rule("C27")
def test_a_plain_rest_puts_the_mortally_wounded_to_bed(game, bram, isolde):
    game.wound(bram, "gut")
    game.edit(bram, hp=-12)
    game.do("command", text="rest")
    assert game.details(bram).nights_in_bed == 6
