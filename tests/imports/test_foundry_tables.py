"""Foundry's roll tables and packs."""

import json

from tests.imports.decks import foundry, load, problems, read


def test_foundry_results_are_sorted_and_their_weights_and_a_wrong_formula_ignored():
    results = [
        {"type": 0, "range": [2, 20], "weight": 1, "text": "Slip - You fall."},
        {"type": 0, "range": [1, 1], "weight": 9, "text": "<b>Snap.</b> It breaks &amp; bends."},
    ]
    table = foundry(*results, formula="1d1")
    assert read(table) == [["1||Snap|It breaks & bends."], ["2–20||Slip|You fall."]]
    assert load(table)[0][0].table.die == ""


def test_foundry_13_has_names_links_and_inline_rolls():
    long = "You swing so wide, and so hard, that you end up facing the other way."
    words = "<p>Lose [[/r 1d4 # teeth]] teeth.</p><p>Fall @UUID[Item.x]{prone}.</p>"
    table = foundry(
        {"range": [1, 2], "name": "Crunch", "description": words},
        {"range": [3, 3], "name": "Another table", "description": "", "type": "document"},
        {"range": [4, 4], "name": "", "description": long},
    )
    assert read(table, "title") == [["Crunch"], ["Another table"], ["You swing so wide…"]]
    assert read(table, "text")[0] == ["Lose 1d4 teeth.\nFall prone."]


def test_a_foundry_result_without_a_range_is_named():
    assert "result 2: Its range" in problems(foundry({"range": [1, 1], "text": "A"}, {}))[0]


def test_foundrys_damage_and_checks_keep_their_numbers():
    words = "@Damage[1d6[bleed]], @Check[type:flat|dc:5] or &amp;Reference[prone apply=false]"
    table = foundry({"range": [1, 1], "name": "Cut", "description": words})
    assert read(table, "text") == [["1d6 bleed, flat dc 5 or prone"]]


def test_json_with_a_comment_is_refused_as_json():
    assert "not valid JSON" in problems("// mine\n" + foundry())[0]


def test_a_foundry_pack_has_a_table_a_line_and_later_lines_replace_or_delete_them():
    def line(key, words):
        return foundry({"range": [1, 6], "text": words}, _id=key, name=key)

    deleted = json.dumps({"$$deleted": True, "_id": "b"})
    pack = [line("a", "Old"), line("b", "Gone"), line("c", "Kept"), line("a", "New"), deleted]
    assert read("\n".join(pack), "title") == [["New"], ["Kept"]]
    assert problems("\n".join([*pack, "{oops"]))[0].startswith("Line 6, column 2")


def test_a_pack_has_a_limit_on_its_lines():
    assert "50,000 rows or records" in problems("{}\n" * 50_001)[0]
