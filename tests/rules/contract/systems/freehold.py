"""What random play needs to know of Freehold."""

from rules.systems.freehold import offers
from rules.systems.freehold.camp import HELPS, HINDERS
from rules.systems.freehold.options import Options
from rules.systems.freehold.tracks import TRACKS
from tests.rules.contract import generators
from tests.rules.contract.secrets import LARGE, MARK, SMALL

SWORD = {"name": "Sword", "damage": "1d8+4", "two_handed": True}
HERO = {"level": 3, "max_hp": 20, "armor": "heavy", "abilities": {"con": 12}, "weapons": [SWORD]}
MOOK = {"max_hp": 6, "ac": 12}
SECRET_FOE = {
    "class_name": MARK,
    "max_hp": LARGE,
    "ac": SMALL,
    "resistant": "fire",
    "weapons": [{"name": f"{MARK} fang", "bonus": SMALL, "damage": "2d6"}],
}


def correction(pick):
    return pick.maybe(0.5, hp=pick.number(0, 20), max_hp=pick.number(10, 30), level=5)


def options(pick):
    return pick.maybe(0.2, **dict.fromkeys(Options.model_fields, True))


def damage(pick):
    fields = {"targets": pick.one(pick.several(), [pick.hero()]), "amount": pick.amount()}
    return fields | pick.maybe(0.2, critical=True, nonlethal=True, damage_type="fire")


def attack(pick):
    attacker = pick.own(lambda one: not pick.table.system.is_down(one))
    how = pick.one(
        {"weapon": pick.word_for(attacker, "fang" if pick.is_secret(attacker) else "Sword")},
        {"bonus": 5, "damage": "2d6", "attack_type": "piercing"},
        {"dc": 15, "save": "dex", "damage": "3d6", "half_on_save": True},
    )
    aim = pick.one({"target": pick.character()}, {"targets": [pick.character(), pick.character()]})
    dice = pick.maybe(0.5, roll=pick.one(1, 10, 20), edge="advantage")
    return {"attacker": attacker} | how | aim | dice


def take_wound(pick):
    target = pick.hero(lambda one: offers.open_hits(pick.table, one) or one.sheet.hp == 0)
    fields = {"target": target, "track": pick.one(*TRACKS[3:5], *TRACKS)}
    return fields | pick.maybe(0.2, use=pick.one("soak", "heal"), entry=pick.entry())


def rest(pick):
    reasons = [pick.one(*HELPS, *HINDERS) for _ in range(pick.number(0, 2))]
    fields = generators.rest(pick) | {"circumstances": reasons}
    return fields | pick.maybe(total=pick.one(5, 20), hit_dice={str(fields["targets"][0]): 1})


def _amount(pick):
    return {"targets": pick.several(), "amount": pick.amount()}


def _dying(pick):
    return {"target": pick.hero(lambda one: one.sheet.dying)} | pick.maybe(total=15)


GENERATORS = {
    "damage": damage,
    "heal": _amount,
    "grant_temp_hp": _amount,
    "set_exhaustion": lambda pick: {"target": pick.hero(), "level": pick.number(0, 6)},
    "declare_death": lambda pick: {"target": pick.own(lambda one: one.sheet.hp == 0)},
    "revive": lambda pick: {"target": pick.own(lambda one: one.sheet.dead)},
    "take_wound": take_wound,
    "lethal_wound": lambda pick: {"target": pick.hero()},
    "cure_wound": lambda pick: {"wound": pick.wound()},
    "add_wound": lambda pick: {"target": pick.hero(), "track": pick.one("con", "limbs")},
    "attack": attack,
    "set_weapon": lambda pick: {"target": pick.own(), "weapon": SWORD},
    "remove_weapon": lambda pick: {"target": pick.hero(), "name": "Sword"},
    "check": lambda pick: {"target": pick.own(), "what": pick.one("dex_save", "stealth"), "dc": 12},
    "stabilize": _dying,
    "death_save": _dying,
    "rest": rest,
    "spend_hit_dice": lambda pick: {"target": pick.hero(lambda one: one.sheet.rested)},
    "award_glory": lambda pick: {"targets": pick.several(), "amount": 2},
    "spend_glory": lambda pick: {"target": pick.hero()},
    "name_heir": lambda pick: {
        "target": pick.hero(lambda one: one.sheet.gone),
        "heir": pick.hero(),
    },
    "group_minions": lambda pick: {
        "targets": [pick.character(lambda one: one.name == "Rat")],
        "size": 3,
    },
}
WEIGHTS = {"damage": 6, "attack": 3, "take_wound": 6}
