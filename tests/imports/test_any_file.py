"""Whatever is done to a file, it gives creatures that every sheet takes, or a problem."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from rules import systems
from rules.creatures import Arrival, Attack, Creature, laid_over
from rules.fields import validate
from tests.imports.files import workbook, zipped
from tests.imports.samples import FOLDER, load, read, sample
from tracker.importers.creatures import attacks

SAMPLES = [sample(path.name) for path in sorted(FOLDER.iterdir())]
SCRAPS = [
    *'\n\t ,;|()"+-/:×²٣½\0<[{0',
    *("AC ", "hp ", "\nInit +1\n", "Hit Dice:", "Armor Class 1", "CR ", "1d", "d0", "9" * 12),
    *("101d6", " plus ", "-99", "x9", "\nMelee ", "\nDEFENSE\n", "Total", "\\ud800", "\n\n"),
]
SYSTEMS = [systems.get(key) for key in ("cinematic", "esaene", "freehold", "careers")]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 200) | st.floats() | st.sampled_from(SCRAPS),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["name", "value", "desc", "walk", "usage"]), inner)
    ),
    max_leaves=4,
)
quickly = settings(max_examples=150, derandomize=True, deadline=None)


def check(content):
    found, reading = load(content)
    assert found or reading.problems
    for creature in found:
        repr(creature).encode()
        assert "\0" not in "".join([creature.name, *creature.notes])
        for system in SYSTEMS:
            arrival = Arrival(True, None, {"includes_level_bonuses": False})
            validate(system.sheet_type, system.convert(creature, arrival).sheet)


@quickly
@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.integers(0, 2000), st.integers(0, 40), st.sampled_from(SCRAPS))),
)
def test_a_mangled_sample(text, edits):
    for at, lost, scrap in edits:
        at %= len(text) + 1
        text = text[:at] + scrap + text[at + lost :]
    check(text)


@quickly
@given(st.sampled_from(SAMPLES), st.data())
def test_a_samples_lines_in_any_order(text, data):
    check("\n".join(data.draw(st.lists(st.sampled_from(text.split("\n")), max_size=30))))


@quickly
@given(st.sampled_from([one for one in SAMPLES if one.startswith("[")]), st.data())
def test_json_with_any_value_in_any_field(text, data):
    [record] = json.loads(text)
    keys = st.sampled_from([*record, "results", "StatBlock", "Creatures.x", "skills", "fields"])
    check(json.dumps(record | data.draw(st.dictionaries(keys, VALUES, max_size=3))))


@quickly
@given(st.data())
def test_a_5etools_monster_with_any_value_in_any_field(data):
    monster = json.loads(sample("5etools.json"))["monster"][0]
    part = data.draw(st.sampled_from([monster, monster["hp"], monster["initiative"]]))
    part |= data.draw(st.dictionaries(st.sampled_from([*part]), VALUES, max_size=3))
    check(json.dumps(monster))


ARCHIVES = [
    workbook(Foes=[["Name", "HP", "AC"], ["Moth", 3, 10]]),
    zipped({"statblocks_xml/1.xml": sample("herolab.xml")}),
]


@quickly
@given(st.sampled_from(ARCHIVES), st.integers(0, 5000), st.binary(min_size=1, max_size=4))
def test_a_damaged_archive(archive, at, noise):
    at %= len(archive)
    check(archive[:at] + noise + archive[at + len(noise) :])


ATTACKS = st.builds(
    Attack,
    name=st.just("Glaive"),
    bonuses=st.lists(st.integers(-9, 60), min_size=1, max_size=4),
    damage=st.sampled_from(["1d10", "2d8+11", "1d6-1", "3"]),
    kind=st.just("slashing"),
    delivery=st.just("melee"),
    threat=st.integers(15, 20),
    multiplier=st.integers(2, 4),
)


@quickly
@given(st.lists(ATTACKS, max_size=4), st.sampled_from("-–−"), st.sampled_from([" or ", ", "]))
def test_printed_attacks_read_back_the_same(written, minus, joint):
    def printed(one):
        critical = f"/{one.threat}-20" * (one.threat < 20) + f"/×{one.multiplier}"
        return f"glaive {'/'.join(f'{bonus:+}' for bonus in one.bonuses)} ({one.damage}{critical})"

    creature = Creature("Moth", 1, 10)
    attacks.read(joint.join(map(printed, written)).replace("-", minus), creature)
    assert (creature.attacks, creature.caveats) == (written, [])


@quickly
@given(st.text("ab: \n"), st.sampled_from(SAMPLES))
def test_notes_never_grow_by_importing_again(own, text):
    lines = read(text)[0].notes
    once = laid_over(own, lines)
    assert laid_over(once, lines) == once
    assert once.startswith(own.strip())
