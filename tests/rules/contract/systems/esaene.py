"""What random play needs to know of Esaene."""

from tests.rules.contract.secrets import LARGE, MARK, SMALL

SWORD = {"name": "Longsword", "bonus": "+8/+3"}
BOLT = {"name": "Bolt", "mp": 4, "evocation_mp": 3, "spell_list": "Storms"}
STORMS = {"name": "Storms", "score": 9}
HERO = {
    "max_vitality": 40,
    "max_mana": 6,
    "ac": 15,
    "abilities": {"con": 14},
    "weapons": [SWORD],
    "spells": [BOLT],
    "spell_lists": [STORMS],
}
MOOK = {"max_vitality": 30, "ac": 8}
# Its attack bonus is ordinary, since the margin of its hits is damage that a player must read.
SECRET_FOE = {
    "class_name": MARK,
    "max_vitality": LARGE,
    "max_mana": LARGE,
    "wound_feats": SMALL,
    "ac": SMALL,
    "saves": {"fortitude": SMALL, "reflex": SMALL, "will": SMALL},
    "dr": 2,
    "dr_bypass": f"{MARK} iron",
    "weapons": [{"name": f"{MARK} fang", "bonus": 9, "damage": "2d6"}],
    "spells": [{"name": f"{MARK} bolt", "mp": 2, "evocation_mp": 2}],
}
USES = ("extra_die", "after", "extra_move", "extra_standard", "full_round", "daily_ability")


def correction(pick):
    return pick.maybe(
        0.5, vitality=pick.number(0, 40), wound_points=pick.number(0, 14), level=pick.number(1, 4)
    )


def options(pick):
    return pick.maybe(magic_pierces=True, focus_dc=pick.one(5, 15))


def _able(pick):
    return pick.own(lambda one: not pick.table.system.is_down(one))


def _amount(pick):
    return {"targets": pick.several(), "amount": pick.amount()}


def damage(pick):
    return _amount(pick) | pick.maybe(0.2, critical_value=8, nonlethal=True, damage_type="fire")


def attack(pick):
    attacker = _able(pick)
    how = pick.one(
        {"weapon": pick.word_for(attacker, "fang" if pick.is_secret(attacker) else "Longsword")},
        {"weapon": "Longsword", "full": True},
        {"weapon": "Javelin", "bonus": 9, "distance": pick.one(20, 70, 500)},
        {"bonus": 12, "damage": "2d6"},
    )
    dice = pick.maybe(0.5, roll=pick.one(1, 15, 20)) | pick.maybe(0.1, extra_dice=2)
    return {"attacker": attacker, "target": pick.character()} | how | dice


def spend_conviction(pick):
    checks = [(one.id, roll.who) for one in pick.log[:5] for roll in one.rolled if roll.is_check]
    if checks and pick.chance(0.6):
        entry, roller = pick.one(*checks)
        return {"target": roller, "use": "after", "entry": entry} | pick.maybe(roll=20)
    return {"target": pick.hero(), "use": pick.one(*USES)}


def cast(pick):
    caster = _able(pick)
    saved = {"spell": pick.word_for(caster, "bolt"), "targets": [pick.character()]}
    return {"target": caster} | pick.one({"mp": pick.number(0, 9)}, saved | pick.maybe(dc=14))


def give_charm(pick):
    fields = {"target": pick.hero(), "mp": pick.number(1, 6), "minutes": pick.one(5, 480, 1440)}
    return fields | pick.maybe(0.2, caster=pick.own(), rune_xp=100)


def stabilize(pick):
    dying = pick.character(lambda one: "dying" in pick.table.system.states(one))
    return {"target": dying} | pick.maybe(total=15)


GENERATORS = {
    "damage": damage,
    "exert": _amount,
    "heal": _amount,
    "grant_temp_hp": lambda pick: _amount(pick) | pick.maybe(minutes=5),
    "mask_vitality": lambda pick: _amount(pick) | pick.maybe(duration="3r"),
    "attack": attack,
    "maneuver": lambda pick: {"target": pick.own(lambda one: one.sheet.opening), "name": "Trip"},
    "check": lambda pick: {"target": pick.own(), "what": "will", "dc": 15} | pick.maybe(total=14),
    "stabilize": stabilize,
    "give_charm": give_charm,
    "breather": lambda pick: {"targets": pick.several(), "hours": pick.number(1, 3)},
    "spend_conviction": spend_conviction,
    "death_flag": lambda pick: {"target": pick.hero(), "raised": pick.chance(0.7)},
    "cast": cast,
    "focus": lambda pick: {"target": _able(pick)} | pick.maybe(total=20),
    "set_weapon": lambda pick: {"target": pick.own(), "weapon": SWORD},
    "remove_weapon": lambda pick: {"target": pick.hero(), "name": "Longsword"},
    "set_spell": lambda pick: {"target": pick.hero(), "spell": BOLT},
    "set_spell_list": lambda pick: {"target": pick.hero(), "spell_list": STORMS},
    "forget": lambda pick: {"target": pick.hero(), "what": "spell_list", "name": "Storms"},
    "set_maneuver": lambda pick: {"maneuver": {"name": "Trip", "condition": "prone"}},
    "remove_maneuver": lambda pick: {"name": pick.one("Push", "Stun")},
}
WEIGHTS = {"damage": 3, "attack": 5, "spend_conviction": 3, "cast": 2, "maneuver": 2}
